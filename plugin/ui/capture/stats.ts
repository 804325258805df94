import type { CaptureReport } from "../../../pkg/revenant.js";
import { grouped } from "../grouped";

const TABLES = [
  ["Strength", "strengths"],
  ["Archetype", "archetypes"],
  ["Project", "projects"],
] as const;

export function drawStats(parent: HTMLElement, { week, allTime }: CaptureReport): void {
  const totals = parent.createDiv("revenant-counts");
  for (const [text, { total }] of [
    ["This week", week],
    ["All time", allTime],
  ] as const) {
    const box = totals.createDiv("revenant-side");
    box.createEl("strong", { text: grouped(total) });
    box.createSpan({ cls: "revenant-muted", text });
  }
  for (const [title, key] of TABLES) {
    const table = parent.createEl("table", "revenant-captures-stats");
    const head = table.createEl("tr", "revenant-label");
    for (const text of [title, "This week", "All time"]) head.createEl("th", { text, attr: { scope: "col" } });
    for (const { name, count } of allTime[key]) {
      const row = table.createEl("tr");
      row.setCssProps({ "--share": `${(100 * count) / (allTime[key][0]?.count ?? count)}%` });
      const recent = week[key].find((tally) => tally.name === name)?.count ?? 0;
      for (const text of [name, grouped(recent), grouped(count)]) row.createEl("td", { text });
    }
  }
}
