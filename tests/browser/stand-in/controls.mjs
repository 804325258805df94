class Control {
  /** The app's controls have this too, so one that is returned to a promise never settles. */
  then(callback) {
    callback(this);
    return this;
  }
}

export class ButtonComponent extends Control {
  constructor(parent) {
    super();
    this.buttonEl = parent.createEl("button");
  }

  setButtonText(text) {
    this.buttonEl.setText(text);
    return this;
  }

  setCta() {
    this.buttonEl.addClass("mod-cta");
    return this;
  }

  setDisabled(isDisabled) {
    this.buttonEl.disabled = isDisabled;
    return this;
  }

  onClick(callback) {
    this.buttonEl.addEventListener("click", callback);
    return this;
  }
}

/** A text box, text area, dropdown or toggle. */
export class Field extends Control {
  #element;
  #property;

  constructor(element) {
    super();
    this.#element = element;
    this.#property = element.type === "checkbox" ? "checked" : "value";
  }

  get selectEl() {
    return this.#element;
  }

  setPlaceholder(text) {
    this.#element.placeholder = text;
    return this;
  }

  addOption(value, text) {
    return this.addOptions({ [value]: text });
  }

  addOptions(options) {
    for (const [value, text] of Object.entries(options)) this.#element.createEl("option", { text, attr: { value } });
    return this;
  }

  setValue(value) {
    this.#element[this.#property] = value;
    return this;
  }

  onChange(callback) {
    this.#element.addEventListener("input", () => callback(this.#element[this.#property]));
    return this;
  }
}

export class Setting extends Control {
  constructor(parent) {
    super();
    this.settingEl = parent.createDiv("setting-item");
    this.infoEl = this.settingEl.createDiv("setting-item-info");
    this.nameEl = this.infoEl.createDiv("setting-item-name");
    this.descEl = this.infoEl.createDiv("setting-item-description");
    this.controlEl = this.settingEl.createDiv("setting-item-control");
  }

  setName(name) {
    this.nameEl.setText(name);
    return this;
  }

  setDesc(description) {
    this.descEl.setText(description);
    return this;
  }

  setHeading() {
    this.settingEl.addClass("setting-item-heading");
    return this;
  }

  addText(build) {
    return this.#add(build, "input", { type: "text" });
  }

  addTextArea(build) {
    return this.#add(build, "textarea");
  }

  addDropdown(build) {
    return this.#add(build, "select");
  }

  addToggle(build) {
    return this.#add(build, "input", { type: "checkbox" });
  }

  addButton(build) {
    build(new ButtonComponent(this.controlEl));
    return this;
  }

  addComponent(build) {
    build(this.controlEl);
    return this;
  }

  #add(build, tag, attr) {
    build(new Field(this.controlEl.createEl(tag, { attr })));
    return this;
  }
}
