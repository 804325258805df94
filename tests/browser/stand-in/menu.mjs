export class Menu {
  #element = createDiv({ cls: "menu", attr: { role: "menu" } });

  addItem(build) {
    const row = this.#element.createDiv({ cls: "menu-item", attr: { role: "menuitem" } });
    const item = {
      setTitle: (title) => (row.setText(title), item),
      setIcon: () => item,
      onClick: (callback) => (row.addEventListener("click", callback), item),
    };
    build(item);
    return this;
  }

  showAtMouseEvent({ clientX, clientY }) {
    this.#element.setCssProps({ left: `${clientX}px`, top: `${clientY}px` });
    document.body.append(this.#element);
    document.addEventListener("click", () => this.#element.remove(), { once: true });
  }
}
