import type { App, TFile, WorkspaceLeaf } from "obsidian";
import type { Moment, Timeline } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { localToday } from "../core/dates";
import type { Progress } from "../core/feed";
import { reveal } from "../obsidian/open-notes";
import { LiveView, showView } from "./live-view";
import { attempt, button } from "./notices";

type History = { note: string; name: string; timeline: Timeline } | undefined;

/** Follows the open note, and shows what its author said about its topics over the years. */
export class PastYouView extends LiveView<History> {
  static readonly type = "revenant-past-you";
  /** The pane stays on its note while the one that it has itself led to is open. */
  private stay?: { on: TFile; ledTo?: TFile | null };

  static show(app: App): Promise<void> {
    return showView(app, PastYouView.type, () => app.workspace.getRightLeaf(false));
  }

  constructor(
    leaf: WorkspaceLeaf,
    core: Core,
    private readonly ask: (note: string) => Promise<void>,
  ) {
    super(leaf, core);
  }

  getViewType(): string {
    return PastYouView.type;
  }

  getDisplayText(): string {
    return "Past-you";
  }

  override getIcon(): string {
    return "ghost";
  }

  protected async query(onProgress: Progress): Promise<History> {
    const active = this.app.workspace.getActiveFile();
    if (this.stay?.ledTo !== undefined && this.stay.ledTo !== active) this.stay = undefined;
    const file = this.stay ? this.app.vault.getFileByPath(this.stay.on.path) : active;
    if (file?.extension !== "md") return undefined;
    const timeline = await this.core.run({ kind: "timeline", today: localToday(), note: file.path }, { onProgress });
    return { note: file.path, name: file.basename, timeline };
  }

  protected draw(history: History): void {
    const pane = this.contentEl.createDiv("revenant-pane");
    if (!history) {
      pane.createEl("p", { cls: "revenant-muted", text: "Open a note to see what you once said about its topics." });
      return;
    }
    const { note, name, timeline } = history;
    const title = pane.createDiv({ cls: "revenant-label", text: "On the topics of " });
    button(title, name, () => this.leadFrom(note, () => reveal(this.app, note))).buttonEl.addClass(
      "revenant-note-name",
    );
    // Offered even when the pane is empty: a run accepts looser matches, and otherwise says what would help.
    button(pane.createDiv("revenant-buttons"), "Ask past-you about this note", () =>
      this.leadFrom(note, () => this.ask(note)),
    );
    if (timeline.topics.length === 0) {
      pane.createEl("p", {
        cls: "revenant-muted",
        text: "Nothing yet. What you once wrote about this note's tags and links appears here.",
      });
    }
    for (const { topic, moments } of timeline.topics) {
      pane.createEl("h4", { text: topic });
      const line = pane.createEl("ol", "revenant-moments");
      for (const moment of moments) this.drawMoment(line.createEl("li"), moment, note);
    }
    for (const text of timeline.remarks) pane.createEl("p", { cls: "revenant-muted", text });
  }

  private drawMoment(item: HTMLElement, moment: Moment, note: string): HTMLElement {
    const { path, date, text, line } = moment.excerpt;
    item.empty();
    const passage = item.createEl("button", { cls: "revenant-moment", title: moment.held ? undefined : path });
    passage.createSpan({ cls: "revenant-label", text: moment.held ? date : this.labelOf(moment) });
    passage.createSpan({
      cls: moment.held ? "revenant-muted" : "",
      text: moment.held ? "Held back as painful. Show it" : text,
      attr: { dir: "auto" },
    });
    const open = async (): Promise<void> => {
      await this.leadFrom(note, () => reveal(this.app, path, line));
      passage.setAttribute("aria-current", "true");
      // In the old note, a second Enter would add a line to it.
      passage.focus();
    };
    passage.addEventListener("click", () =>
      moment.held ? this.drawMoment(item, { ...moment, held: false }, note).focus() : attempt(open),
    );
    return passage;
  }

  private labelOf({ excerpt: { path, date }, stance }: Moment): string {
    const name = this.app.vault.getFileByPath(path)?.basename;
    return [date, stance !== "observation" && stance, name !== date && name].filter(Boolean).join(" · ");
  }

  private async leadFrom(note: string, work: () => Promise<unknown>): Promise<void> {
    const on = this.app.vault.getFileByPath(note);
    const stay: typeof this.stay = (this.stay = on ? { on } : undefined);
    this.contentEl.querySelector("[aria-current]")?.removeAttribute("aria-current");
    try {
      await work();
    } finally {
      if (stay) stay.ledTo = this.app.workspace.getActiveFile();
    }
  }
}
