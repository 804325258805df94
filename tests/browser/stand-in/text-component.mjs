import { Field } from "./controls.mjs";

export class TextComponent extends Field {
  constructor(parent) {
    const input = parent.createEl("input", { attr: { type: "text" } });
    super(input);
    this.inputEl = input;
  }
}
