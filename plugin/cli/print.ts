import type {
  Group,
  NoteInspection,
  Request,
  Settings,
  Suggestion,
  Summary,
  VaultInspection,
} from "../../pkg/revenant.js";
import { flagsFor } from "./setting-flags";

const EXAMPLES_PER_GROUP = 3;
const GROUPS_SHOWN = 12;
const BARS = " ▁▂▃▄▅▆▇█";

/** Notes and their names can hold escape sequences, which a terminal would obey. */
export function forTerminal(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "�");
}

/** To standard error, which holds all but the result. */
export function tell(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${forTerminal(line)}\n`);
}

export function tellOfRequest(count: number): void {
  tell(`Waiting for the model (request ${count})…`);
}

type FlaggedSuggestion = Suggestion & { flags: string };
type WithFlags<T> = Omit<T, "suggestions"> & { suggestions: FlaggedSuggestion[] };

export function withFlags<T extends { suggestions: Suggestion[] }>(result: T, settings: Settings): WithFlags<T> {
  const suggestions = result.suggestions.map((each) => ({ ...each, flags: flagsFor(each.changes, settings) }));
  return { ...result, suggestions };
}

export function summaryText(summary: WithFlags<Summary>, dryRun: boolean): string {
  const entries = summary.entries.map(({ markdown }) => `${markdown}\n`);
  const place = entries.length > 0 ? [`${dryRun ? "Would add" : "Added"} to ${summary.dailyNote}:\n`] : [];
  const held = summary.report.held > 0 ? ["To include what was held back: --include-painful"] : [];
  return [
    ...place,
    ...entries,
    summary.message,
    ...suggestionLines(summary.suggestions),
    ...summary.remarks,
    ...held,
  ].join("\n");
}

function suggestionLines(suggestions: FlaggedSuggestion[]): string[] {
  return suggestions.map(({ label, flags }) => `${label}: ${flags}`);
}

export function requestsText(requests: Request[]): string {
  return requests.map(({ url, body }) => `POST ${url}\n${body}`).join("\n\n");
}

export function vaultText(vault: WithFlags<VaultInspection>): string {
  const kinds = Object.entries(vault.kinds).map(([kind, count]) => `${count} ${kind}`);
  const sections = [
    [
      `${vault.notes} notes. Your own writing: ${kinds.join(", ")}.`,
      `${vault.usable} are usable: ${vault.current} current (${vault.windowStart} to ${vault.today}), ${vault.past} past (before ${vault.pastBefore}).`,
      `Today's note: ${[vault.dailyFolder, vault.dailyFormat].filter(Boolean).join("/")}.md`,
    ],
    timelineLines(vault),
    groupLines("Excluded", vault.excluded),
    groupLines("Skipped", vault.skipped),
    groupLines("Not quoted, because", vault.withoutKind),
    groupLines(
      "Read line by line",
      vault.recovered.length > 0 ? [{ reason: "frontmatter that is not valid YAML", paths: vault.recovered }] : [],
    ),
    vault.warnings,
    suggestionLines(vault.suggestions),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** A year a row and a month a column, with marks under the minimum age and the window. */
function timelineLines({ timeline, pastBefore, windowStart }: VaultInspection): string[] {
  if (timeline.length === 0) return [];
  const totals = new Map(timeline.map(({ month, past, between, current }) => [month, past + between + current]));
  const most = Math.max(1, ...totals.values());
  const years = [...new Set(timeline.map(({ month }) => month.slice(0, 4)))];
  const rows = years.flatMap((year) => {
    const months = Array.from({ length: 12 }, (_, index) => `${year}-${String(index + 1).padStart(2, "0")}`);
    const counts = months.map((month) => totals.get(month) ?? 0);
    const bars = counts.map((count) => BARS.charAt(Math.ceil((count / most) * 8)).repeat(2));
    const mark = (month: string): string =>
      totals.has(month) && month >= windowStart.slice(0, 7) ? "══" : pastBefore.startsWith(month) ? "^ " : "  ";
    const marks = `     ${months.map(mark).join(" ")}`.trimEnd();
    return [`${year} ${bars.join(" ")}  ${counts.reduce((sum, count) => sum + count)}`, ...(marks ? [marks] : [])];
  });
  return [
    "Usable notes by month (^ minimum age, ══ current window)",
    "     J  F  M  A  M  J  J  A  S  O  N  D",
    ...rows,
  ];
}

function groupLines(title: string, groups: Group[]): string[] {
  const lines = groups
    .slice(0, GROUPS_SHOWN)
    .flatMap(({ reason, paths }) => [
      `${String(paths.length).padStart(7)}  ${reason}`,
      ...paths.slice(0, EXAMPLES_PER_GROUP).map((path) => `           ${path}`),
    ]);
  const more =
    groups.length > GROUPS_SHOWN
      ? [`         and ${groups.length - GROUPS_SHOWN} more reasons; --json lists every note`]
      : [];
  return lines.length > 0 ? [title, ...lines, ...more] : [];
}

export function noteText(note: NoteInspection): string {
  const facts = {
    kind: note.kind,
    date: note.date,
    tags: note.tags.join(", "),
    links: note.links.join(", "),
    topics: note.topics.join(", "),
  };
  return [
    note.path,
    ...note.explanation,
    "",
    ...Object.entries(facts).map(([name, value]) => `${name.padEnd(9)}${value || "none"}`),
    `quotable ${note.quotable.length === 0 ? "nothing" : note.quotable.join("\n         ")}`,
  ].join("\n");
}
