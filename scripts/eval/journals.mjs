import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/shell.mjs";
import { SETS, namedTexts, withBench } from "./bench.mjs";

const WEEK = 7;

/** Each kind of journal, and whether plain-word mentions are on. Without them, nothing joins the notes of a plain one. */
const SET_UPS = [
  ["tagged", false],
  ["tagged", true],
  ["plain", true],
];

/** Runs once a week on each invented journal, and counts the runs that bring a position back to an entry that bears on it. */
export async function journalResults() {
  const table = {};
  for (const [kind, mentions, set] of SET_UPS.flatMap((setUp) => SETS.map((set) => [...setUp, set]))) {
    const row = { due: 0, first: 0, amongThree: 0, bm25: 0, entries: 0, positions: 0 };
    table[`${kind}, ${mentions ? "mentions" : "default"}, ${set}`] = row;
    const folder = join(root, "scripts", "eval", "journals", kind, set);
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".txt"))) {
      const positions = JSON.parse(readFileSync(join(folder, file.replace(/txt$/, "json")), "utf8"));
      const entries = namedTexts(join(folder, file)).map(([day, text]) => [`Journal/${day}.md`, text]);
      await withBench(Object.fromEntries(entries), (bench) => count(bench, positions, row), { mentions });
    }
  }
  return table;
}

async function count(bench, positions, row) {
  const dayOf = (path) => bench.notes.get(path).date;
  const isPart = (quote, said) => quote.includes(said) || said.includes(quote.replace(/( #\S+)+$/, ""));
  const quotedIn = (past, quote) =>
    positions.filter(({ date, says }) => date === dayOf(past) && says.some((said) => isPart(quote, said)));
  const isHit = (past, quote, current) => quotedIn(past, quote).some(({ returns }) => returns.includes(dayOf(current)));
  for (const today of bench.days(WEEK)) {
    const horizon = await bench.horizon(today);
    const entries = await bench.entries(today);
    const hits = entries.map(({ past, quotes, current }) => isHit(past, quotes[0], current));
    const top = bench.baselinePick(today, horizon);
    const isDue = ({ date, returns }) =>
      date < horizon.pastBefore && returns.some((day) => day >= horizon.windowStart && day <= today);
    row.due += Number(positions.some(isDue));
    row.first += Number(hits[0] === true);
    row.amongThree += Number(hits.includes(true));
    row.bm25 += Number(top !== undefined && isHit(top.path, top.text, top.current));
    row.entries += entries.length;
    row.positions += entries.filter(({ past, quotes }) => quotedIn(past, quotes[0]).length > 0).length;
  }
}
