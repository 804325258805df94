import { Modal } from "obsidian";

/** Once a dialog is open, Obsidian has focused its first button, which a key meant for a note would press. */
export function focusContent({ contentEl }: Modal): void {
  contentEl.addClass("revenant-focus-rest");
  contentEl.setAttribute("tabindex", "-1");
  contentEl.focus({ preventScroll: true });
}

/** A dialog that opens with the focus on none of its buttons. */
export class UnfocusedModal extends Modal {
  override open(): void {
    super.open();
    focusContent(this);
  }
}
