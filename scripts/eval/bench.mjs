import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { bundling } from "../lib/bundle.mjs";
import { writeFiles } from "../lib/demo.mjs";
import { fail, root } from "../lib/shell.mjs";
import { Baseline } from "./baseline.mjs";

export const SETS = ["tuning", "held-out"];

export const daysFrom = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

export async function loadShell() {
  const outfile = join(root, "node_modules", ".cache", `revenant-shell-${process.pid}.cjs`);
  const contents = 'export { Core } from "./plugin/core/core"; export { FolderHost } from "./plugin/cli/folder-host";';
  await build({ ...bundling(), stdin: { contents, resolveDir: root }, outfile, platform: "node", target: "node20" });
  return createRequire(import.meta.url)(outfile);
}

/** The parts of a file in which `=== name` starts each, as [name, text]. */
export function namedTexts(file) {
  const parts = readFileSync(file, "utf8").split(/^=== /m).slice(1);
  return parts.map((part) => part.split("\n")).map(([name, ...lines]) => [name, lines.join("\n")]);
}

/** Lends `work` a temporary vault of these files. */
export async function withBench(files, work, { mentions = true } = {}) {
  const vault = mkdtempSync(join(tmpdir(), "revenant-eval-"));
  try {
    writeFiles(vault, files);
    return await work(await Bench.open(vault, { own: [], mentions }));
  } finally {
    rmSync(vault, { recursive: true });
  }
}

/** A vault under the shipped engine and under the baseline. Notes can be planted in memory; the folder is never written to. */
export class Bench {
  planted = new Map();
  /** Each usable note's inspection, by path. */
  notes = new Map();
  baseline = new Baseline();

  static async open(vault, { today, own, mentions }) {
    const { Core, FolderHost } = await loadShell();
    const bench = new Bench();
    const folder = new FolderHost(vault);
    const listed = await folder.list();
    const overlay = Object.assign(Object.create(folder), {
      list: async () => [...listed, ...[...bench.planted].map(([path, bytes]) => ({ path, size: bytes.length }))],
      read: async (path) => (bench.planted.has(path) ? { bytes: bench.planted.get(path) } : folder.read(path)),
    });
    bench.core = new Core(overlay);
    await bench.core.overrideSettings([
      ...own.map((value) => ({ operation: "add", key: "ownFolders", value })),
      ...(mentions ? [{ operation: "set", key: "mentions", value: "true" }] : []),
    ]);
    bench.today = today ?? new Date().toISOString().slice(0, 10);
    const { excluded, skipped, withoutKind } = await bench.core.run({ kind: "inspect-vault", today: bench.today });
    const unusable = new Set([...excluded, ...skipped, ...withoutKind].flatMap(({ paths }) => paths));
    for (const { path } of listed) if (!unusable.has(path)) await bench.learn(path);
    const days = [...bench.notes.values()]
      .map(({ effectiveDate }) => effectiveDate)
      .filter((day) => day <= bench.today)
      .sort();
    bench.firstDay = days[0] ?? fail("The vault has no dated writing of its author's. Name a folder with --own.");
    bench.today = today ?? days.at(-1);
    return bench;
  }

  async learn(path) {
    const note = await this.core.run({ kind: "inspect-note", today: this.today, note: path });
    this.notes.set(path, note);
    this.baseline.add(note);
  }

  async withPlanted(files, work) {
    for (const [path, text] of Object.entries(files)) this.planted.set(path, Buffer.from(text));
    for (const path of this.planted.keys()) await this.learn(path);
    const result = await work();
    for (const path of this.planted.keys()) {
      this.baseline.remove(this.notes.get(path));
      this.notes.delete(path);
    }
    this.planted.clear();
    return result;
  }

  /** Every `step`th day of the vault, up to today. */
  days(step) {
    const days = [];
    for (let day = this.today; day >= this.firstDay; day = daysFrom(day, -step)) days.unshift(day);
    return days;
  }

  /** The best first. */
  async entries(today) {
    const { entries } = await this.core.run({
      kind: "ghost",
      occasion: { today, dryRun: true, inApp: true },
      options: {},
    });
    return entries.sort((one, other) => other.score - one.score);
  }

  /** The old sentence that the baseline ranks highest for any current note. */
  baselinePick(today, { windowStart, pastBefore }, shown = new Set()) {
    const isEligible = ({ date, text }) => date < pastBefore && !shown.has(text);
    return [...this.notes.values()]
      .filter(({ effectiveDate }) => effectiveDate >= windowStart && effectiveDate <= today)
      .flatMap((note) => this.baseline.best(note, isEligible) ?? [])
      .sort((one, other) => other.score - one.score)[0];
  }

  /** The first day of the window, and the day before which notes are past. */
  horizon(today) {
    return this.core.run({ kind: "inspect-vault", today });
  }
}
