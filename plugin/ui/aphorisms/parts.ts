import { labelled } from "../labelled";

interface Quote {
  text: string;
  author: string;
  marks: string[];
}

/** The one way in which a quote is shown, so that its marks are never left off. */
export function drawQuote(parent: HTMLElement, { text, author, marks }: Quote, ...details: string[]): void {
  parent.createDiv({ cls: "revenant-aphorism-text", text: `“${text}”`, attr: { dir: "auto" } });
  const credit = parent.createDiv("revenant-aphorism-credit");
  credit.createSpan({ text: `— ${author || "Unknown"}` });
  for (const mark of marks) credit.createSpan({ cls: "revenant-aphorism-mark", text: mark });
  for (const detail of details.filter(Boolean)) muted(parent, detail);
}

export function muted(parent: HTMLElement, text: string): void {
  parent.createDiv({ cls: "revenant-muted", text, attr: { dir: "auto" } });
}

export function textField(parent: HTMLElement, label: string, placeholder: string, value = ""): HTMLInputElement {
  const input = labelled(parent, label).createEl("input", { attr: { type: "text", placeholder } });
  input.value = value;
  return input;
}

export function textArea(parent: HTMLElement, label: string, value = ""): HTMLTextAreaElement {
  const area = labelled(parent, label).createEl("textarea", { attr: { rows: 3, dir: "auto" } });
  area.value = value;
  return area;
}

/** `label` is its text, or draws it. */
export function tickBox(parent: HTMLElement, label: string | ((place: HTMLElement) => void)): HTMLInputElement {
  const row = parent.createEl("label", "revenant-aphorism-tick");
  const box = row.createEl("input", { attr: { type: "checkbox" } });
  if (typeof label === "string") row.createSpan({ text: label });
  else label(row.createDiv("revenant-aphorism-body"));
  return box;
}
