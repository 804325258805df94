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
export async function reveal(
  app: App,
  path: string,
  line?: number,
  mode?: "source",
): Promise<MarkdownView | undefined> {
  const file = app.vault.getFileByPath(path);
  if (!file) {
    new Notice(`${path} is no longer there.`);
    return undefined;
  }
  const leaves = app.workspace.getLeavesOfType("markdown");
  // By its state, since a tab in the background may have no view yet.
  const holding = editingView(app, file)?.leaf ?? leaves.find((leaf) => leaf.getViewState().state?.file === path);
  const leaf = holding ?? app.workspace.getLeaf(false);
  await leaf.openFile(file, {
    active: true,
    ...(line !== undefined && { eState: { line } }),
    ...(mode && { state: { mode } }),
  });
  return leaf.view instanceof MarkdownView ? leaf.view : undefined;
}

/** As `reveal`, but only scrolls a note that is being typed in: opening it at a line would move the cursor. */
export async function revealKeepingCursor(app: App, path: string, line?: number): Promise<void> {
  const view = app.workspace.getActiveViewOfType(MarkdownView);
  if (view?.file?.path !== path || view.getMode() !== "source") await reveal(app, path, line);
  else if (line !== undefined) view.editor.scrollIntoView({ from: { line, ch: 0 }, to: { line, ch: 0 } }, true);
}
