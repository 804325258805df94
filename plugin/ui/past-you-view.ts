import type { App, WorkspaceLeaf } from "obsidian";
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
    const file = this.app.workspace.getActiveFile();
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
    pane.createDiv({ cls: "revenant-label", text: `On the topics of “${history.name}”` });
    // Offered even when the pane is empty: a run accepts looser matches, and otherwise says what would help.
    button(pane.createDiv("revenant-buttons"), "Ask past-you about this note", () => this.ask(history.note));
    if (history.timeline.topics.length === 0) {
      pane.createEl("p", {
        cls: "revenant-muted",
        text: "Nothing yet. What you once wrote about this note's tags and links appears here.",
      });
    }
    for (const { topic, moments } of history.timeline.topics) {
      pane.createEl("h4", { text: topic });
      const line = pane.createEl("ol", "revenant-moments");
      for (const moment of moments) this.drawMoment(line.createEl("li"), moment);
    }
  }

  private drawMoment(item: HTMLElement, moment: Moment): HTMLElement {
    const { path, date, text, line } = moment.excerpt;
    item.empty();
    const passage = item.createEl("button", { cls: "revenant-moment", title: moment.held ? undefined : path });
    passage.createSpan({
      cls: "revenant-label",
      text: moment.held || moment.stance === "observation" ? date : `${date} · ${moment.stance}`,
    });
    passage.createSpan({
      cls: moment.held ? "revenant-muted" : "",
      text: moment.held ? "Held back as painful. Show it" : text,
      attr: { dir: "auto" },
    });
    passage.addEventListener("click", () =>
      moment.held
        ? this.drawMoment(item, { ...moment, held: false }).focus()
        : attempt(() => reveal(this.app, path, line)),
    );
    return passage;
  }
}
