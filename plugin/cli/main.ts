import { Command, CommanderError, InvalidArgumentError, type Option } from "commander";
import manifest from "../../manifest.json";
import { type Options, runGhost, runInspect, runInstall } from "./commands";
import { forTerminal } from "./print";
import { inFlagTerms, settingOptions } from "./setting-flags";
import { codeOf, inPlainWords } from "./system-error";

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

const program = new Command("revenant").description(manifest.description).version(manifest.version).exitOverride();

function subcommand(name: string, description: string, example: string, settings: Option[]): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("<vault>", "the vault's folder")
    .option("--today <YYYY-MM-DD>", "the day to run as")
    .option("--seed <number>", "makes the random choices repeatable", parseSeed)
    .option("--dry-run", "show the result and write nothing")
    .option("--show-requests", "print what would go to the model; send and write nothing")
    .option("--json", "print one JSON object")
    .option("--config-dir <name>", "Obsidian's config folder, if it is not found")
    .addHelpText("after", `\nExample:\n  revenant ${name} ${example}`);
  for (const option of settings) command.addOption(option);
  return command;
}

function parseSeed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) >= 2 ** 32)
    throw new InvalidArgumentError("Use a whole number from 0 to 4294967295.");
  return Number(text);
}

const everySetting = (): Option[] => settingOptions("all", "ghost", "bridge");

subcommand("ghost", "add past-you's reactions to today's note", "~/Notes --min-age 3m --dry-run", everySetting())
  .option("--note <path>", "react to this one note, whatever its kind or date")
  .option("--more", "a full set of new entries, even if today's note has some")
  .option("--bridge", "write the day's bridge instead")
  .action(runGhost);
subcommand(
  "bridge",
  "add the day's analogy to today's note",
  "~/Notes --technical-tag programming",
  everySetting(),
).action((vault: string, options: Options) => runGhost(vault, { ...options, bridge: true }));
subcommand(
  "inspect",
  "show how the vault, or one note, is read, and why",
  "~/Notes Journal/2025-01-14.md",
  settingOptions("all"),
)
  .argument("[path]", "a note")
  .action(runInspect);
subcommand(
  "install",
  "put the plugin into a vault",
  "~/Notes",
  settingOptions("all").map((option) => option.hideHelp()),
).action(runInstall);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    return;
  }
  process.stderr.write(`${forTerminal(inFlagTerms(inPlainWords(error)))}\n`);
  process.exitCode = error instanceof Error && error.name === "UsageError" ? EXIT_USAGE : EXIT_FAILED;
});
