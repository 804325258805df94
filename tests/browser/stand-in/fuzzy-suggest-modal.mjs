import { Modal } from "./modal.mjs";

/** It matches plain substrings, and Enter takes the first. */
export class FuzzySuggestModal extends Modal {
  emptyStateText = "No results found.";
  inputEl = this.contentEl.createEl("input", { attr: { type: "text" } });
  resultContainerEl = this.contentEl.createDiv();

  setPlaceholder(text) {
    this.inputEl.placeholder = text;
  }

  onOpen() {
    this.inputEl.addEventListener("input", () => this.#suggest());
    this.inputEl.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") this.resultContainerEl.querySelector("[role=option]")?.click();
    });
    this.#suggest();
    this.inputEl.focus();
  }

  #suggest() {
    const query = this.inputEl.value.toLowerCase();
    const items = this.getItems().filter((item) => this.getItemText(item).toLowerCase().includes(query));
    this.resultContainerEl.setText(items.length > 0 ? "" : this.emptyStateText);
    for (const item of items) {
      const text = this.getItemText(item);
      const option = this.resultContainerEl.createDiv({ cls: "menu-item", text, attr: { role: "option" } });
      option.addEventListener("click", (event) => {
        this.close();
        this.onChooseItem(item, event);
      });
    }
  }
}
