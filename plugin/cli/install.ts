import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { FolderHost } from "./folder-host";
import { settingOptions } from "./setting-flags";
import { type Options, print, subcommand } from "./subcommand";
import { removeScratches, writeScratch } from "./scratch-file";
import { causeOf } from "./system-error";

const RELEASE_FILES = ["main.js", "manifest.json", "styles.css"];

interface Installation {
  folder: string;
  files: string[];
}

export function addInstall(program: Command): void {
  const usage = { syntax: "install <vault>", description: "put the plugin into a vault", example: "install ~/Notes" };
  subcommand(
    program,
    usage,
    settingOptions("all").map((option) => option.hideHelp()),
  ).action(runInstall);
}

function runInstall(vault: string, options: Options): void {
  const host = new FolderHost(vault, options.configDir);
  const installation = install(host.configFolder, options.dryRun ?? false);
  const next = "In Obsidian, open Settings → Community plugins and switch on Revenant.";
  print(options, installation, `${options.dryRun ? "Would install" : "Installed"} in ${installation.folder}\n${next}`);
}

/** Copies the plugin, which ships beside this program. Settings stay, and enabling it is left to the user. */
function install(configFolder: string, dryRun: boolean): Installation {
  const folder = join(configFolder, "plugins", "revenant");
  const release = RELEASE_FILES.map((name) => ({
    file: join(folder, name),
    bytes: readFileSync(join(__dirname, name)),
  }));
  try {
    if (!dryRun) replaceTogether(folder, release);
  } catch (error) {
    throw new Error(`Could not install in ${folder}: ${causeOf(error)}`, { cause: error });
  }
  return { folder, files: RELEASE_FILES };
}

/** All are written before any is replaced, so that a full disk leaves the old release working. */
function replaceTogether(folder: string, release: { file: string; bytes: Uint8Array }[]): void {
  mkdirSync(folder, { recursive: true });
  try {
    const written = release.map(({ file, bytes }) => ({ file, scratch: writeScratch(file, bytes) }));
    for (const { file, scratch } of written) renameSync(scratch, file);
  } finally {
    for (const { file } of release) removeScratches(file);
  }
}
