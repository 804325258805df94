import { MarkdownView, type Plugin } from "obsidian";
import { type Actions, placeOfCursor } from "./actions";
import { attempt } from "./notices";

/** Adds to the editor's menu under an entry. Menus are built synchronously, so this cannot ask the core. */
export function registerEntryMenu(plugin: Plugin, actions: Actions): void {
  plugin.registerEvent(
    plugin.app.workspace.on("editor-menu", (menu, editor, view) => {
      let line = editor.getCursor().line;
      while (line > 0 && !/^#+ /.test(editor.getLine(line))) line--;
      if (!(view instanceof MarkdownView) || !/^#+ (Ghost-self|Bridge) \u2014 /.test(editor.getLine(line))) return;
      menu.addItem((item) =>
        item
          .setTitle("Reply to past-you")
          .setIcon("reply")
          .onClick(() => attempt(() => actions.reply(placeOfCursor(view)))),
      );
      menu.addItem((item) =>
        item
          .setTitle("Mute or rate this entry")
          .setIcon("ghost")
          .onClick(() => attempt(() => actions.showOptions(placeOfCursor(view)))),
      );
    }),
  );
}
