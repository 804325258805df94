import { type ButtonComponent, Modal } from "obsidian";
import { messageOf } from "../../core/message-of";
import { attempt, button } from "../notices";
import type { Desk } from "./desk";

/** A dialog that does one thing at a time, and shows a failure without closing, so that nothing typed is lost. */
export abstract class Dialog extends Modal {
  protected readonly footer: HTMLElement;
  protected readonly closing = new AbortController();
  private readonly status: HTMLElement;
  private isBusy = false;

  constructor(
    protected readonly desk: Desk,
    title: string,
  ) {
    super(desk.app);
    this.setTitle(title);
    this.modalEl.addClass("revenant-dialog", "revenant-aphorisms");
    this.status = this.modalEl.createDiv({ cls: "revenant-aphorism-status", attr: { role: "status" } });
    this.footer = this.modalEl.createDiv("modal-button-container");
  }

  override onClose(): void {
    this.closing.abort();
  }

  protected say(text: string, isError = false): void {
    this.status.setText(text);
    this.status.toggleClass("revenant-error", isError);
  }

  protected action(parent: HTMLElement, label: string, work: () => unknown): ButtonComponent {
    return button(parent, label, () => this.perform(work));
  }

  protected onEnter(input: HTMLElement, work: () => unknown): void {
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      attempt(() => this.perform(work));
    });
  }

  private async perform(work: () => unknown): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.say("");
    try {
      await work();
    } catch (error) {
      if (this.closing.signal.aborted) throw error;
      this.say(messageOf(error), true);
    } finally {
      this.isBusy = false;
    }
  }
}
