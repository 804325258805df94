import { debounce } from "obsidian";
import type { Aphorism, AphorismAnswer } from "../../../pkg/revenant.js";
import { attempt, button } from "../notices";
import { CheckModal } from "./check-modal";
import type { Desk } from "./desk";
import { Dialog } from "./dialog";
import { EntryModal } from "./entry-modal";
import { drawQuote, muted } from "./parts";
import { ask } from "./question-modal";

const PAGE = 40;
const TYPING_MS = 200;

/** The whole collection, to search and to keep. */
export class BrowserModal extends Dialog {
  private readonly bar = createDiv("revenant-aphorism-bar");
  private readonly words = this.bar.createEl("input", {
    attr: { type: "search", placeholder: "Words, a theme or an author", "aria-label": "Search" },
  });
  private readonly category = this.bar.createEl("select", { cls: "dropdown", attr: { "aria-label": "Category" } });

  static async show(desk: Desk): Promise<void> {
    const modal = new BrowserModal(desk, "Aphorisms");
    await modal.search();
    modal.open();
  }

  override onOpen(): void {
    this.modalEl.addClass("revenant-aphorism-browser");
    this.contentEl.before(this.bar);
    const search = (): void => attempt(() => this.search());
    this.words.addEventListener("input", debounce(search, TYPING_MS, true));
    this.category.addEventListener("change", search);
    const leaveFor = (note: "path" | "preferencesPath") => (): Promise<void> => {
      this.close();
      return this.desk.openNote(note);
    };
    // Before the list, where the keyboard reaches it at once.
    this.action(this.bar, "Add", () => EntryModal.add(this.desk, "", () => this.search())).setCta();
    this.action(this.footer, "Check", () => CheckModal.show(this.desk, () => this.close()));
    this.action(this.footer, "Note", leaveFor("path"));
    this.action(this.footer, "Preferences", leaveFor("preferencesPath"));
    this.words.focus();
  }

  private async search(): Promise<void> {
    const answer = await this.desk.run({ kind: "search", words: this.words.value, theme: this.category.value });
    const chosen = this.category.value;
    this.category.empty();
    this.category.createEl("option", { text: "All categories", attr: { value: "" } });
    for (const text of answer.categories) this.category.createEl("option", { text });
    this.category.value = chosen;

    this.contentEl.empty();
    muted(this.contentEl, [answer.message, ...answer.remarks.slice(0, Number(answer.isStarter))].join(" "));
    if (answer.quotes.length === 0)
      muted(this.contentEl, answer.size === 0 ? "Add your first one." : "Try other words, or another category.");
    this.drawPage(answer, 0);
  }

  private drawPage(answer: AphorismAnswer, from: number): HTMLElement | undefined {
    const cards = answer.quotes.slice(from, from + PAGE).map((quote) => {
      const card = this.contentEl.createEl("section", "revenant-aphorism");
      drawQuote(card, quote, quote.context, quote.themes.join(" · "));
      const buttons = card.createDiv("revenant-buttons");
      const start = { old: quote, onSaved: () => this.afterChange() };
      this.action(buttons, "Edit", () => new EntryModal(this.desk, answer.categories, start).open());
      this.action(buttons, "Remove", () => this.remove(quote));
      return card;
    });
    if (answer.quotes.length > from + PAGE) {
      const more = this.contentEl.createDiv("revenant-buttons");
      button(more, "Show more", () => {
        more.remove();
        this.drawPage(answer, from + PAGE)
          ?.querySelector("button")
          ?.focus();
      });
    }
    return cards[0];
  }

  private async remove(quote: Aphorism): Promise<void> {
    const draw = (content: HTMLElement): void => drawQuote(content, quote);
    if (!(await ask(this.app, { title: "Remove this aphorism?", yes: "Remove", draw }))) return;
    this.desk.announce(await this.desk.run({ kind: "remove", quote: quote.text, number: quote.number }));
    await this.afterChange();
  }

  /** The button that had the focus is gone with the old list. */
  private async afterChange(): Promise<void> {
    const { scrollTop } = this.contentEl;
    await this.search();
    this.contentEl.scrollTop = scrollTop;
    this.bar.querySelector("button")?.focus();
  }
}
