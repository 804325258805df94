import type { MapEdge } from "../../../pkg/revenant.js";

const LABEL = { width: 44, height: 18 };
/** Where along its line a label may go, the best place first. */
const LABEL_SHARES = [0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74];
/** How far outside its label an arrowhead's middle lies. */
const ARROW_GAP = 8;

export interface Point {
  x: number;
  y: number;
}

interface Canvas {
  lines: SVGElement;
  /** Above every line. */
  labels: SVGElement;
  /** The middles of the labels so far. */
  taken: Point[];
  hasLabels: boolean;
}

interface Route {
  path: string;
  /** Whether the path runs from the target to the source. */
  isBackwards: boolean;
  /** How far along the path the label goes. Otherwise it seeks a free place. */
  labelAt?: number;
}

/** Obsidian makes a tooltip of every `aria-label`, and throws if it is on an SVG element. */
export function nameShape(shape: SVGElement, name: string): void {
  shape.createSvg("title").textContent = name;
}

/** Arrowheads stand midway: at the ends, where many lines meet, nobody could tell whose they are. */
export function drawEdge(canvas: Canvas, edge: MapEdge, { path, isBackwards, labelAt }: Route): void {
  const { lines, labels, taken, hasLabels } = canvas;
  const { source, target, direction, strength, emoji, count } = edge;
  const line = lines.createSvg("path", { cls: ["revenant-map-line", `revenant-map-${strength}`], attr: { d: path } });
  const size = hasLabels ? LABEL : { width: 0, height: 0 };
  const isNear = (distance: number, other: Point, share: number): boolean => {
    const { x, y } = line.getPointAtLength(distance);
    return (
      Math.abs(x - other.x) < (size.width + 2 * ARROW_GAP) * share &&
      Math.abs(y - other.y) < (size.height + 2 * ARROW_GAP) * share
    );
  };
  const isFree = (distance: number): boolean => !taken.some((other) => isNear(distance, other, 1));
  const length = line.getTotalLength();
  const free = labelAt ?? LABEL_SHARES.map((share) => share * length).find(isFree);
  const distance = free ?? length / 2;
  const middle = line.getPointAtLength(distance);
  taken.push(middle);

  const isMutual = direction === "bidirectional";
  const told = `${source} ${isMutual ? "↔" : "→"} ${target}: ${count} ${count === 1 ? "bridge" : "bridges"}, ${strength}`;
  const label = labels.createSvg("g", {
    cls: ["revenant-map-label", `revenant-map-${strength}`],
    attr: { role: "img" },
  });
  nameShape(label, told);
  for (const sense of isMutual ? [1, -1] : [isBackwards ? -1 : 1]) {
    let along = distance;
    while (along > 0 && along < length && isNear(along, middle, 0.5)) along += sense * 2;
    const [{ x, y }, behind] = [line.getPointAtLength(along), line.getPointAtLength(along - sense)];
    const angle = (Math.atan2(y - behind.y, x - behind.x) * 180) / Math.PI;
    label.createSvg("path", { attr: { d: "M6 0L-5 5.5V-5.5Z", transform: `translate(${x} ${y}) rotate(${angle})` } });
  }
  if (!hasLabels || free === undefined) return;
  const { x, y } = middle;
  label.createSvg("rect", { attr: { x: x - LABEL.width / 2, y: y - LABEL.height / 2, rx: 9, ...LABEL } });
  label.createSvg("text", { attr: { x, y } }).textContent = `${emoji} ${count}`;
}
