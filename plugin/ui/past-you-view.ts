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
  /** The pane stays on its note while the one whose passage it has opened is in front. */
  private stay?: { on: TFile; ledTo: TFile };

  static show(app: App): Promise<void> {
    for (const { view } of app.workspace.getLeavesOfType(PastYouView.type)) {
      if (view instanceof PastYouView) view.leave();
    }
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

  override onOpen(): Promise<void> {
    // Also while the pane is hidden, when it makes no query.
    const follow = (file: TFile | null): void => (file === this.stay?.ledTo ? undefined : this.leave());
    this.registerEvent(this.app.workspace.on("file-open", follow));
    return super.onOpen();
  }

  protected async query(onProgress: Progress): Promise<History> {
    const { vault, workspace } = this.app;
    const file = (this.stay && vault.getFileByPath(this.stay.on.path)) ?? workspace.getActiveFile();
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
    button(title, name, () => reveal(this.app, note)).buttonEl.addClass("revenant-note-name");
    // Offered even when the pane is empty: a run accepts looser matches, and otherwise says what would help.
    button(pane.createDiv("revenant-buttons"), "Ask past-you about this note", () => this.ask(note));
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
      const [on, ledTo] = [note, path].map((one) => this.app.vault.getFileByPath(one));
      this.leave();
      if (on && ledTo) this.stay = { on, ledTo };
      await reveal(this.app, path, line);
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

  private leave(): void {
    this.stay = undefined;
    this.contentEl.querySelector("[aria-current]")?.removeAttribute("aria-current");
  }
}
