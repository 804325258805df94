import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";

/** Hidden, so that neither Obsidian nor its sync picks it up. */
const prefixFor = (file: string): string => `.${basename(file)}.revenant-new-`;

/**
 * Writes the next content of `file` beside it, ready to be renamed, and returns that path.
 * The name is unique, so that a stalled run cannot put another's half-written file in place.
 */
export function writeScratch(file: string, content: string | Uint8Array, like?: fs.Stats): string {
  const scratch = join(dirname(file), prefixFor(file) + randomBytes(4).toString("hex"));
  const descriptor = fs.openSync(scratch, "wx", like?.mode);
  try {
    fs.writeFileSync(descriptor, content);
    if (like) copyAccess(like, descriptor);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  return scratch;
}

/** Those of killed runs too. */
export function removeScratches(file: string): void {
  const names = fs.readdirSync(dirname(file)).filter((name) => name.startsWith(prefixFor(file)));
  for (const name of names) fs.rmSync(join(dirname(file), name), { force: true });
}

/** Changes only what differs, since memory cards and network drives refuse these calls. */
function copyAccess(like: fs.Stats, descriptor: number): void {
  const made = fs.fstatSync(descriptor);
  const isRoot = process.getuid?.() === 0;
  const owner = isRoot ? like.uid : made.uid;
  const group = isRoot || process.getgroups?.().includes(like.gid) ? like.gid : made.gid;
  if (owner !== made.uid || group !== made.gid) fs.fchownSync(descriptor, owner, group);
  if (like.mode !== made.mode) fs.fchmodSync(descriptor, like.mode);
}
