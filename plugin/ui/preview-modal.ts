import type { App, ButtonComponent } from "obsidian";
import type { Choice, Excerpt } from "../../pkg/revenant.js";
import { UnfocusedModal } from "./focus";
import { button } from "./notices";

interface Card {
  choice: Choice;
  draft: number;
  isKept: boolean;
}

/** Then and now side by side, before anything is written. */
export class PreviewModal extends UnfocusedModal {
  private readonly cards: Card[];
  private writeButton?: ButtonComponent;
  private isConfirmed = false;
  private answer?: (drafts: (number | null)[]) => void;

  constructor(app: App, choices: Choice[]) {
    super(app);
    this.cards = choices.map((choice) => ({ choice, draft: 0, isKept: !choice.held }));
  }

  /** Closing the dialog drops every entry. */
  choose(): Promise<(number | null)[]> {
    return new Promise((resolve) => {
      this.answer = resolve;
      this.open();
    });
  }

  override onOpen(): void {
    this.setTitle("Past-you has something to say");
    this.modalEl.addClass("revenant-dialog", "revenant-preview");
    for (const card of this.cards) this.drawCard(this.contentEl.createEl("section", "revenant-card"), card);
    const footer = this.modalEl.createDiv("modal-button-container");
    this.writeButton = button(footer, "Write", () => {
      this.isConfirmed = true;
      this.close();
    }).setCta();
    button(footer, "Cancel", () => this.close());
    this.updateWriteButton();
  }

  override onClose(): void {
    this.answer?.(this.cards.map(({ draft, isKept }) => (this.isConfirmed && isKept ? draft : null)));
  }

  private drawCard(section: HTMLElement, card: Card): void {
    const { topic, held, drafts } = card.choice;
    const draft = drafts[card.draft];
    section.empty();
    const header = section.createDiv("revenant-card-header");
    const change = (label: string, changes: Partial<Card>): void => {
      button(header, label, () => {
        this.drawCard(section, Object.assign(card, changes));
        this.updateWriteButton();
        // The button that takes the step back is the last.
        section.querySelector<HTMLElement>("isKept" in changes ? "button:last-of-type" : "button")?.focus();
      });
    };
    // Even the name of a painful topic waits until it is asked for.
    header.createEl("h3", { text: held && !card.isKept ? "A topic was held back" : topic });
    if (!card.isKept || !draft) {
      change(held ? "Show it" : "Bring back", { isKept: true });
      section.createEl("p", {
        cls: "revenant-muted",
        text: held ? "It touches on a death, a breakup or a serious illness." : "Dropped.",
      });
      return;
    }
    if (drafts.length > 1)
      change(`Another quote (${card.draft + 1} of ${drafts.length})`, { draft: (card.draft + 1) % drafts.length });
    change("Drop", { isKept: false });
    const sides = section.createDiv("revenant-sides");
    drawSide(sides, "Then", draft.then);
    drawSide(sides, "Now", draft.now);
    section.createEl("p", {
      cls: "revenant-prose",
      text: draft.prose || "The model will write past-you's reaction. Nothing is sent until you choose.",
    });
    section.createEl("p", { cls: "revenant-muted", text: `Why this pair: ${draft.why}` });
  }

  private updateWriteButton(): void {
    const count = this.cards.filter(({ isKept }) => isKept).length;
    this.writeButton?.setButtonText(count === 1 ? "Write 1 entry" : `Write ${count} entries`).setDisabled(count === 0);
  }
}

function drawSide(parent: HTMLElement, title: string, { path, date, text }: Excerpt): void {
  const side = parent.createDiv("revenant-side");
  side.createDiv({ cls: "revenant-label", text: [title, date].filter(Boolean).join(" · ") });
  side.createDiv({ text: text || "This note has the topic, and no sentence on it.", attr: { dir: "auto" } });
  side.createDiv({ cls: "revenant-muted", text: path });
}
