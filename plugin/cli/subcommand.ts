import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { type Command, InvalidArgumentError, type Option } from "commander";
import type { Occasion } from "../../pkg/revenant.js";
import { Core } from "../core/core";
import { localToday } from "../core/dates";
import { FolderHost } from "./folder-host";
import { forTerminal } from "./print";
import { changesFrom } from "./setting-flags";
import { UsageError } from "./usage-error";
import { isFolder, pathWithin } from "./walk";

/** The flags that every subcommand has. */
export interface Options extends Record<string, unknown> {
  today?: string;
  seed?: number;
  dryRun?: boolean;
  showRequests?: boolean;
  json?: boolean;
  configDir?: string;
  own?: string[];
}

interface Usage {
  /** Its name and arguments, such as "inspect <vault> [path]". */
  syntax: string;
  description: string;
  /** What follows "revenant". */
  example: string;
}

export function subcommand(parent: Command, { syntax, description, example }: Usage, settings: Option[]): Command {
  const command = parent
    .command(syntax)
    .description(description)
    .option("--today <YYYY-MM-DD>", "the day to run as")
    .option("--seed <number>", "makes the random choices repeatable", parseSeed)
    .option("--dry-run", "show the result and write nothing")
    .option("--show-requests", "print what would go to the model; send and write nothing")
    .option("--json", "print one JSON object")
    .option("--config-dir <name>", "Obsidian's config folder, if it is not found")
    .addHelpText("after", `\nExample:\n  revenant ${example}`);
  for (const option of settings) command.addOption(option);
  return command;
}

function parseSeed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) >= 2 ** 32)
    throw new InvalidArgumentError("Use a whole number from 0 to 4294967295.");
  return Number(text);
}

export function occasionOf({ today, seed, dryRun = false, showRequests = false }: Options): Occasion {
  return { today: today ?? localToday(), seed, dryRun, showRequests };
}

export async function open(
  vault: string,
  options: Options,
  host = new FolderHost(vault, options.configDir),
): Promise<Core> {
  const core = new Core(host);
  const own = options.own?.map((folder) => insideVault(vault, folder));
  await core.overrideSettings(changesFrom({ ...options, own }));
  const { modelUrl, modelName } = await core.settings();
  if ((options.model !== undefined && !modelUrl) || (options.modelUrl && !modelName))
    throw new UsageError("A model needs both --model-url and --model.");
  for (const folder of own ?? []) await checkFolder(host, folder);
  return core;
}

/** A mistyped folder would silently match nothing. Letter case and Windows separators are forgiven, as in the core. */
async function checkFolder(host: FolderHost, folder: string): Promise<void> {
  const folded = (path: string): string => path.normalize().toLowerCase().replaceAll("\\", "/");
  const prefix = folded(folder).replace(/^\.?\/|\/?$/g, "");
  if (folder !== "" && isFolder(join(host.vault, folder))) return;
  if ((await host.list()).some(({ path }) => folded(path).startsWith(`${prefix}/`))) return;
  throw new UsageError(`--own: the vault has no folder "${folder}". Give its path from the vault's root.`);
}

/** Shells complete paths from where the user stands, so those are taken too. */
export function insideVault(vault: string, typed: string): string {
  const fromVault = pathWithin(vault, resolve(typed));
  const isFromVault = !isAbsolute(typed) && existsSync(join(vault, typed));
  return !isFromVault && existsSync(typed) && fromVault !== undefined ? fromVault || "." : typed;
}

export function print(options: Options, result: object, text: string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result, undefined, 2) : forTerminal(text)}\n`);
}
