import type { Aphorism, AphorismAction, AphorismAnswer, PendingRun, ResearchCandidate } from "../../../pkg/revenant.js";

type Subject = AphorismAction["kind"] | "pending";

export function answerText(answer: AphorismAnswer, subject: Subject): string {
  if (subject === "pending") return answer.pending.map(runText).join("\n\n") || "No run awaits its pick.";
  // A find is numbered as `select` counts, and the rest as `edit` and `remove` do.
  const quoteText = (quote: Aphorism, index: number): string =>
    subject === "select"
      ? quote.insertion + quote.marks.map((mark) => `[${mark}]\n`).join("")
      : `${item(subject === "find" ? index + 1 : quote.number, quote, details(quote))}\n`;
  return [
    ...answer.quotes.map(quoteText),
    ...answer.candidates.map((candidate, index) => `${item(index + 1, candidate, [origin(candidate)])}\n`),
    answer.message,
    ...answer.problems.map(({ line, message }) => `${answer.path}:${line}: ${message}`),
    ...answer.remarks,
  ].join("\n");
}

function item(number: number, { text, author, marks }: Aphorism | ResearchCandidate, more: string[] = []): string {
  const credit = [`— ${author || "Unknown"}`, ...marks.map((mark) => `[${mark}]`)].join(" ");
  return [`${number}. "${text}"`, credit, ...more].filter(Boolean).join("\n   ");
}

function details({ context, themes, scores, reason }: Aphorism): string[] {
  if (!scores) return [context, themes.join(", ")];
  const { total, ...parts } = scores;
  const figures = Object.entries(parts).map(([name, score]) => `${name} ${score}`);
  return [context, reason ?? "", `Score ${total}: ${figures.join(", ")}`];
}

function origin({ path, source }: ResearchCandidate): string {
  return path ?? ["Wikiquote", source].filter(Boolean).join(": ");
}

function runText({ number, date, edition, quotes }: PendingRun): string {
  const items = quotes.map((quote, index) => item(index + 1, quote));
  return [`Run ${number} · ${date ?? "no date"} · ${edition}`, ...items].join("\n");
}
