import { readFileSync } from "node:fs";
import { SETS, daysFrom } from "./bench.mjs";

const collapse = (text) => text.replace(/\s+/g, " ").trim();

/** Plants each pair alone among its decoys, and counts how often its stance is quoted. */
export async function plantedResults(bench) {
  const { pastBefore } = await bench.horizon(bench.today);
  const table = {};
  const missed = [];
  for (const set of SETS) {
    const pairs = JSON.parse(readFileSync(new URL(`planted/${set}.json`, import.meta.url), "utf8"));
    const row = (table[set] = { pairs: pairs.length, revenant: 0, bm25: 0 });
    for (const [index, pair] of pairs.entries()) {
      const { files, past, current } = notesOf(pair, index, bench.today, pastBefore);
      const isStance = (path, quote) =>
        path === past &&
        (collapse(quote).includes(collapse(pair.stance)) || collapse(pair.stance).includes(collapse(quote)));
      await bench.withPlanted(files, async () => {
        const entries = await bench.entries(bench.today);
        // The baseline is told which note to answer. Revenant must also win one of the run's three places.
        const top = bench.baseline.best(bench.notes.get(current), ({ date }) => date < pastBefore);
        const isFound = entries.some((entry) => isStance(entry.past, entry.quotes[0]));
        row.revenant += Number(isFound);
        row.bm25 += Number(top !== undefined && isStance(top.path, top.text));
        const instead = entries.find((entry) => entry.current === current)?.quotes[0] ?? "no entry";
        // Misses in the held-out set are never shown, so that nobody can tune to them.
        if (!isFound && set === "tuning") missed.push(`${pair.stance}\n  instead: ${instead}`);
      });
    }
  }
  return { table, missed };
}

function notesOf(pair, index, today, pastBefore) {
  const pathOf = (day) => `Planted ${pair.id}/${day}.md`;
  const bodies = [pair.past, ...Object.values(pair.decoys)];
  // The stance takes each place in time in turn, so that neither the oldest nor the newest note is a safe guess.
  const paths = bodies.map((_, place) => pathOf(daysFrom(pastBefore, -30 - 70 * ((place + index) % bodies.length))));
  const current = pathOf(daysFrom(today, -1));
  return {
    files: { ...Object.fromEntries(paths.map((path, place) => [path, bodies[place]])), [current]: pair.current },
    past: paths[0],
    current,
  };
}
