import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/build.mjs";
import { fail } from "./lib/shell.mjs";

const USAGE = `npm run eval -- <vault> [--today YYYY-MM-DD] [--own FOLDER]... [--mentions]
                        [--only planted|picks] [--out FOLDER]
npm run eval -- --tally FOLDER
npm run eval -- --journals
npm run eval -- --authorship
npm run eval -- --kindness`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    today: { type: "string" },
    own: { type: "string", multiple: true, default: [] },
    mentions: { type: "boolean", default: false },
    only: { type: "string" },
    out: { type: "string" },
    tally: { type: "string" },
    journals: { type: "boolean", default: false },
    authorship: { type: "boolean", default: false },
    kindness: { type: "boolean", default: false },
  },
});
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? ".", path);

await build();
const { blindSheet, describe, fortnightlyPicks, tally } = await import("./eval/picks.mjs");

if (options.tally) {
  const read = (file) => JSON.parse(readFileSync(join(fromCaller(options.tally), file), "utf8"));
  console.table(tally(read("key.json"), read("labels.json")));
} else if (options.journals) {
  const { journalResults } = await import("./eval/journals.mjs");
  console.log("Invented journals: the weekly runs that bring a position back when it is due");
  console.table(await journalResults());
} else if (options.authorship) {
  const { authorshipResults } = await import("./eval/authorship.mjs");
  console.log("Invented notes that mix the author's sentences with other people's: how many of each can be quoted");
  const { table, missed } = await authorshipResults();
  console.table(table);
  for (const miss of missed) console.log(`Missed in the tuning set: ${miss}`);
} else if (options.kindness) {
  const { kindnessResults } = await import("./eval/kindness.mjs");
  console.log("Invented lines, each the only sentence of an old note: how many are held back");
  console.table(await kindnessResults());
} else {
  const { Bench } = await import("./eval/bench.mjs");
  const { plantedResults } = await import("./eval/planted.mjs");
  const bench = await Bench.open(fromCaller(positionals[0] ?? fail(USAGE)), options);
  if (options.only !== "picks") {
    console.log(`Planted changes of mind, as of ${bench.today}: how often the stance is quoted`);
    const { table, missed } = await plantedResults(bench);
    console.table(table);
    for (const miss of missed) console.log(`Missed in the tuning set: ${miss}`);
  }
  if (options.only !== "planted") {
    const picks = await fortnightlyPicks(bench);
    if (options.out) {
      const { sheet, key } = blindSheet(picks);
      mkdirSync(fromCaller(options.out), { recursive: true });
      writeFileSync(join(fromCaller(options.out), "sheet.md"), sheet);
      writeFileSync(join(fromCaller(options.out), "key.json"), JSON.stringify(key));
    } else {
      console.log("\nThe top entry of each fortnight\n");
      for (const pick of picks.filter(({ ranker }) => ranker === "revenant"))
        console.log(`${describe(pick)}\n${pick.prose}\n`);
    }
  }
}
