import type { App } from "obsidian";
import type { Node } from "../../../pkg/revenant.js";
import { icon } from "./controls";
import { noteLink } from "./links";

/** Blocks that take their direction from their own text. */
const DIRECTED = ["p", "h4", "ul", "ol", "td"];

/** The model's words become text nodes and nothing else, so drawing them fetches and runs nothing. */
export function drawNodes(app: App, parent: HTMLElement, nodes: Node[]): void {
  for (const node of nodes) {
    switch (node.kind) {
      case "text":
        parent.appendText(node.text);
        break;
      case "element": {
        const holder = node.tag === "table" ? parent.createDiv("revenant-table-scroll") : parent;
        const element = holder.createEl(node.tag);
        if (DIRECTED.includes(node.tag)) element.dir = "auto";
        if (typeof node.start === "number") element.setAttribute("start", String(node.start));
        drawNodes(app, element, node.children);
        break;
      }
      case "link":
        if (node.path) noteLink(app, parent, node.text, node.path, /#.*/.exec(node.target)?.[0]);
        else parent.createSpan({ cls: "revenant-unresolved", text: node.text, title: "There is no such note yet" });
        break;
      case "verdict":
        drawVerdict(app, parent, node.label, node.source);
    }
  }
}

function drawVerdict(app: App, parent: HTMLElement, label: string, source?: string): void {
  const state = source ? "is-verified" : "is-unverified";
  parent.closest("blockquote")?.addClass(state);
  const verdict = parent.createSpan(`revenant-verdict ${state}`);
  icon(verdict, source ? "check" : "alert-triangle");
  if (source) noteLink(app, verdict, label, source);
  else verdict.createSpan({ text: label, title: "These words were not found in the note" });
}
