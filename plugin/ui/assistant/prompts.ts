import type { Approval, Question } from "../../../pkg/revenant.js";
import { singleClickButton as button } from "./controls";
import { drawLines, sizeOf } from "./diffs";
import { isSubmit } from "./keys";

export function askApproval(card: HTMLElement, approval: Approval, cancel: AbortSignal): Promise<boolean> {
  const { action, reasons, diffs } = approval;
  card.setAttribute("aria-label", "Approval");
  card.createDiv({ cls: "revenant-label", text: "Needs your approval" });
  card.createDiv({ cls: "revenant-prompt-title", text: action });
  const list = card.createEl("ul", "revenant-reasons");
  for (const text of reasons) list.createEl("li", { text });
  for (const diff of diffs) {
    if (diff.title !== action) card.createDiv({ cls: "revenant-label", text: diff.title });
    drawLines(card, diff);
    // A phone shows no scroll bar to tell that there is more.
    if (diff.lines.length > 0) card.createDiv({ cls: "revenant-muted", text: sizeOf(diff) });
  }
  return new Promise((resolve) => {
    const buttons = card.createDiv("revenant-buttons");
    button(buttons, "Approve", () => resolve(true)).setCta();
    button(buttons, "Decline", () => resolve(false));
    cancel.addEventListener("abort", () => resolve(false));
  });
}

/** `keep` is handed an answer that was typed and not given. */
export async function askQuestion(
  card: HTMLElement,
  { text, options }: Question,
  cancel: AbortSignal,
  keep: (text: string) => void,
): Promise<string | undefined> {
  card.setAttribute("aria-label", "Question");
  card.createDiv({ cls: "revenant-prompt-title", text, attr: { dir: "auto" } });
  const choices = card.createDiv("revenant-choices");
  const row = card.createDiv("revenant-own-answer");
  const placeholder = options.length > 0 ? "Or in your own words" : "Your answer";
  const field = row.createEl("textarea", { attr: { rows: 1, dir: "auto", placeholder, "aria-label": "Your answer" } });
  const answer = await new Promise<string | undefined>((resolve) => {
    const giveTyped = (): void => {
      if (field.value.trim()) resolve(field.value);
    };
    for (const option of options) button(choices, option, () => resolve(option));
    button(row, "Answer", giveTyped);
    field.addEventListener("keydown", (event) => {
      if (!isSubmit(event)) return;
      event.preventDefault();
      giveTyped();
    });
    cancel.addEventListener("abort", () => resolve(undefined));
  });
  if (answer !== field.value) keep(field.value);
  return answer;
}
