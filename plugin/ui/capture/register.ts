import type { Plugin } from "obsidian";
import type { Core } from "../../core/core";
import type { Commands } from "../commands";
import { CaptureModal, type Unsaved } from "./capture-modal";
import { CapturesView } from "./captures-view";
import { insertMap } from "./insert-map";

export function registerCapture(plugin: Plugin, core: Core, commands: Commands): void {
  const { app } = plugin;
  const unsaved: Unsaved = { request: {}, usesFields: false };
  const capture = (): void => new CaptureModal(app, core, unsaved).open();

  commands.add("capture-bridge", "Capture a bridge", commands.always, capture, "captureOn");
  commands.add("show-captures", "Show captured bridges", commands.always, () => CapturesView.show(app), "captureOn");
  commands.add(
    "insert-bridge-map",
    "Insert the map of bridges as Mermaid",
    commands.openNote,
    () => insertMap(app, core),
    "captureOn",
  );
  plugin.registerView(CapturesView.type, (leaf) => new CapturesView(leaf, core, capture));
}
