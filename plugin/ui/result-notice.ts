import { Notice, Platform } from "obsidian";
import type { Summary } from "../../pkg/revenant.js";
import type { EntryPlace } from "./actions";
import type { CaptureOffer } from "./capture/save";
import { LINGER_MS, button } from "./notices";

interface NextSteps {
  reply: (place: EntryPlace) => Promise<void>;
  showOptions: (place: EntryPlace) => Promise<void>;
  undo?: () => Promise<void>;
  more?: () => Promise<void>;
  showHeld?: () => Promise<void>;
  capture?: CaptureOffer;
}

/** A notice and not a dialog, so that the entries themselves stay in view. On a phone it starts short, or it would cover them. */
export function showResult(
  summary: Summary,
  next: NextSteps,
  isShort = Platform.isPhone && summary.entries.length > 0,
): void {
  const content = createFragment();
  const result = content.createDiv("revenant-result");
  result.createEl("strong", {
    text: summary.outcome === "written" ? "Added to today's note" : "Already in today's note",
  });
  for (const entry of isShort ? [] : summary.entries) {
    const place = { path: summary.dailyNote, text: entry.markdown, line: 0 };
    const row = result.createDiv("revenant-result-entry");
    row.createSpan({ text: "topic" in entry ? entry.topic : "Bridge" });
    button(row, "Reply", () => next.reply(place));
    button(row, "Rate or mute", () => next.showOptions(place));
  }
  for (const text of isShort ? summary.remarks : [summary.message, ...summary.remarks])
    result.createDiv({ cls: "revenant-report", text });

  const buttons = result.createDiv("revenant-buttons");
  if (next.undo) button(buttons, "Undo", next.undo);
  if (isShort) {
    button(buttons, "Reply and more…", () => showResult(summary, next, false));
  } else {
    if (next.capture) button(buttons, "Capture", next.capture.accept);
    if (next.more) button(buttons, "More", next.more);
    if (next.showHeld && summary.report.held > 0) button(buttons, "Preview held topics", next.showHeld);
  }
  new Notice(content, LINGER_MS);
}
