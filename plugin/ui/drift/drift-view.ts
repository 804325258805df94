import { type App, ItemView, Notice, type WorkspaceLeaf } from "obsidian";
import type { Drift } from "../../../pkg/revenant.js";
import type { Core } from "../../core/core";
import { messageOf } from "../../core/message-of";
import { reveal } from "../../obsidian/open-notes";
import { occasion } from "../occasion";
import type { Commands } from "../commands";
import { showView } from "../live-view";
import { withModelProgress } from "../model-progress";
import { button, progressText } from "../notices";
import { drawCard } from "./card";

/** A bag as a spread of cards. It drifts only when asked, since a run may send notes to a model. */
export class DriftView extends ItemView {
  static readonly type = "revenant-drift";

  private drift?: Drift;
  /** The note that holds the bag on show. */
  private saved?: Promise<string>;
  private running?: AbortController;

  static async show(app: App, target: string): Promise<void> {
    await showView(app, DriftView.type, () => app.workspace.getLeaf("tab"));
    await DriftView.find(app)?.driftAround(target);
  }

  static withBag(app: App): DriftView | undefined {
    const view = DriftView.find(app);
    return view?.drift && view;
  }

  private static find(app: App): DriftView | undefined {
    const views = app.workspace.getLeavesOfType(DriftView.type).map(({ view }) => view);
    return views.find((view) => view instanceof DriftView);
  }

  constructor(
    leaf: WorkspaceLeaf,
    private readonly core: Core,
    private readonly commands: Commands,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return DriftView.type;
  }

  getDisplayText(): string {
    return "Drift";
  }

  override getIcon(): string {
    return "wind";
  }

  override onOpen(): Promise<void> {
    this.register(() => this.running?.abort());
    this.draw("Open a note and run “Drift around this note” for a noisy sample of past conversations around it.");
    return Promise.resolve();
  }

  async driftFurther(): Promise<void> {
    await this.app.workspace.revealLeaf(this.leaf);
    if (this.drift) await this.driftAround(this.drift.fragment_bag.target_skill, this.drift.next_cycle);
  }

  /** A further cycle leaves the present bag on show until it has the next. */
  private async driftAround(target: string, cycle = 1): Promise<void> {
    this.running?.abort();
    const run = (this.running = new AbortController());
    if (cycle === 1) this.drift = undefined;
    const status = this.draw("Drifting…");
    let failure = "";
    try {
      const drift = await withModelProgress(({ cancel, onRequest }) => {
        cancel?.addEventListener("abort", () => run.abort());
        return this.core.run(
          { kind: "drift", occasion: occasion(), options: { target, cycle } },
          {
            cancel: run.signal,
            onRequest,
            onProgress: (done, total) => status.setText(progressText(done, total)),
          },
        );
      });
      if (this.running === run) [this.drift, this.saved] = [drift, undefined];
    } catch (error) {
      failure = messageOf(error);
    }
    if (this.running !== run) return;
    this.running = undefined;
    this.draw(failure).toggleClass("revenant-error", failure !== "");
    // Drawing has removed the button that had the focus. The user may have gone on typing elsewhere.
    if (this.app.workspace.getActiveViewOfType(DriftView) === this)
      this.contentEl.querySelector<HTMLElement>("button")?.focus();
  }

  private async saveAsNote({ fragment_bag: bag }: Drift): Promise<void> {
    this.saved ??= this.core.run({ kind: "save-drift", occasion: occasion(), bag });
    const path = await this.saved.catch((error: unknown) => {
      this.saved = undefined;
      throw error;
    });
    if (!this.app.vault.getFileByPath(path)) this.saved = undefined;
    else new Notice(`Saved as ${path}.`);
    await reveal(this.app, path);
  }

  /** Returns the line that shows `status`. */
  private draw(status: string): HTMLElement {
    const { drift } = this;
    this.contentEl.empty();
    const page = this.contentEl.createDiv("revenant-drift");
    if (drift) this.drawHeader(page, drift);
    else page.createEl("h2", { text: "Drift" });
    const line = page.createEl("p", { cls: "revenant-muted", text: status, attr: { role: "status" } });
    if (!drift) return line;
    for (const text of drift.remarks) page.createEl("p", { cls: "revenant-muted", text });
    if (drift.fragment_bag.fragments.every(({ synthetic }) => synthetic)) {
      const text = "To add some, name a conversations folder or include daily notes in Revenant's settings.";
      page.createEl("p", { cls: "revenant-muted", text });
    }
    const spread = page.createEl("ul", "revenant-spread");
    for (const fragment of drift.fragment_bag.fragments) drawCard(this.app, spread, fragment);
    return line;
  }

  private drawHeader(page: HTMLElement, drift: Drift): void {
    const { target_skill: target, cycle_number: cycle, sources } = drift.fragment_bag;
    page.createEl("h2", { text: `Drift around “${target.replace(/\.md$/i, "")}”` });
    const counts = `${sources.recent_chats} recent, ${sources.conversation_search} found by search, ${sources.synthetic} synthetic`;
    page.createDiv({ cls: "revenant-muted", text: `Cycle ${cycle ?? 1} · ${counts}` });
    const buttons = page.createDiv("revenant-buttons");
    const isIdle = !this.running && this.commands.isOn("driftOn");
    button(buttons, "Drift further", () => this.driftFurther())
      .setCta()
      .setDisabled(!isIdle);
    button(buttons, "Save as a note", () => this.saveAsNote(drift)).setDisabled(!isIdle);
  }
}
