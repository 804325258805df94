import { type App, ItemView, type WorkspaceLeaf, debounce } from "obsidian";
import type { Core } from "../core/core";
import type { Progress } from "../core/feed";
import { messageOf } from "../core/message-of";
import { progressText } from "./notices";

/** How long the vault must be quiet before a view redraws. */
const QUIET_MS = 1_500;

/** A view of something that the core works out, kept up to date while it is on screen. */
export abstract class LiveView<T> extends ItemView {
  private latestRequest = 0;
  private drawn?: string;

  constructor(
    leaf: WorkspaceLeaf,
    protected readonly core: Core,
  ) {
    super(leaf);
  }

  protected abstract query(onProgress: Progress): Promise<T>;
  protected abstract draw(result: T): void;

  override onOpen(): Promise<void> {
    const { vault, workspace } = this.app;
    const refreshSoon = debounce(() => this.refresh(), QUIET_MS, true);
    this.register(() => refreshSoon.cancel());
    this.register(this.core.onSettingsChange(() => this.refresh()));
    this.registerEvent(workspace.on("file-open", () => this.refresh()));
    workspace.onLayoutReady(() => {
      for (const event of [
        vault.on("modify", refreshSoon),
        vault.on("create", refreshSoon),
        vault.on("delete", refreshSoon),
        vault.on("rename", refreshSoon),
      ]) {
        this.registerEvent(event);
      }
      this.refresh();
    });
    return Promise.resolve();
  }

  /** Also called when a hidden view comes into sight. */
  override onResize(): void {
    if (this.drawn === undefined) this.refresh();
  }

  refresh(): void {
    const request = ++this.latestRequest;
    if (!this.containerEl.isShown()) {
      this.drawn = undefined;
      return;
    }
    this.drawn ??= "";
    const show = (state: string, draw: () => void): void => {
      // Redrawing the same thing would lose the scroll position and what is unfolded.
      if (request !== this.latestRequest || state === this.drawn) return;
      this.drawn = state;
      this.contentEl.empty();
      draw();
    };
    const say = (text: string): void => show(text, () => this.contentEl.createEl("p", { cls: "revenant-muted", text }));
    this.query((done, total) => say(progressText(done, total))).then(
      (result) => show(JSON.stringify([result]), () => this.draw(result)),
      (error: unknown) => say(messageOf(error)),
    );
  }
}

/** Brings the one view of a type to the front, opening it in `newLeaf` if need be. */
export async function showView(app: App, type: string, newLeaf: () => WorkspaceLeaf | null): Promise<void> {
  const existing = app.workspace.getLeavesOfType(type)[0];
  const leaf = existing ?? newLeaf();
  if (!leaf) return;
  if (!existing) await leaf.setViewState({ type, active: true });
  await app.workspace.revealLeaf(leaf);
  if (leaf.view instanceof LiveView) leaf.view.refresh();
}
