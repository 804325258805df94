import { type App, Modal } from "obsidian";
import { button } from "../notices";

interface Question {
  title: string;
  yes: string;
  draw: (content: HTMLElement) => void;
}

export function ask(app: App, question: Question): Promise<boolean> {
  return new Promise((resolve) => new QuestionModal(app, question, resolve).open());
}

/** Closing it is a no. */
class QuestionModal extends Modal {
  private isYes = false;
  private cancelEl?: HTMLElement;

  constructor(
    app: App,
    private readonly question: Question,
    private readonly answer: (isYes: boolean) => void,
  ) {
    super(app);
  }

  /** After `onOpen`, Obsidian focuses the first button, which is the yes. */
  override open(): void {
    super.open();
    this.cancelEl?.focus();
  }

  override onOpen(): void {
    this.setTitle(this.question.title);
    this.question.draw(this.contentEl.createDiv("revenant-aphorism-body"));
    const footer = this.modalEl.createDiv("modal-button-container");
    button(footer, this.question.yes, () => {
      this.isYes = true;
      this.close();
    }).setCta();
    this.cancelEl = button(footer, "Cancel", () => this.close()).buttonEl;
  }

  override onClose(): void {
    this.answer(this.isYes);
  }
}
