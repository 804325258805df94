/** A caption, with room below it for the control that it names. */
export function labelled(parent: HTMLElement, text: string): HTMLElement {
  const field = parent.createEl("label", "revenant-field");
  field.createSpan({ cls: "revenant-label", text });
  return field;
}
