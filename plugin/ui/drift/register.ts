import type { Plugin } from "obsidian";
import type { Core } from "../../core/core";
import type { Commands } from "../commands";
import { DriftView } from "./drift-view";

export function registerDrift(plugin: Plugin, core: Core, commands: Commands): void {
  const { app } = plugin;
  const withBag = (): DriftView | undefined => DriftView.withBag(app);
  commands.add("drift", "Drift around this note", commands.openNote, (note) => DriftView.show(app, note), "driftOn");
  commands.add("drift-further", "Drift further", withBag, (view) => view.driftFurther(), "driftOn");
  plugin.registerView(DriftView.type, (leaf) => new DriftView(leaf, core, commands));
}
