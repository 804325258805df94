import type { App, Editor } from "obsidian";
import { splice } from "../../../pkg/revenant.js";
import { editingView } from "../../obsidian/open-notes";

/** The editor of the note in front, unless that is the collection itself. */
export function draftEditor(app: App, collectionPath: string): Editor | undefined {
  const file = app.workspace.getActiveFile();
  return file && file.path !== collectionPath ? editingView(app, file)?.editor : undefined;
}

/** In one step, so that no key falls between the block and the cursor's move behind it. */
export function insertBlock(editor: Editor, block: string): void {
  const cursor = editor.posToOffset(editor.getCursor());
  const { from, text } = splice({ kind: "insert-at", cursor, block }, editor.getValue());
  editor.replaceRange(text, editor.offsetToPos(from), editor.offsetToPos(from));
  editor.setCursor(editor.offsetToPos(from + text.length));
  editor.focus();
}
