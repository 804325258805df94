import { type App, MarkdownView, Notice, type TFile } from "obsidian";

/** A tab in the background may not be loaded. It then holds no unsaved text, and is left out. */
export function markdownViews(app: App, file?: TFile): MarkdownView[] {
  const views = app.workspace.getLeavesOfType("markdown").map(({ view }) => view);
  return views.filter((view) => view instanceof MarkdownView).filter((view) => !file || view.file === file);
}

/** The view in which a note is being edited: the one with the cursor, if it is open twice. */
export function editingView(app: App, file: TFile): MarkdownView | undefined {
  const editing = markdownViews(app, file).filter((view) => view.getMode() === "source");
  return editing.find((view) => view === app.workspace.getActiveViewOfType(MarkdownView)) ?? editing[0];
}

/** Shows a note at a line, in the tab that has it if there is one. */
export async function reveal(app: App, path: string, line = 0, mode?: "source"): Promise<MarkdownView | undefined> {
  const file = app.vault.getFileByPath(path);
  if (!file) {
    new Notice(`${path} is no longer there.`);
    return undefined;
  }
  const leaf = markdownViews(app, file)[0]?.leaf ?? app.workspace.getLeaf(false);
  await leaf.openFile(file, { active: true, eState: { line }, ...(mode && { state: { mode } }) });
  return leaf.view instanceof MarkdownView ? leaf.view : undefined;
}
