import type { App } from "obsidian";
import type { Diff } from "../../../pkg/revenant.js";
import type { Item } from "../../core/transcript";
import { button } from "../notices";
import { noteLink } from "./links";

const LINE_TAGS: Record<string, "ins" | "del"> = { "+": "ins", "-": "del" };

export function drawLines(parent: HTMLElement, { title, lines }: Diff): void {
  if (lines.length === 0) return;
  const box = parent.createDiv({ cls: "revenant-diff", attr: { role: "group", "aria-label": title, tabindex: 0 } });
  for (const text of lines) box.createEl(LINE_TAGS[text.charAt(0)] ?? "div", { text });
}

export function sizeOf({ lines }: Diff): string {
  const count = (mark: string): number => lines.filter((line) => line.startsWith(mark)).length;
  return `Lines: ${count("+")} added, ${count("-")} removed`;
}

/** What one turn changed. A diff is drawn when it is first unfolded. */
export function drawChanges(app: App, card: HTMLElement, changes: Item<"changes">, undo: () => unknown): void {
  const { diffs, isUndone } = changes;
  card.addClass("revenant-chat-card", "revenant-changes");
  card.toggleClass("is-undone", isUndone);
  const header = card.createDiv("revenant-chat-card-header");
  const count = diffs.length === 1 ? "1 change" : `${diffs.length} changes`;
  header.createSpan({ cls: "revenant-label", text: isUndone ? `${count}, undone` : count });
  if (!isUndone) button(header, "Undo", undo).buttonEl.addClass("revenant-undo");
  for (const diff of diffs) {
    const details = card.createEl("details");
    details.createEl("summary", { text: diff.title });
    const unfold = (): void => {
      drawLines(details, diff);
      if (diff.path && !isUndone) noteLink(app, details, "Open", diff.path);
    };
    details.addEventListener("toggle", unfold, { once: true });
  }
}
