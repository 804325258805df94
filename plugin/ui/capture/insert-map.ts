import type { App } from "obsidian";
import type { Core } from "../../core/core";
import { localToday } from "../../core/dates";
import { editingView, reveal } from "../../obsidian/open-notes";

/** Below the cursor of the note that was last in front. */
export async function insertMap(app: App, core: Core, project?: string): Promise<void> {
  const file = app.workspace.getActiveFile();
  const { map } = await core.run({ kind: "report-captures", today: localToday(), project });
  if (!map.mermaid) throw new Error("There is no map yet. Capture a bridge first.");
  const view = file && editingView(app, file);
  if (!view) throw new Error("Open a note for editing, and put the cursor where the map should go.");
  const { line } = await core.edit(file.path, {
    kind: "insert",
    line: view.editor.getCursor().line,
    block: map.mermaid,
  });
  await reveal(app, file.path, line);
}
