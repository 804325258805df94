import { createHash } from "node:crypto";

const FORTNIGHT = 14;
const LABELS = ["good", "middling", "dull"];

const INSTRUCTIONS = `# Picks to label

Each item shows a sentence that an author wrote long ago (Then), and what they are writing now (Now).
Label how much it would make the author stop and think to be shown the old sentence today.

- good: it names a specific thing, states a plan, preference, belief or prediction that could turn out wrong,
  reads on its own, and the current writing deals with the same thing.
- middling: it has some of that, but is vague, or meets the current writing only loosely.
- dull: a definition, logistics, a dangling pronoun, a mere repetition, or unrelated.

Write labels.json beside this file: an object from item number to label.
`;

/** Each ranker's top pick for every fortnight that has one. Neither may repeat a quote, so that none counts twice. */
export async function fortnightlyPicks(bench) {
  const picks = [];
  const shown = new Set();
  for (const today of bench.days(FORTNIGHT)) {
    const horizon = await bench.horizon(today);
    if (horizon.current === 0 || horizon.past === 0) continue;
    const [entry] = await bench.entries(today);
    if (entry) {
      const [then] = entry.quotes;
      picks.push({
        ranker: "revenant",
        score: entry.score,
        today,
        date: bench.notes.get(entry.past).date,
        then,
        now: entry.met,
        prose: entry.markdown.split("\n").at(-1),
      });
      await bench.core.overrideSettings([{ operation: "add", key: "dullQuotes", value: then }]);
    }
    const top = bench.baselinePick(today, horizon, shown);
    if (top) {
      picks.push({ ranker: "bm25", today, date: top.date, then: top.text, now: top.met });
      shown.add(top.text);
    }
  }
  return picks;
}

export function describe({ date, then, today, now }) {
  return `Then (${date}): ${then}\nNow (${today}): ${now || "(a note with the same tag or link)"}`;
}

/** Both rankers' picks in mixed order, with nothing to tell them apart, and the key that does. */
export function blindSheet(picks) {
  // Revenant reports the current sentence without its markup, which would give it away.
  const plain = (text) =>
    text
      .replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1")
      .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
      .replace(/[*`]|==/g, "");
  const digest = (pick) => createHash("sha256").update(describe(pick)).digest("hex");
  const mixed = picks.toSorted((one, other) => digest(one).localeCompare(digest(other)));
  const items = mixed.map((pick, index) => `## ${index + 1}\n${plain(describe(pick))}\n`);
  return {
    sheet: [INSTRUCTIONS, ...items].join("\n"),
    key: Object.fromEntries(mixed.map(({ ranker, score, today }, index) => [index + 1, { ranker, score, today }])),
  };
}

export function tally(key, labels) {
  const table = {};
  for (const [item, { ranker }] of Object.entries(key)) {
    if (!LABELS.includes(labels[item])) throw new Error(`Item ${item} needs one of the labels ${LABELS.join(", ")}.`);
    const row = (table[ranker] ??= { picks: 0, good: 0, middling: 0, dull: 0 });
    row.picks++;
    row[labels[item]]++;
  }
  return table;
}
