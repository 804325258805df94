import type { AphorismAnswer } from "../../../pkg/revenant.js";
import type { RunOptions } from "../../core/core";
import type { Desk } from "./desk";
import { Dialog } from "./dialog";
import { drawQuote, muted, textField, tickBox } from "./parts";
import { ask } from "./question-modal";

/** Gathers a thinker's words, and adds those that the user ticks. */
export class ResearchModal extends Dialog {
  private readonly name = textField(this.contentEl, "Thinker", "A full name, such as Mary Shelley");
  private readonly shortcuts = this.contentEl.createDiv("revenant-buttons");
  private readonly results = this.contentEl.createDiv("revenant-aphorism-body");
  private readonly options: RunOptions = {
    cancel: this.closing.signal,
    onRequest: () => this.say("Asking Wikiquote…"),
  };

  static async show(desk: Desk): Promise<void> {
    const { thinkers } = await desk.overview();
    const modal = new ResearchModal(desk, "Research a thinker");
    modal.open();
    modal.drawStart(thinkers);
  }

  private drawStart(thinkers: string[]): void {
    this.onEnter(this.name, () => this.research());
    this.action(this.shortcuts, "Research", () => this.research()).setCta();
    for (const thinker of thinkers) {
      this.action(this.shortcuts, thinker, () => {
        this.name.value = thinker;
        return this.research();
      });
    }
    muted(this.results, "Looks for their exact words in your clippings and notes. Nothing is added until you tick it.");
    this.name.focus();
  }

  private async research(): Promise<void> {
    const thinker = this.name.value;
    this.results.empty();
    this.footer.empty();
    const answer = await this.desk.run({ kind: "research", thinker, keep: [] }, this.options);
    this.say("");
    this.drawCandidates(thinker, answer);
    if (!(await this.desk.core.settings()).allowWikiquote)
      this.action(this.footer, "Ask Wikiquote too", () => this.allowWikiquote());
  }

  private drawCandidates(thinker: string, { message, remarks, candidates }: AphorismAnswer): void {
    this.results.createDiv({ text: message });
    muted(this.results, remarks.join(" "));
    if (candidates.length === 0)
      return muted(
        this.results,
        "Notes count if their author property, their title or a quote's signature has the name.",
      );
    const boxes = candidates.map((candidate) => {
      const origin = candidate.path ?? ["Wikiquote", candidate.source].filter(Boolean).join(": ");
      const card = this.results.createEl("section", "revenant-aphorism");
      return { text: candidate.text, box: tickBox(card, (place) => drawQuote(place, candidate, origin)) };
    });
    const ticked = (): string[] => boxes.filter(({ box }) => box.checked).map(({ text }) => text);
    const keep = this.action(this.footer, "", async () => {
      const answer = await this.desk.run({ kind: "research", thinker, keep: ticked() }, this.options);
      this.close();
      this.desk.announce(answer);
    }).setCta();
    const count = (): void => {
      const { length } = ticked();
      keep.setButtonText(length === 0 ? "Keep the ticked ones" : `Keep ${length}`).setDisabled(length === 0);
    };
    for (const { box } of boxes) box.addEventListener("change", count);
    count();
  }

  private async allowWikiquote(): Promise<void> {
    const { host } = new URL((await this.desk.core.settings()).wikiquoteUrl);
    const text = `Revenant will send an author's name to ${host} when you research them or save a quote of theirs. Nothing from your notes is sent. You can turn this off in the settings.`;
    if (!(await ask(this.app, { title: "Allow Wikiquote?", yes: "Allow", draw: (content) => content.setText(text) })))
      return;
    await this.desk.core.changeSettings([{ operation: "set", key: "allowWikiquote", value: "true" }]);
    this.name.focus();
    await this.research();
  }
}
