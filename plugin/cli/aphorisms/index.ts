import type { Command } from "commander";
import type { AphorismAction, AphorismAnswer, AphorismFields, AphorismOutcome } from "../../../pkg/revenant.js";
import { requestsText, tell } from "../print";
import { collect, settingOptions } from "../setting-flags";
import { type Options, insideVault, occasionOf, open, print, subcommand } from "../subcommand";
import { UsageError } from "../usage-error";
import { answerText } from "./text";

interface Flags extends Options {
  note?: string;
  edition?: string;
  use?: string;
  quote?: string;
  run?: number;
  placement?: string;
  text?: string;
  author?: string;
  source?: string;
  theme?: string[];
  category?: string[];
  context?: string;
  disputed?: boolean;
  approveCategory?: boolean;
  force?: boolean;
  words?: string;
  thinker?: string;
  keep?: string[];
  pending?: boolean;
  repair?: boolean;
  create?: boolean;
}

/** `rest` is what follows the vault, which may stand in for the action's main flag. */
type Request = (flags: Flags, rest: string | undefined, vault: string) => AphorismAction;

const WHICH = "its number in the collection, or some of its words";
const FORCE = "To do so: --force";
/** These are wrong usage. A duplicate is not, since the quote is there. */
const REFUSALS: Partial<Record<AphorismOutcome, string>> = {
  "not-in-source": FORCE,
  "needs-approval": "To do so: --approve-category",
};

export function addAphorisms(program: Command): void {
  const group = program.command("aphorisms").description("find a fitting quote for a draft, and keep the collection");
  group.addHelpText("after", "\nExample:\n  revenant aphorisms find ~/Notes --theme patience");
  const add = (syntax: string, description: string, example: string, request: Request): Command => {
    const name = syntax.split(" ")[0] ?? "";
    const usage = { syntax, description, example: `aphorisms ${name} ~/Notes ${example}`.trimEnd() };
    const asksWikiquote = ["add", "edit", "research"].includes(name);
    const settings = [...settingOptions("all", "aphorisms"), ...(asksWikiquote ? settingOptions("wikiquote") : [])];
    const command = subcommand(group, usage, settings);
    return command.action((vault: string) => {
      const flags = command.opts<Flags>();
      return run(vault, flags, request(flags, command.args.slice(1).join(" ") || undefined, vault));
    });
  };

  add("find <vault>", "recommend quotes, and record them as pending", '--note "Issue 12.md"', (flags, _, vault) => ({
    kind: "find",
    note: flags.note && insideVault(vault, flags.note),
    theme: flags.theme?.join(", "),
    edition: flags.edition,
    usage: flags.use,
  }))
    .option("--note <path>", "the draft")
    .option("--theme <text>", "a theme in words, in place of a draft", collect)
    .option("--edition <title>", "the run's title; by default the note's name or the theme")
    .option("--use <text>", "where the quote will stand; by default as the preferences say");

  add("select <vault> [quote]", "record a run's pick, and free the rest", "--quote 2", (flags, rest) => ({
    kind: "select",
    quote: required(flags.quote ?? rest, "--quote"),
    run: flags.run,
    edition: flags.edition,
    placement: flags.placement,
  }))
    .option("--quote <which>", 'its place in the run, its author, some of its words, or "none"')
    .option("--run <number>", "the run, if not the latest pending one", runNumber)
    .option("--edition <title>", "the run, by its title")
    .option("--placement <text>", "where the quote stands");

  withFields(
    add(
      "add <vault> [text]",
      "add a quote",
      '--text "Well begun is half done." --author Aristotle --source Politics --category "Risk & Action"',
      (flags, rest) => ({
        kind: "add",
        ...fieldsOf(flags),
        text: required(flags.text ?? flags.quote ?? rest, "--text"),
      }),
    ).option("--quote <words>", "the same as --text"),
  );

  withFields(
    add("edit <vault> [quote]", "change an entry", '--quote "well begun" --theme starting', (flags, rest) => ({
      kind: "edit",
      quote: required(flags.quote ?? rest, "--quote"),
      fields: fieldsOf(flags),
    })).option("--quote <which>", WHICH),
  );

  add("remove <vault> [quote]", "remove an entry", '--quote "well begun"', (flags, rest) => ({
    kind: "remove",
    quote: required(flags.quote ?? rest, "--quote"),
  })).option("--quote <which>", WHICH);

  add("search <vault> [words...]", "list entries, the best match first", "--author Seneca", (flags, rest) => ({
    kind: "search",
    words: flags.words ?? rest,
    theme: flags.theme?.join(", "),
    author: flags.author,
  }))
    .option("--words <text>", "words anywhere in the entry")
    .option("--theme <text>", "a category or theme", collect)
    .option("--author <name>", "the author, or part of the name")
    .option("--pending", "list the runs that await their pick instead");

  add("research <vault> [thinker...]", "gather a thinker's quotes", "--thinker Seneca", (flags, rest) => ({
    kind: "research",
    thinker: required(flags.thinker ?? flags.author ?? rest, "--thinker"),
    keep: (flags.keep ?? []).flatMap((value) => (/^[\d,\s]+$/.test(value) ? (value.match(/\d+/g) ?? []) : [value])),
  }))
    .option("--thinker <name>", "whom to research")
    .option("--author <name>", "the same as --thinker")
    .option("--keep <which>", "add these candidates: numbers such as 1,3, or one's whole text (repeatable)", collect);

  add("check <vault>", "report problems by line; exits 1 if there are any", "--repair", (flags) => ({
    kind: "check",
    repair: flags.repair ?? false,
  })).option("--repair", "bring the theme index in step");

  add("path <vault>", "show where the collection is read from", "", (flags) => ({
    kind: "path",
    create: flags.create ?? false,
  })).option("--create", "copy the starter and the default preferences into the vault, if they are missing");
}

function withFields(command: Command): void {
  command
    .option("--text <words>", "the quote")
    .option("--author <name>", "who said it")
    .option("--source <work>", "the work, or a note that holds the words")
    .option("--category <name>", "a heading of the theme index (repeatable)", collect)
    .option("--theme <word>", "a free theme word (repeatable); in an edit, they replace the old ones", collect)
    .option("--context <text>", "background")
    .option("--disputed", "the attribution is contested")
    .option("--approve-category", "approve a new --category, and add it to the preferences")
    .option("--force", "save in spite of a near-duplicate, or of a source note that does not bear the entry out");
}

function fieldsOf(flags: Flags): AphorismFields {
  const { text, author, source, context, disputed, force } = flags;
  return {
    text,
    author,
    source,
    context,
    disputed,
    force,
    categories: flags.category,
    themes: flags.theme,
    approve: flags.approveCategory,
  };
}

function runNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new UsageError("--run takes a number. For a title, use --edition.");
  return Number(text);
}

function required(value: string | undefined, flag: string): string {
  if (value === undefined) throw new UsageError(`${flag} is missing. See --help for an example.`);
  return value;
}

async function run(vault: string, flags: Flags, action: AphorismAction): Promise<void> {
  const core = await open(vault, flags);
  const service = action.kind === "find" ? "the model" : "Wikiquote";
  const answer: AphorismAnswer = await core.run(
    { kind: "aphorisms", occasion: occasionOf(flags), action },
    { onRequest: () => tell(`Waiting for ${service}…`) },
  );
  const remedy = REFUSALS[answer.outcome];
  if (remedy) {
    const known = answer.outcome === "needs-approval" ? `\nThe categories are: ${answer.categories.join("; ")}.` : "";
    throw new UsageError(`${answer.message} ${remedy}${known}`);
  }
  const { allowWikiquote } = await core.settings();
  const hints = [
    answer.outcome === "near-duplicate" && FORCE,
    answer.candidates.length > 0 && "To add some of them: --keep 1,3",
    action.kind === "research" && !allowWikiquote && "To send this name to Wikiquote too: --wikiquote",
    action.kind === "find" &&
      answer.outcome === "done" &&
      !flags.dryRun &&
      "To record your pick: aphorisms select <vault> --quote 1",
    action.kind === "path" && !action.create && answer.remarks.length > 0 && "To make it a note: --create",
    answer.problems.some(({ isRepairable }) => isRepairable) && "To mend the index: aphorisms check <vault> --repair",
    flags.dryRun && "Dry run: nothing was written.",
  ].filter((hint) => typeof hint === "string");
  const requests = requestsText(answer.unsent);
  const text = [answerText(answer, flags.pending ? "pending" : action.kind), ...hints].join("\n");
  print(flags, answer, flags.showRequests ? requests || "Nothing would be sent to a model." : text);
  if (action.kind === "check" && answer.problems.length > 0) process.exitCode = 1;
}
