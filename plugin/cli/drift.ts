import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { DriftOptions } from "../../pkg/revenant.js";
import { MountingHost } from "./mounting-host";
import { requestsText, tell, tellOfRequest } from "./print";
import { settingOptions } from "./setting-flags";
import { type Options, insideVault, occasionOf, open, print, subcommand } from "./subcommand";
import { UsageError } from "./usage-error";
import { pathWithin } from "./walk";

type DriftFlags = Options & DriftOptions & { target: string };

export function addDrift(program: Command): void {
  const drift = {
    syntax: "drift <vault>",
    description: "print a noisy sample of past conversations around a note",
    example: "drift ~/Notes --target Skills/Slides/SKILL.md --cycle 2 --conversations ~/Downloads/export",
  };
  subcommand(program, drift, settingOptions("all", "drift"))
    .requiredOption("--target <path>", "the note to drift around")
    .option("--cycle <number>", "from 1; later cycles reach further back and further afield", parseNumber)
    .option("--depth <number>", "how many conversations to sample, from 1 to 100", parseNumber)
    .option("--recency-bias <0..1>", "the share drawn by recency; the rest is searched for", parseNumber)
    .option("--randomness <0..1>", "how far searches stray from the target", parseNumber)
    .option("--conversations <path>", "a folder or file of transcripts or exports, in the vault or outside it")
    .action(runDrift);
}

/** The core knows each range. */
function parseNumber(text: string): number {
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError("Use a number, such as 2 or 0.5.");
  return Number(text);
}

async function runDrift(vault: string, flags: DriftFlags): Promise<void> {
  const { cycle, depth, recencyBias, randomness } = flags;
  const { conversations, host } = locate(vault, flags);
  const core = await open(vault, flags, host);
  const options = { target: insideVault(vault, flags.target), cycle, depth, recencyBias, randomness, conversations };
  const { yaml, ...drift } = await core.run(
    { kind: "drift", occasion: occasionOf(flags), options },
    { onRequest: tellOfRequest },
  );
  tell(...drift.remarks);
  if (flags.dryRun) tell("Nothing was written. Drift only ever prints.");
  const requests = requestsText(drift.unsent) || "Nothing would be sent.";
  print(flags, drift, flags.showRequests ? requests : yaml);
}

/** What lies in the vault is read under its path there, however it was named, so that the vault's rules hold for it. */
function locate(vault: string, flags: DriftFlags): { conversations?: string; host?: MountingHost } {
  const typed = flags.conversations;
  if (typed === undefined || !existsSync(vault)) return {};
  const path = [resolve(vault, typed), resolve(typed)].find((path) => typed !== "" && existsSync(path));
  if (!path) throw new UsageError(`--conversations: there is no file or folder at "${typed}".`);
  const [root, real] = [realpathSync(vault), realpathSync(path)];
  const inside = pathWithin(root, real) ?? pathWithin(resolve(vault), path);
  if (inside !== undefined) return { conversations: inside || "." };
  const host = new MountingHost(vault, flags.configDir, real);
  return { conversations: host.mounted, host };
}
