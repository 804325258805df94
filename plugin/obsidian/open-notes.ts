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

/** Notes what the active editor holds. The answer tells later whether the user has typed since. */
export function watchTyping(app: App): () => boolean {
  const text = (): string | undefined => app.workspace.getActiveViewOfType(MarkdownView)?.editor.getValue();
  const before = text();
  return () => text() !== before;
}

/**
 * Shows the day's entry, so that the user's next key lands neither in its heading nor in another note than they meant.
 * A new one has its `markdown`, and gets the cursor below it.
 */
export async function revealEntry(
  app: App,
  { path, line, markdown }: { path: string; line?: number; markdown?: string },
  isTyping: boolean,
): Promise<void> {
  const active = app.workspace.getActiveViewOfType(MarkdownView);
  const isEditing = active?.file?.path === path && active.getMode() === "source";
  if (isTyping && active && active.file?.path !== path) return;
  const view = isEditing ? active : await reveal(app, path, line);
  if (line === undefined || view?.getMode() !== "source") return;
  const { editor } = view;
  const beside = markdown ? line + markdown.split("\n").length : line - 1;
  const free = Math.min(Math.max(beside, 0), editor.lineCount() - 1);
  if (!isEditing) editor.setCursor({ line: free, ch: editor.getLine(free).length });
  editor.scrollIntoView({ from: { line, ch: 0 }, to: { line, ch: 0 } }, true);
}
