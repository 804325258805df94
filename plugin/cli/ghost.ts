import type { Command } from "commander";
import { requestsText, summaryText, tellOfRequest, withFlags } from "./print";
import { settingOptions } from "./setting-flags";
import { type Options, insideVault, occasionOf, open, print, subcommand } from "./subcommand";
import { UsageError } from "./usage-error";

interface GhostFlags extends Options {
  note?: string;
  more?: boolean;
  bridge?: boolean;
}

export function addGhostAndBridge(program: Command): void {
  const ghost = {
    syntax: "ghost <vault>",
    description: "add past-you's reactions to today's note",
    example: "ghost ~/Notes --min-age 3m --dry-run",
  };
  subcommand(program, ghost, settingOptions("all", "ghost", "bridge"))
    .option("--note <path>", "react to this one note, whatever its kind or date")
    .option("--more", "a full set of new entries, even if today's note has some")
    .option("--bridge", "write the day's bridge instead")
    .action(runGhost);
  const bridge = {
    syntax: "bridge <vault>",
    description: "add the day's analogy to today's note",
    example: "bridge ~/Notes --technical-tag programming",
  };
  subcommand(program, bridge, settingOptions("all", "ghost", "bridge")).action((vault: string, options: Options) =>
    runGhost(vault, { ...options, bridge: true }),
  );
}

async function runGhost(vault: string, options: GhostFlags): Promise<void> {
  if (options.bridge && (options.note !== undefined || options.more))
    throw new UsageError("--note and --more do not go with --bridge.");
  const core = await open(vault, options);
  const occasion = occasionOf(options);
  const note = options.note === undefined ? undefined : insideVault(vault, options.note);
  const summary = await core.run(
    options.bridge
      ? { kind: "bridge", occasion }
      : { kind: "ghost", occasion, options: { note, more: options.more ?? false } },
    { onRequest: tellOfRequest },
  );
  const flagged = withFlags(summary, await core.settings());
  const requests = summary.model ? requestsText(summary.model.unsent) : "Nothing would be sent.";
  print(options, flagged, options.showRequests ? requests : summaryText(flagged, options.dryRun ?? false));
}
