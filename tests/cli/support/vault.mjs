import { lstatSync, mkdtempSync, readFileSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { DEMO_TODAY, writeFiles } from "../../../scripts/lib/demo.mjs";

export const TODAY = DEMO_TODAY;
export const TODAYS_NOTE = `Journal/${TODAY}.md`;
export const PAST_NOTE = "Journal/2025-01-14.md";
export const CURRENT_NOTE = "Journal/2026-02-27.md";
export const SETTINGS = ".obsidian/plugins/revenant/data.json";
export const QUOTE = "I will never move the garden shed, because the light is right where it stands.";
export const HEADING = `### Ghost-self — garden (run ${TODAY})`;

/** One topic and one sentence to quote, so that no change of ranking alters the result. */
export const ONE_PAIR = {
  [PAST_NOTE]: `---\ntags: [garden]\n---\n${QUOTE}\n`,
  [CURRENT_NOTE]: "---\ntags: [garden]\n---\nI moved the garden shed to the north wall this morning.\n",
};

/** A folder that holds `files` until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "revenant-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function textOf(folder, path) {
  return readFileSync(join(folder, path), "utf8");
}

/** Everything under a folder, hidden or not, byte for byte. */
export function contentsOf(folder) {
  const describe = (path) => {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return { link: readlinkSync(path) };
    return stats.isDirectory() ? contentsOf(path) : readFileSync(path, "latin1");
  };
  return Object.fromEntries(readdirSync(folder).map((name) => [name, describe(join(folder, name))]));
}
