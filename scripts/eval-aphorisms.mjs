import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/build.mjs";
import { DEMO_TODAY, writeFiles } from "./lib/demo.mjs";
import { fail, output, root } from "./lib/shell.mjs";

const DRAFTS = join(root, "scripts/eval/drafts");
const SETS = readdirSync(DRAFTS).flatMap((file) => file.match(/^(.+)\.json$/)?.[1] ?? []);
const USAGE = `npm run eval:aphorisms -- ${SETS.join("|")} --out FOLDER [--no-build]
npm run eval:aphorisms -- --tally FOLDER`;
const INSTRUCTIONS = `# Aphorisms for drafts

A quote fits if its point is the draft's point, so that its author could put it at the top. A shared subject is not enough.
Write labels.json beside this sheet, with the numbers of the fitting quotes for every draft: {"1": [1, 3], "2": []}.`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, tally: { type: "string" }, "no-build": { type: "boolean" } },
});
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? ".", path);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

if (options.tally) tally(fromCaller(options.tally));
else if (SETS.includes(positionals[0]) && options.out) await writeSheet(positionals[0], fromCaller(options.out));
else fail(USAGE);

async function writeSheet(set, folder) {
  if (!options["no-build"]) await build();
  const drafts = readJson(DRAFTS, `${set}.json`);
  const offers = drafts.map(topThree);
  const sections = drafts.map(({ title, text }, index) => {
    const quotes = offers[index].map((quote, place) => `${place + 1}. "${quote.text}" (${quote.author})`);
    return `## ${index + 1}. ${title}\n\n${text}\n\n${quotes.join("\n") || "Nothing was offered."}`;
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "sheet.md"), `${[INSTRUCTIONS, ...sections].join("\n\n")}\n`);
  writeFileSync(join(folder, "key.json"), JSON.stringify({ set, offered: offers.map(({ length }) => length) }));
  console.log(`Wrote ${drafts.length} drafts to ${join(folder, "sheet.md")}.`);
}

/** From the starter collection, with no model and no history. */
function topThree({ title, text }) {
  const vault = mkdtempSync(join(tmpdir(), "revenant-"));
  try {
    const note = `${title.replace(/[*"\\/<>:|?#^[\]]|^\.+/g, "")}.md`;
    writeFiles(vault, { [note]: text });
    const find = ["aphorisms", "find", vault, "--note", note, "--today", DEMO_TODAY, "--dry-run", "--json"];
    return JSON.parse(output(process.execPath, [join(root, "dist/revenant.cjs"), ...find])).quotes.slice(0, 3);
  } finally {
    rmSync(vault, { recursive: true });
  }
}

function tally(folder) {
  const [{ set, offered }, labels] = [readJson(folder, "key.json"), readJson(folder, "labels.json")];
  const fitting = offered.map((count, index) => {
    const places = labels[index + 1];
    const isValid =
      Array.isArray(places) && places.every((place) => Number.isInteger(place) && place >= 1 && place <= count);
    return isValid ? places : fail(`labels.json needs a list for draft ${index + 1}, of numbers up to ${count}.`);
  });
  const share = (holds) => `${fitting.filter(holds).length} of ${fitting.length}`;
  console.log(`${set}: a fitting quote is in the top three for ${share((places) => places.length > 0)} drafts,`);
  console.log(`and first for ${share((places) => places.includes(1))}.`);
}
