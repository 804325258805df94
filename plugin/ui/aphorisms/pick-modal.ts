import type { Aphorism, AphorismAnswer, FindRequest, PendingRun, Scores } from "../../../pkg/revenant.js";
import { focusContent } from "../focus";
import { withModelProgress } from "../model-progress";
import { button } from "../notices";
import type { Desk } from "./desk";
import { Dialog } from "./dialog";
import { EntryModal } from "./entry-modal";
import { draftEditor, insertBlock } from "./insertion";
import { drawQuote, muted, textField } from "./parts";

/** Quotes to pick from: those just found, or those of every run that awaits its pick. */
export class PickModal extends Dialog {
  private placement = "";

  static run(desk: Desk, request: FindRequest): Promise<AphorismAnswer> {
    return withModelProgress((options) => desk.run({ kind: "find", ...request }, options));
  }

  static async find(desk: Desk, request: FindRequest): Promise<void> {
    PickModal.showFound(desk, await PickModal.run(desk, request));
  }

  static showFound(desk: Desk, answer: AphorismAnswer, placement = ""): void {
    const recorded = answer.outcome === "done" ? answer.pending.slice(-1) : [];
    const modal = new PickModal(desk, "Aphorisms that fit", answer.path);
    modal.placement = placement;
    modal.open();
    modal.draw(
      recorded.map((run) => ({ ...run, quotes: answer.quotes })),
      [answer.message, ...answer.remarks],
    );
    if (recorded.length === 0) modal.action(modal.footer, "Add an aphorism", () => EntryModal.add(desk));
    button(modal.footer, recorded.length > 0 ? "Decide later" : "Close", () => modal.close());
  }

  static async pending(desk: Desk): Promise<void> {
    const { path, pending } = await desk.overview();
    const modal = new PickModal(desk, "Awaiting your pick", path);
    modal.open();
    modal.drawPending(pending);
    button(modal.footer, "Close", () => modal.close());
  }

  private constructor(
    desk: Desk,
    title: string,
    private readonly collectionPath: string,
  ) {
    super(desk, title);
  }

  private drawPending(runs: PendingRun[]): void {
    const line =
      runs.length > 0
        ? "Until you pick, all the quotes of a run count as used."
        : "No run awaits its pick. Each find is listed here until you select one of its quotes.";
    this.draw([...runs].reverse(), [line]);
  }

  private draw(runs: PendingRun[], lines: string[]): void {
    this.contentEl.empty();
    for (const line of lines) muted(this.contentEl, line);
    if (runs.length === 0) return;
    const placement = textField(this.contentEl, "Placement", "As your preferences say", this.placement);
    placement.addEventListener("input", () => (this.placement = placement.value));
    const canInsert = draftEditor(this.app, this.collectionPath) !== undefined;
    for (const run of runs) {
      const header = this.contentEl.createDiv("revenant-card-header revenant-aphorism-run");
      header.createEl("h4", { text: [run.edition, run.date].filter(Boolean).join(" · ") });
      this.action(header, "Use none", () => this.select(run));
      for (const quote of run.quotes) {
        const card = this.contentEl.createEl("section", "revenant-aphorism");
        drawQuote(card, quote, quote.context);
        if (quote.scores) drawFit(card, quote.scores, quote.reason ?? "");
        const buttons = card.createDiv("revenant-buttons");
        if (canInsert) this.action(buttons, "Select and insert", () => this.select(run, quote, "insert")).setCta();
        this.action(buttons, "Select", () => this.select(run, quote));
      }
    }
    focusContent(this);
  }

  private async select({ number, edition }: PendingRun, quote?: Aphorism, insert?: "insert"): Promise<void> {
    const editor = insert && draftEditor(this.app, this.collectionPath);
    const request = { quote: quote?.text ?? "none", run: number, edition, placement: this.placement };
    const answer = await this.desk.run({ kind: "select", ...request });
    this.desk.announce(answer);
    const showsMore = this.contentEl.querySelectorAll("h4").length > 1;
    if (showsMore && !insert) return this.drawPending(answer.pending);
    this.close();
    const [picked] = answer.quotes;
    if (editor && picked) insertBlock(editor, picked.insertion);
  }
}

function drawFit(card: HTMLElement, { total, ...parts }: Scores, reason: string): void {
  card.createDiv({ cls: "revenant-aphorism-reason", text: reason });
  const scores = card.createDiv("revenant-aphorism-scores");
  scores.createEl("strong", { text: `Score ${total}` });
  for (const [name, score] of Object.entries(parts)) scores.createSpan({ text: `${name} ${score}` });
}
