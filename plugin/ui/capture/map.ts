// Projects stand in a column, so that every name is level and legible at any width. Pairs are arcs beside it.
// A chosen project moves to the top right, and each partner's line runs to it.

import type { CaptureReport, MapEdge } from "../../../pkg/revenant.js";
import { type Point, drawEdge, nameShape } from "./map-edge";

const ROW = 30;
/** Added between two rows for each arc that passes, so that the busiest part has the most room. */
const ROOM_PER_ARC = 9;
const LONGEST_NAME = 220;
const GAP = 12;
/** The least that a line runs to the right, which leaves room for its label and arrows. */
const REACH = 48;
const LANE = 56;
/** With less, the labels would hide the arcs. */
const WIDTH_PER_LABEL = 30;

export function drawMap(parent: HTMLElement, { map, project }: CaptureReport, choose: (alias?: string) => void): void {
  const edges = map.edges.slice(0, map.drawn);
  const width = parent.clientWidth;
  const hasLabels = Boolean(project) || edges.length * WIDTH_PER_LABEL <= width;
  const caption = [
    map.drawn < map.edges.length && `Showing the ${map.drawn} busiest of ${map.edges.length} pairs.`,
    !project && "Choose a project to see all of its pairs.",
    "A line has the strength of its strongest bridge.",
    hasLabels && "Its label gives the commonest archetype and the number of bridges.",
  ];
  drawLegend(parent);
  parent.createEl("p", { cls: "revenant-muted", text: caption.filter(Boolean).join(" ") });

  // In the order of the edges, partners stand close together.
  const names = [...edges.flatMap(({ source, target }) => [source, target]), ...map.projects.map(({ name }) => name)];
  const rows = [...new Set(names)].filter((name) => name !== project);
  const levels = project ? levelsOf(rows, [], 2.5 * ROW) : levelsOf(rows, edges, ROW / 2);
  const height = Math.max(0, ...levels.values()) + ROW / 2;
  const svg = parent.createSvg("svg", { cls: "revenant-map", attr: { width: "100%", height, role: "group" } });
  const canvas = { lines: svg.createSvg("g"), labels: svg.createSvg("g"), taken: [], hasLabels };

  const room = Math.min(LONGEST_NAME, width * 0.42);
  const nodes = new Map(rows.map((name) => [name, drawNode(svg, name, room, () => choose(name))]));
  const [left, right] = [Math.max(0, ...[...nodes.values()].map((node) => node.getBBox().width)) + GAP, width - GAP];
  if (project) nodes.set(project, drawNode(svg, project, width - 3 * GAP, choose));
  const placeOf = (name: string): Point => ({ x: name === project ? right : left, y: levels.get(name) ?? ROW / 2 });
  for (const [name, node] of nodes) node.setAttribute("transform", `translate(${placeOf(name).x} ${placeOf(name).y})`);

  const span = ({ source, target }: MapEdge): number => Math.abs(rows.indexOf(source) - rows.indexOf(target));
  const spans = [...new Set(edges.map(span))].sort((one, other) => one - other);
  const lane = Math.min(LANE, (right - GAP - left - REACH) / Math.max(1, spans.length - 1));
  for (const edge of edges) {
    const isBackwards = edge.source === project;
    const [from, to] = [placeOf(edge.source), placeOf(edge.target)];
    const route = project
      ? { path: isBackwards ? spoke(to, from) : spoke(from, to), labelAt: REACH + 4 }
      : { path: arc(from, to, REACH + lane * spans.indexOf(span(edge))) };
    drawEdge(canvas, edge, { ...route, isBackwards });
  }
}

function levelsOf(rows: string[], arcs: MapEdge[], top: number): Map<string, number> {
  const levels = new Map<string, number>();
  let level = top;
  for (const name of rows) {
    levels.set(name, level);
    level += ROW + ROOM_PER_ARC * arcs.filter(({ source, target }) => levels.has(source) !== levels.has(target)).length;
  }
  return levels;
}

function arc(from: Point, to: Point, reach: number): string {
  // A cubic curve gets three quarters of the way to its control points.
  const x = from.x + reach / 0.75;
  return `M${from.x} ${from.y}C${x} ${from.y} ${x} ${to.y} ${to.x} ${to.y}`;
}

function spoke(from: Point, hub: Point): string {
  return `M${from.x} ${from.y}h${REACH * 2}Q${hub.x} ${from.y} ${hub.x} ${hub.y}`;
}

function drawNode(svg: SVGElement, name: string, room: number, choose: () => void): SVGGElement {
  const node = svg.createSvg("g", { cls: "revenant-map-node", attr: { role: "button", tabindex: 0 } });
  nameShape(node, name);
  node.createSvg("circle", { attr: { r: 5 } });
  const text = node.createSvg("text", { attr: { x: -GAP } });
  const letters = [...name];
  text.textContent = name;
  // Cut in the middle, since names often differ only at the end.
  for (let kept = Math.min(letters.length >> 1, 20); kept > 0 && text.getComputedTextLength() > room; kept--)
    text.textContent = [...letters.slice(0, kept), "…", ...letters.slice(-kept)].join("");
  node.addEventListener("click", () => choose());
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  });
  return node;
}

function drawLegend(parent: HTMLElement): void {
  const legend = parent.createDiv("revenant-legend");
  for (const strength of ["Active", "Potential", "Theoretical"]) {
    const item = legend.createSpan("revenant-map-key");
    const sample = item.createSvg("svg", { attr: { width: 32, height: 8 } });
    sample.createSvg("path", {
      cls: ["revenant-map-line", `revenant-map-${strength.toLowerCase()}`],
      attr: { d: "M2 4H30" },
    });
    item.appendText(strength);
  }
}
