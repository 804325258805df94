import { Platform } from "./platform.mjs";
import { Scope } from "./scope.mjs";

export class Modal {
  #focusedBefore;
  scope = new Scope();
  #onKey = (event) => {
    if (!this.containerEl.matches(":nth-last-child(1 of .modal-container)")) return;
    if (event.key === "Escape") this.close();
    else this.scope.handle(event);
  };

  constructor(app) {
    this.app = app;
    this.containerEl = createDiv("modal-container");
    this.containerEl.createDiv("modal-bg").addEventListener("click", () => this.close());
    this.modalEl = this.containerEl.createDiv({ cls: "modal", attr: { role: "dialog" } });
    this.modalEl.createDiv({ cls: "modal-close-button", text: "×" }).addEventListener("click", () => this.close());
    this.titleEl = this.modalEl.createDiv("modal-title");
    this.contentEl = this.modalEl.createDiv("modal-content");
  }

  setTitle(title) {
    this.titleEl.setText(title);
    return this;
  }

  open() {
    this.#focusedBefore = document.activeElement;
    this.#focusedBefore.blur();
    document.body.append(this.containerEl);
    document.addEventListener("keydown", this.#onKey);
    this.onOpen();
    // As in the app, this overrules a focus that was set in `onOpen`.
    if (!Platform.isMobile) this.modalEl.querySelector(":is(button, input, select, textarea):enabled")?.focus();
  }

  close() {
    this.containerEl.remove();
    document.removeEventListener("keydown", this.#onKey);
    this.onClose();
    this.#focusedBefore.focus();
  }

  onOpen() {}

  onClose() {}
}
