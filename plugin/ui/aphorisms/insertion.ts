import type { App, Editor } from "obsidian";
import { editingView } from "../../obsidian/open-notes";

/** The editor of the note in front, unless that is the collection itself. */
export function draftEditor(app: App, collectionPath: string): Editor | undefined {
  const file = app.workspace.getActiveFile();
  return file && file.path !== collectionPath ? editingView(app, file)?.editor : undefined;
}

/** Replaces nothing. Blank lines set it apart, or the writer's next words would run on inside the quotation. */
export function insertBlock(editor: Editor, block: string): void {
  const cursor = editor.getCursor();
  const [text, offset] = [editor.getValue(), editor.posToOffset(cursor)];
  const before = text.slice(Math.max(0, offset - 2), offset);
  const lead = offset === 0 || before === "\n\n" ? "" : before.endsWith("\n") ? "\n" : "\n\n";
  const inserted = `${lead}${block}\n`;
  editor.replaceRange(inserted, cursor, cursor);
  editor.setCursor(editor.offsetToPos(offset + inserted.length));
  editor.focus();
}
