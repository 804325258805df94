import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO_TODAY, demoFiles, writeFiles } from "../lib/demo.mjs";
import { fail, output } from "../lib/shell.mjs";

const ENTRIES = 50;
const collapse = (text) => text.replace(/\s+/g, " ");

const files = demoFiles();
const totals = {
  entries: 0,
  "in the model's voice": 0,
  replies: 0,
  refused: 0,
  "server failures": 0,
  quotations: 0,
  unverified: 0,
};
const refusals = {};

/** Has a real model write entries, and checks every quotation in them. */
export function checkGuard({ url, model }) {
  for (let seed = 0; totals.entries < ENTRIES; seed++) {
    const vault = mkdtempSync(join(tmpdir(), "revenant-model-"));
    writeFiles(vault, files);
    for (const command of [["ghost"], ["ghost", "--more"], ["ghost", "--more"], ["bridge"]]) {
      const flags = ["--today", DEMO_TODAY, "--seed", String(seed), "--json", "--model-url", url, "--model", model];
      const summary = JSON.parse(
        output(process.execPath, ["dist/revenant.cjs", ...command, vault, ...flags]) ??
          fail(`revenant ${command[0]} failed.`),
      );
      count(summary, collapse(readFileSync(join(vault, summary.dailyNote), "utf8")));
    }
    rmSync(vault, { recursive: true });
  }
  console.table(totals);
  console.table(refusals);
  if (totals.unverified > 0 || totals.replies === 0)
    fail("A quotation was not in its source, or the model never answered.");
}

/** Checks every quotation against the vault's files, without the guards' help. */
function count({ entries, model: report }, dailyNote) {
  totals.replies += report?.replies ?? 0;
  totals["server failures"] += report?.fallbacks.filter((reason) => !reason.includes("refused twice")).length ?? 0;
  for (const flaw of report?.refusals ?? []) {
    totals.refused++;
    refusals[flaw] = (refusals[flaw] ?? 0) + 1;
  }
  for (const { voice, markdown, past, technical, personal } of entries) {
    if (!dailyNote.includes(collapse(markdown))) fail("A reported entry is not in the note.");
    totals.entries++;
    totals["in the model's voice"] += Number(voice === "model");
    if (voice === "model") console.log(`${markdown}\n`);
    const sources = collapse([past, technical, personal].map((path) => files[path] ?? "").join(" "));
    for (const [, quoted] of markdown.matchAll(/["“]([^"“”]+)["”]/g)) {
      totals.quotations++;
      totals.unverified += Number(!sources.includes(quoted.replace(/[,.]$/, "")));
    }
  }
}
