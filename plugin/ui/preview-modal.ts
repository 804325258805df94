import type { App, ButtonComponent } from "obsidian";
import type { Change, Choice, Draft, Excerpt } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { UnfocusedModal } from "./focus";
import { button } from "./notices";
import { drawRatings } from "./ratings";

interface Card {
  choice: Choice;
  draft: number;
  /** A painful one is `veiled` until it is asked for, and then only `shown` until it is kept. */
  state: "veiled" | "shown" | "kept" | "dropped";
  rating?: { effect: string; undo: Promise<Change[]> };
}

/** Then and now side by side, before anything is written. */
export class PreviewModal extends UnfocusedModal {
  private readonly cards: Card[];
  private writeButton?: ButtonComponent;
  private isConfirmed = false;
  private answer?: (drafts: (number | null)[]) => void;

  constructor(
    app: App,
    private readonly core: Core,
    choices: Choice[],
  ) {
    super(app);
    this.cards = choices.map((choice) => ({ choice, draft: 0, state: choice.held ? "veiled" : "kept" }));
    this.scope.register(["Mod"], "Enter", () => {
      if (this.countKept() > 0) this.confirm();
      return false;
    });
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
    const heldLast = [...this.cards].sort((one, other) => Number(one.choice.held) - Number(other.choice.held));
    for (const card of heldLast) this.drawCard(this.contentEl.createEl("section", "revenant-card"), card);
    const footer = this.modalEl.createDiv("modal-button-container");
    this.writeButton = button(footer, "Write", () => this.confirm()).setCta();
    button(footer, "Cancel", () => this.close());
    this.updateWriteButton();
  }

  override onClose(): void {
    this.answer?.(this.cards.map(({ draft, state }) => (this.isConfirmed && state === "kept" ? draft : null)));
  }

  private confirm(): void {
    this.isConfirmed = true;
    this.close();
  }

  private drawCard(section: HTMLElement, card: Card): void {
    const { topic, drafts } = card.choice;
    const draft = drafts[card.draft];
    if (!draft) return;
    section.empty();
    const header = section.createDiv("revenant-card-header");
    const change = (changes: Partial<Card>): void => {
      this.drawCard(section, Object.assign(card, changes));
      this.updateWriteButton();
      // The button that takes the step back is the last.
      section.querySelector<HTMLElement>("draft" in changes ? "button" : "h3 ~ button:last-of-type")?.focus();
    };
    const say = (text: string): unknown => section.createEl("p", { cls: "revenant-muted", text });
    // Even the name of a painful topic waits until it is asked for.
    header.createEl("h3", { text: card.state === "veiled" ? "A topic was held back" : topic });
    if (card.state === "veiled") {
      button(header, "Show it", () => change({ state: "shown" }));
      say("It touches on a death, a breakup or a serious illness.");
    } else if (card.state === "dropped") {
      const { rating } = card;
      button(header, "Bring back", async () => {
        change({ state: "kept", rating: undefined });
        if (rating) await this.core.changeSettings(await rating.undo);
      });
      section.createEl("p", { text: draft.then.text, attr: { dir: "auto" } });
      say(`Dropped. ${rating?.effect ?? "It may return, unless you say why"}.`);
      if (rating) return;
      drawRatings(section, draft.feedback, async ({ changes }, effect) => {
        const undo = this.core.changeSettings(changes);
        change({ rating: { effect, undo } });
        await undo.catch((error: unknown) => {
          change({ rating: undefined });
          throw error;
        });
      });
    } else {
      const next = (): void => change({ draft: (card.draft + 1) % drafts.length });
      if (drafts.length > 1) button(header, `Another quote (${card.draft + 1} of ${drafts.length})`, next);
      if (card.state === "shown") button(header, "Include", () => change({ state: "kept" }));
      if (card.state === "shown") button(header, "Hide", () => change({ state: "veiled" }));
      else button(header, "Drop", () => change({ state: "dropped" }));
      drawDraft(section, draft);
    }
  }

  private countKept(): number {
    return this.cards.filter(({ state }) => state === "kept").length;
  }

  private updateWriteButton(): void {
    const count = this.countKept();
    this.writeButton?.setButtonText(count === 1 ? "Write 1 entry" : `Write ${count} entries`).setDisabled(count === 0);
  }
}

function drawDraft(parent: HTMLElement, { then, now, prose, why }: Draft): void {
  const sides = parent.createDiv("revenant-sides");
  drawSide(sides, "Then", then);
  drawSide(sides, "Now", now);
  parent.createEl("p", {
    cls: "revenant-prose",
    text: prose || "The model will write past-you's reaction. Nothing is sent until you choose.",
  });
  parent.createEl("p", { cls: "revenant-muted", text: `Why this pair: ${why}` });
}

function drawSide(parent: HTMLElement, title: string, { path, date, text }: Excerpt): void {
  const side = parent.createDiv("revenant-side");
  side.createDiv({ cls: "revenant-label", text: [title, date].filter(Boolean).join(" · ") });
  side.createDiv({ text: text || "This note has the topic, and no sentence on it.", attr: { dir: "auto" } });
  side.createDiv({ cls: "revenant-muted", text: path });
}
