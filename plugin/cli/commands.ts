import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import type { Occasion } from "../../pkg/revenant.js";
import { Core } from "../core/core";
import { localToday } from "../core/dates";
import { FolderHost } from "./folder-host";
import { install } from "./install";
import { forTerminal, noteText, requestsText, summaryText, vaultText, withFlags } from "./print";
import { changesFrom } from "./setting-flags";
import { UsageError } from "./usage-error";
import { isFolder } from "./walk";

export interface Options extends Record<string, unknown> {
  today?: string;
  seed?: number;
  dryRun?: boolean;
  showRequests?: boolean;
  json?: boolean;
  configDir?: string;
  own?: string[];
  note?: string;
  more?: boolean;
  bridge?: boolean;
}

export async function runInstall(vault: string, options: Options): Promise<void> {
  const host = new FolderHost(vault, options.configDir);
  const installation = await Promise.resolve(install(host.configFolder, options.dryRun ?? false));
  const next = "In Obsidian, open Settings → Community plugins and switch on Revenant.";
  print(options, installation, `${options.dryRun ? "Would install" : "Installed"} in ${installation.folder}\n${next}`);
}

export async function runGhost(vault: string, options: Options): Promise<void> {
  if (options.bridge && (options.note !== undefined || options.more))
    throw new UsageError("--note and --more do not go with --bridge.");
  const core = await open(vault, options);
  const occasion: Occasion = {
    today: options.today ?? localToday(),
    seed: options.seed,
    dryRun: options.dryRun ?? false,
    showRequests: options.showRequests ?? false,
  };
  const note = options.note === undefined ? undefined : insideVault(vault, options.note);
  const summary = await core.run(
    options.bridge
      ? { kind: "bridge", occasion }
      : { kind: "ghost", occasion, options: { note, more: options.more ?? false } },
    { onRequest: (count) => process.stderr.write(`Waiting for the model (request ${count})…\n`) },
  );
  const flagged = withFlags(summary, await core.settings());
  print(options, flagged, options.showRequests ? requestsText(summary) : summaryText(flagged, options.dryRun ?? false));
}

export async function runInspect(vault: string, path: string | undefined, options: Options): Promise<void> {
  const core = await open(vault, options);
  const today = options.today ?? localToday();
  if (path === undefined) {
    const inspection = withFlags(await core.run({ kind: "inspect-vault", today }), await core.settings());
    print(options, inspection, vaultText(inspection));
  } else {
    const inspection = await core.run({ kind: "inspect-note", today, note: insideVault(vault, path) });
    print(options, inspection, noteText(inspection));
  }
}

async function open(vault: string, options: Options): Promise<Core> {
  const host = new FolderHost(vault, options.configDir);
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
function insideVault(vault: string, typed: string): string {
  const fromVault = relative(vault, resolve(typed));
  const isFromVault = !isAbsolute(typed) && existsSync(join(vault, typed));
  return !isFromVault && existsSync(typed) && !fromVault.startsWith("..") && !isAbsolute(fromVault)
    ? fromVault || "."
    : typed;
}

function print(options: Options, result: object, text: string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result, undefined, 2) : forTerminal(text)}\n`);
}
