import type { Plugin } from "obsidian";
import type { Core } from "../../core/core";
import type { Commands } from "../commands";
import { AssistantView } from "./assistant-view";

export function registerAssistant(plugin: Plugin, core: Core, commands: Commands): void {
  const show = (): Promise<void> => AssistantView.show(plugin.app);
  commands.add("open-assistant", "Open the assistant", commands.always, show, "assistantOn");
  plugin.registerView(AssistantView.type, (leaf) => new AssistantView(leaf, core, commands.openNote));
}
