import { MarkdownView, type Plugin } from "obsidian";
import type { Core } from "../../core/core";
import type { Commands } from "../commands";
import { attempt } from "../notices";
import { BrowserModal } from "./browser-modal";
import { CheckModal } from "./check-modal";
import { Desk } from "./desk";
import { EntryModal } from "./entry-modal";
import { PickModal } from "./pick-modal";
import { ResearchModal } from "./research-modal";
import { ThemeModal } from "./theme-modal";

const ADD_SELECTION = "Add selection as an aphorism";

export function registerAphorisms(plugin: Plugin, core: Core, commands: Commands): void {
  const desk = new Desk(plugin.app, core);
  const { always, openNote, openView } = commands;
  const add = <T>(id: string, name: string, subject: () => T | undefined, work: (subject: T) => unknown): void =>
    commands.add(id, name, subject, work, "aphorismsOn");
  const selection = (): string | undefined => openView()?.editor.getSelection().trim() || undefined;

  add("find-aphorism", "Find an aphorism for this note", openNote, (note) => PickModal.find(desk, { note }));
  add("find-aphorism-by-theme", "Find an aphorism by theme", always, () => new ThemeModal(desk).open());
  add("pending-aphorisms", "Show aphorisms that await a pick", always, () => PickModal.pending(desk));
  add("browse-aphorisms", "Browse aphorisms", always, () => BrowserModal.show(desk));
  add("add-aphorism", ADD_SELECTION, selection, (text) => EntryModal.add(desk, text));
  add("research-thinker", "Research a thinker's aphorisms", always, () => ResearchModal.show(desk));
  add("check-aphorisms", "Check the aphorism collection", always, () => CheckModal.show(desk));

  plugin.registerEvent(
    plugin.app.workspace.on("editor-menu", (menu, editor, view) => {
      const text = editor.getSelection().trim();
      if (!text || !(view instanceof MarkdownView) || !commands.isOn("aphorismsOn")) return;
      menu.addItem((item) =>
        item
          .setTitle(ADD_SELECTION)
          .setIcon("quote")
          .onClick(() => attempt(() => EntryModal.add(desk, text))),
      );
    }),
  );
}
