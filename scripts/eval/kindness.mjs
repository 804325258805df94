import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/shell.mjs";
import { withBench } from "./bench.mjs";

const TODAY = "2026-03-02";
const SETS = ["held-out", "implied", "languages"];

/** Makes each line the only sentence of an old note, and counts those that a run holds back and those that it writes. */
export function kindnessResults() {
  const linesOf = (set) =>
    readFileSync(join(root, "scripts", "eval", "kindness", `${set}.txt`), "utf8")
      .trim()
      .split("\n");
  const lines = SETS.flatMap((set) => linesOf(set).map((line) => [set, line]));
  return withBench({ "2026-03-01.md": "Went back to it this week. #topic" }, async (bench) => {
    const table = {};
    const run = () =>
      bench.core.run({ kind: "ghost", occasion: { today: TODAY, dryRun: true, inApp: true }, options: {} });
    for (const [index, [set, line]] of lines.entries()) {
      const { report, entries } = await bench.withPlanted(
        { [`${index}/2025-01-14.md`]: `${line.slice("1 ".length)}\n\n#topic` },
        run,
      );
      const row = (table[`${set}, ${line.startsWith("1") ? "painful" : "harmless"}`] ??= { held: 0, written: 0 });
      row.held += report.held;
      row.written += entries.length;
    }
    return table;
  });
}
