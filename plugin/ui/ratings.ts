import type { Suggestion } from "../../pkg/revenant.js";
import { button } from "./notices";

const EFFECTS: Record<string, string> = {
  notMyWords: "This paragraph will never be quoted as yours",
  dullQuotes: "This quote will not return, and its topic will return less",
  dullTopics: "This topic will return less",
  settledTopics: "This topic will not return",
};

/** "Not my words", "Dull" and "Settled", each with what it does. */
export function drawRatings(
  parent: HTMLElement,
  feedback: Suggestion[],
  rate: (suggestion: Suggestion, effect: string) => Promise<void>,
): void {
  const ratings = parent.createDiv("revenant-ratings");
  for (const suggestion of feedback) {
    const effect = EFFECTS[suggestion.changes[0]?.key ?? ""] ?? "Saved";
    button(ratings, suggestion.label, () => rate(suggestion, effect));
    ratings.createDiv({ cls: "revenant-muted", text: `${effect}.` });
  }
}
