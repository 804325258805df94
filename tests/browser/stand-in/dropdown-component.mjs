import { Field } from "./controls.mjs";

export class DropdownComponent extends Field {
  constructor(parent) {
    super(parent.createEl("select", "dropdown"));
  }
}
