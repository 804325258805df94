import type { AskAnswer, CheckedQuotation, Diff, PlanStep } from "../../../pkg/revenant.js";
import { inLatestTurn } from "../../core/transcript";
import { requestsText } from "../print";

/** One turn, as `--json` prints it. */
export interface TurnResult extends Omit<AskAnswer, "transcript"> {
  conversation: string | null;
  reply: string;
  quotations: CheckedQuotation[];
  actions: { label: string; failed: boolean }[];
  plan: PlanStep[];
  changes: Diff[];
}

export function resultOf({ transcript, ...answer }: AskAnswer): TurnResult {
  const replies = inLatestTurn(transcript, "reply").map(({ reply }) => reply);
  return {
    ...answer,
    conversation: transcript.path ?? null,
    reply: replies.map(({ markdown }) => markdown).join("\n\n"),
    quotations: replies.flatMap(({ quotations }) => quotations),
    actions: inLatestTurn(transcript, "action").map(({ label, failed }) => ({ label, failed })),
    plan: inLatestTurn(transcript, "plan").flatMap(({ steps }) => steps),
    changes: inLatestTurn(transcript, "changes").flatMap(({ diffs }) => diffs),
  };
}

export function resultText({ outcome, message, reply, quotations, changes, hits, unsent }: TurnResult): string {
  if (outcome === "unsent") return requestsText(unsent);
  const found = hits.map(({ path, line, snippet }) => `${path}:${line + 1}: ${snippet}`).join("\n");
  if (outcome === "no-model") return `${message}\nOr give --model-url and --model.\n\n${found || "No note matches."}`;
  const listed = changes.length > 0 && ["Changes:", ...changes.flatMap(changeLines)].join("\n");
  const cautions = quotations.flatMap(({ text, source, caution }) =>
    caution ? [`"${text}" is from ${source}, ${caution}.`] : [],
  );
  return [reply, cautions.join("\n"), found, listed].filter(Boolean).join("\n\n");
}

function changeLines({ title, lines, isMemory }: Diff): string[] {
  return [`  ${title}`, ...(isMemory ? lines.map((line) => `    ${line}`) : [])];
}
