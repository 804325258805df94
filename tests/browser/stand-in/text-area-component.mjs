import { Field } from "./controls.mjs";

export class TextAreaComponent extends Field {
  constructor(parent) {
    const area = parent.createEl("textarea");
    super(area);
    this.inputEl = area;
  }
}
