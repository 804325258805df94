/** Rough shapes, enough to judge a screenshot. Any other icon is a circle. */
const SHAPES = {
  "alert-triangle": "M12 3 22 21H2zM12 9v6m0 2v2",
  "arrow-right": "M4 12h15m-6-7 7 7-7 7",
  check: "m4 12 5 5L20 6",
  dot: "M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  history: "M3 12a9 9 0 1 0 3-7L3 8m9-1v5l4 2",
  paperclip: "M18 7v10a6 5 0 0 1-12 0V6a4 4 0 0 1 8 0v10a2 2 0 0 1-4 0V7",
  plus: "M12 5v14M5 12h14",
  x: "M6 6l12 12M18 6 6 18",
};
const CIRCLE = "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0";

export function setIcon(parent, name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", `svg-icon lucide-${name}`);
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", SHAPES[name] ?? CIRCLE);
  svg.append(path);
  parent.replaceChildren(svg);
}
