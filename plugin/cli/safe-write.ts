import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import type { Splice } from "../../pkg/revenant.js";
import { applySplice, isSameName } from "../core/host";
import { removeScratches, writeScratch } from "./scratch-file";
import { codeOf } from "./system-error";

/** A killed run's lock is taken over after this long. Waiting outlasts it. */
const STALE_LOCK_MS = 5_000;
const LOCK_RETRIES = { retries: 150, factor: 1, minTimeout: 100 };

/** Creates a whole file or none, and leaves an existing one as it is. */
export async function createFile(file: string, text: string): Promise<void> {
  fs.mkdirSync(dirname(file), { recursive: true });
  await whileLocked(file, () => {
    if (isBrokenLink(file)) throw new Error("it is a symbolic link to a file that does not exist");
    moveUnlessTaken(writeScratch(file, text), file);
  });
}

/** As `createFile`, but false if `isRival` holds for a name in the folder, which is locked meanwhile. */
export function addFile(file: string, text: string, isRival: (name: string) => boolean): Promise<boolean> {
  fs.mkdirSync(dirname(file), { recursive: true });
  const add = (): boolean =>
    !fs.readdirSync(dirname(file)).some(isRival) && moveUnlessTaken(writeScratch(file, text), file);
  return whileLocked(file, add, "folder");
}

export function moveFile(from: string, to: string): Promise<boolean> {
  fs.mkdirSync(dirname(to), { recursive: true });
  return whileLocked(from, () => {
    const namesakes = fs.readdirSync(dirname(to)).filter((name) => isSameName(name, basename(to)));
    if (namesakes.some((name) => join(dirname(to), name) !== from)) return false;
    // Only the letter case changes, and on most disks both names are one file.
    if (namesakes.length > 0) fs.renameSync(from, to);
    return namesakes.length > 0 || moveUnlessTaken(from, to);
  });
}

function moveUnlessTaken(from: string, to: string): boolean {
  try {
    fs.linkSync(from, to);
  } catch (error) {
    if (codeOf(error) === "EEXIST" || fs.existsSync(to)) return false;
    // Some file systems have no hard links.
    fs.renameSync(from, to);
    return true;
  }
  fs.unlinkSync(from);
  return true;
}

/** Replaces a file atomically, unless someone else changes it meanwhile. Keeps its permissions and any link to it. */
export function editFile(link: string, change: (present: string) => Splice): Promise<Splice> {
  const file = fs.realpathSync(link);
  return whileLocked(file, () => {
    for (let attempt = 0; attempt < 2; attempt++) {
      const before = fs.readFileSync(file);
      const present = before.toString("utf8");
      if (!before.equals(Buffer.from(present))) throw new Error("it is not valid UTF-8");
      const splice = change(present);
      if (splice.text === "" && splice.from === splice.to) return splice;
      const scratch = writeScratch(file, applySplice(present, splice), writableStats(file));
      if (before.equals(fs.readFileSync(file)) && putInPlace(scratch, file)) return splice;
    }
    throw new Error("it keeps changing, so nothing was written; run again when it is quiet");
  });
}

function isBrokenLink(file: string): boolean {
  return !fs.existsSync(file) && fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}

/** Renaming over a file ignores its own permissions, so they are checked here. */
function writableStats(file: string): fs.Stats {
  const stats = fs.statSync(file);
  if ((stats.mode & 0o222) === 0) throw new Error("it is read-only; make it writable and run again");
  fs.accessSync(file, fs.constants.W_OK);
  return stats;
}

/** False if this run stalled, and the one that took over its lock cleared the scratch file away. */
function putInPlace(scratch: string, file: string): boolean {
  try {
    fs.renameSync(scratch, file);
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

/** The lock is hidden, so that neither Obsidian nor its sync picks it up. */
async function whileLocked<T>(file: string, work: () => T, name = basename(file)): Promise<T> {
  const release = await lock(file, {
    realpath: false,
    lockfilePath: join(dirname(file), `.${name}.revenant-lock`),
    stale: STALE_LOCK_MS,
    retries: LOCK_RETRIES,
  });
  try {
    removeScratches(file);
    return work();
  } finally {
    removeScratches(file);
    await release();
  }
}
