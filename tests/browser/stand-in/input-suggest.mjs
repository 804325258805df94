/** A list under a text box. While it is open, it takes the keys that work it before anything else sees them. */
export class AbstractInputSuggest {
  #input;
  #list = createDiv({ cls: "menu", attr: { role: "listbox" } });
  #values = [];
  #selected = 0;

  constructor(app, input) {
    this.app = app;
    this.#input = input;
    for (const type of ["input", "focus"]) input.addEventListener(type, () => this.#suggest());
    input.addEventListener("blur", () => this.close());
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  getValue() {
    return this.#input.value;
  }

  setValue(value) {
    this.#input.value = value;
  }

  open() {
    const { left, bottom } = this.#input.getBoundingClientRect();
    this.#list.setCssProps({ left: `${left}px`, top: `${bottom}px` });
    document.body.append(this.#list);
    window.addEventListener("keydown", this.#onKey, true);
  }

  close() {
    this.#list.remove();
    window.removeEventListener("keydown", this.#onKey, true);
  }

  async #suggest() {
    this.#values = await this.getSuggestions(this.getValue());
    if (this.#values.length === 0 || document.activeElement !== this.#input) return this.close();
    this.#select(0);
    this.open();
  }

  #select(index) {
    this.#selected = (index + this.#values.length) % this.#values.length;
    this.#list.empty();
    for (const [at, value] of this.#values.entries()) {
      const attr = { role: "option", "aria-selected": at === this.#selected };
      const item = this.#list.createDiv({ cls: "menu-item", attr });
      this.renderSuggestion(value, item);
      item.addEventListener("click", (event) => this.selectSuggestion(value, event));
    }
  }

  #onKey = (event) => {
    const action = {
      ArrowDown: () => this.#select(this.#selected + 1),
      ArrowUp: () => this.#select(this.#selected - 1),
      Enter: () => this.selectSuggestion(this.#values[this.#selected], event),
      Escape: () => this.close(),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
}
