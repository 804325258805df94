import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { removeScratches, writeScratch } from "./scratch-file";
import { causeOf } from "./system-error";

const RELEASE_FILES = ["main.js", "manifest.json", "styles.css"];

export interface Installation {
  folder: string;
  files: string[];
}

/** Copies the plugin, which ships beside this program. Settings stay, and enabling it is left to the user. */
export function install(configFolder: string, dryRun: boolean): Installation {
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
