import type { VaultInspection } from "../../pkg/revenant.js";
import { grouped } from "./grouped";

const SERIES = [
  { key: "past", label: "Past: can be quoted" },
  { key: "between", label: "In between" },
  { key: "current", label: "Current" },
] as const;
const MOST_LABELS = 4;

/** Usable notes by month, with the minimum age and the current window drawn on them. */
export function drawTimeline(parent: HTMLElement, { timeline, pastBefore, windowStart, today }: VaultInspection): void {
  const first = timeline[0]?.month;
  if (first === undefined) return;
  const months = (day: string): number =>
    Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) + (Number(day.slice(8) || 1) - 1) / 31;
  const across = (day: string): number => Math.max(0, (months(day) - months(first)) / timeline.length);
  const place = (element: HTMLElement, from: number, to = from): void =>
    element.setCssProps({ "--from": `${from * 100}%`, "--width": `${(to - from) * 100}%` });
  const most = Math.max(1, ...timeline.map(({ past, between, current }) => past + between + current));

  parent.createDiv({
    cls: "revenant-label revenant-chart-title",
    text: `Notes by month (tallest bar: ${grouped(most)})`,
  });
  const chart = parent.createDiv({
    cls: "revenant-chart",
    attr: { role: "img", "aria-label": `Usable notes by month, from ${first} to ${today}` },
  });
  for (const month of timeline) {
    const bar = chart.createDiv({
      cls: "revenant-bar",
      title: `${month.month}: ${month.past + month.between + month.current}`,
    });
    for (const { key } of SERIES.filter(({ key }) => month[key] > 0))
      bar.createDiv(`revenant-${key}`).setCssProps({ "--height": `${(month[key] / most) * 100}%` });
  }
  place(chart.createDiv("revenant-window"), across(windowStart), across(today));
  place(chart.createDiv("revenant-cutoff"), across(pastBefore));

  const axis = parent.createDiv("revenant-axis");
  const years = timeline.filter(({ month }) => month.endsWith("-01"));
  const ticks = years.length > 1 ? years.map(({ month }) => month.slice(0, 4)) : timeline.map(({ month }) => month);
  const labelled = ticks.filter((_, index) => index % Math.ceil(ticks.length / MOST_LABELS) === 0);
  for (const text of labelled) place(axis.createSpan({ text }), across(`${text}-01`));

  const legend = parent.createDiv("revenant-legend");
  const marks = [
    ...SERIES,
    { key: "cutoff", label: `Minimum age: before ${pastBefore}` },
    { key: "window", label: `Window: since ${windowStart}` },
  ];
  for (const { key, label } of marks) {
    const item = legend.createSpan();
    item.createSpan(`revenant-swatch revenant-${key}`);
    item.appendText(label);
  }
}
