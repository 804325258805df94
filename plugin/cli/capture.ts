import { type Command, InvalidArgumentError } from "commander";
import type { CaptureCounts, CaptureReport, ListedCapture, Tally } from "../../pkg/revenant.js";
import { tell } from "./print";
import { settingOptions } from "./setting-flags";
import { type Options, occasionOf, open, print, subcommand } from "./subcommand";
import { UsageError } from "./usage-error";
import { isFolder } from "./walk";

interface AddFlags extends Options {
  context?: string;
  strength?: string;
}

interface ReportFlags extends Options {
  project?: string;
  page?: number;
}

const EXAMPLE = 'capture add ~/Notes "HP → BR [narrative]: Workshop stories give the pitch its proof"';

export function addCapture(program: Command): void {
  const capture = program
    .command("capture")
    .description("record how one project feeds another, and read it back")
    .addHelpText("after", `\n$PRAXIS_DIR stands in for a missing vault.\n\nExample:\n  revenant ${EXAMPLE}`);
  const add = { syntax: "add [vault] [line]", description: "record a bridge between two projects", example: EXAMPLE };
  subcommand(capture, add, settingOptions("all"))
    .usage('[options] [vault] "SOURCE → TARGET [archetype]: description"')
    .option("--context <text>", "what prompted it")
    .option("--strength <strength>", "active, potential or theoretical; otherwise read from the wording")
    .action((first: string | undefined, second: string | undefined, options: AddFlags) =>
      second === undefined ? runAdd(undefined, first, options) : runAdd(first, second, options),
    );

  const reader = (name: string, description: string, flags: string): Command => {
    const usage = { syntax: `${name} [vault]`, description, example: `capture ${name} ~/Notes ${flags}` };
    return subcommand(capture, usage, settingOptions("all")).option("--project <alias>", "only this project's bridges");
  };
  reader("list", "list the bridges, newest first, ten at a time", "--page 1")
    .option("--page <number>", "which ten to show", parsePage)
    .action(runList);
  reader("map", "print the map of projects as Mermaid", "> Map.md").action(runMap);
  reader("stats", "count the bridges of this week and of all time", "--json").action(runStats);
}

function parsePage(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Use a whole number from 1.");
  return Number(text);
}

function workspace(vault: string | undefined): string {
  const root = vault ?? process.env.PRAXIS_DIR;
  if (root) return root;
  throw new UsageError(
    '⚠️ Workspace root not set. Give the path of your vault, or set it once:\n  export PRAXIS_DIR="/path/to/your/vault"',
  );
}

async function runAdd(vault: string | undefined, line: string | undefined, options: AddFlags): Promise<void> {
  if (line === undefined || isFolder(line))
    throw new UsageError(`There is nothing to capture. For example:\n  revenant ${EXAMPLE}`);
  const core = await open(workspace(vault), options);
  const request = { line, context: options.context ?? "", strength: options.strength ?? "" };
  const captured = await core.run({ kind: "capture", occasion: occasionOf(options), request });
  const isHeldBack = (options.dryRun || options.showRequests) && captured.outcome === "written";
  print(options, captured, captured.message + (isHeldBack ? `\nDry run: ${captured.path} was not written.` : ""));
}

async function reportOn(vault: string | undefined, options: ReportFlags): Promise<CaptureReport> {
  const core = await open(workspace(vault), options);
  return core.run({ kind: "report-captures", today: occasionOf(options).today, project: options.project });
}

/** Unreadable files go to standard error, so that a map can be piped into a note. */
function printReport(options: Options, report: CaptureReport, result: object, text: string): void {
  const { project, unreadable, captures } = report;
  const none =
    unreadable.length > 0 ? "No bridge could be read." : `No bridges yet. For example:\n  revenant ${EXAMPLE}`;
  const nothing = project ? `No bridges for ${project} yet.` : none;
  print(options, { project: project ?? null, ...result, unreadable }, captures.length > 0 ? text : nothing);
  if (options.json) return;
  for (const { path, cause } of unreadable) tell(`Could not read ${path}: ${cause}`);
}

async function runList(vault: string | undefined, options: ReportFlags): Promise<void> {
  const report = await reportOn(vault, options);
  const [page, total] = [options.page ?? 1, report.captures.length];
  const pages = Math.max(1, Math.ceil(total / report.pageSize));
  if (page > pages) throw new UsageError(`There is no page ${page}. The last is ${pages}.`);
  const start = (page - 1) * report.pageSize;
  const captures = report.captures.slice(start, start + report.pageSize);
  const place = `${start + 1}–${start + captures.length} of ${total}.${page < pages ? ` Older: --page ${page + 1}` : ""}`;
  printReport(options, report, { total, page, pages, captures }, [...captures.map(captureText), place].join("\n\n"));
}

function captureText(capture: ListedCapture): string {
  const { date, emoji, source, target, archetype, strength, description, context } = capture;
  const arrow = capture.direction === "bidirectional" ? "↔" : "→";
  const heading = `${date ?? "undated"}  ${emoji} ${source} ${arrow} ${target} (${archetype}, ${strength})`;
  return [heading, description, context && `Context: ${context}`].filter(Boolean).join("\n").replace(/\r?\n/g, "\n  ");
}

async function runMap(vault: string | undefined, options: ReportFlags): Promise<void> {
  const report = await reportOn(vault, options);
  const { projects, edges, mermaid } = report.map;
  printReport(options, report, { projects, edges, mermaid }, mermaid.trimEnd());
}

async function runStats(vault: string | undefined, options: ReportFlags): Promise<void> {
  const report = await reportOn(vault, options);
  const { week, allTime } = report;
  const row = (recent: number | string, all: number | string, name = ""): string =>
    `${String(recent).padStart(9)}  ${String(all).padStart(8)}  ${name}`.trimEnd();
  const section = (title: string, of: (counts: CaptureCounts) => Tally[]): string[] => [
    `\nBy ${title}`,
    ...of(allTime).map(({ name, count }) => row(of(week).find((each) => each.name === name)?.count ?? 0, count, name)),
  ];
  const lines = [
    row("This week", "All time"),
    row(week.total, allTime.total, report.project ? `bridges of ${report.project}` : "bridges"),
    ...section("project", ({ projects }) => projects),
    ...section("archetype", ({ archetypes }) => archetypes),
    ...section("strength", ({ strengths }) => strengths),
  ];
  printReport(options, report, { week, allTime }, lines.join("\n"));
}
