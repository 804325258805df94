import { ButtonComponent, setIcon } from "obsidian";

export function icon(parent: HTMLElement, name: string): void {
  setIcon(parent.createSpan({ cls: "revenant-icon", attr: { "aria-hidden": "true" } }), name);
}

/** A real button, since Obsidian's own icon buttons cannot be reached by keyboard. Its label is its tooltip. */
export function iconButton(parent: HTMLElement, name: string, label: string, onClick: () => void): HTMLButtonElement {
  const button = parent.createEl("button", { cls: "clickable-icon", attr: { "aria-label": label } });
  setIcon(button, name);
  button.addEventListener("click", onClick);
  return button;
}

/** For a button whose place another may take at once, so that a double click would press both. */
export function singleClickButton(parent: HTMLElement, label: string, onClick: () => void): ButtonComponent {
  return new ButtonComponent(parent).setButtonText(label).onClick(({ detail }) => {
    if (detail <= 1) onClick();
  });
}
