import { join } from "node:path";
import { root } from "../lib/shell.mjs";
import { SETS, daysFrom, namedTexts, withBench } from "./bench.mjs";

const MARKED = { others: /⟦(.*?)⟧/g, own: /⟪(.*?)⟫/g };
const pathOf = (index) => `${daysFrom("2024-01-01", index)}.md`;
const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Counts the labelled sentences that could be quoted. Those of other people should not be, and the author's should. */
export async function authorshipResults() {
  const [table, missed] = [{}, []];
  for (const set of [...SETS, "held-out-short", "held-out-languages"]) {
    const notes = namedTexts(join(root, "scripts", "eval", "authorship", `${set}.txt`));
    const files = notes.map(([, text], index) => [pathOf(index), text.replace(/[⟦⟧⟪⟫]/g, "")]);
    const inspections = await withBench(Object.fromEntries(files), (bench) => bench.notes);
    const row = (table[set] = { others: 0, othersQuotable: 0, own: 0, ownQuotable: 0 });
    for (const [index, [name, text]] of notes.entries()) {
      const quotable = (inspections.get(pathOf(index))?.quotable ?? []).map(letters);
      for (const [whose, marked] of Object.entries(MARKED)) {
        for (const [, sentence] of text.matchAll(marked)) {
          const wanted = letters(sentence);
          const isQuotable = quotable.some((found) => found.includes(wanted) || wanted.includes(found));
          row[whose] += 1;
          row[`${whose}Quotable`] += Number(isQuotable);
          if (set === "tuning" && isQuotable !== (whose === "own")) missed.push(`${name} (${whose}): ${sentence}`);
        }
      }
    }
  }
  return { table, missed };
}
