import type { App } from "obsidian";
import type { Fragment } from "../../../pkg/revenant.js";
import { reveal } from "../../obsidian/open-notes";
import { attempt } from "../notices";

const RECENCY = { recent: "Recent", mid: "Months ago", old: "Old" };

export function drawCard(app: App, spread: HTMLElement, fragment: Fragment): void {
  const { synthetic, recency, relevance, content, friction_signal, tags, origin, date } = fragment;
  const card = spread.createEl("li", "revenant-fragment");
  card.toggleClass("is-synthetic", synthetic);
  const header = card.createDiv("revenant-fragment-header");
  if (synthetic) header.createSpan({ cls: "revenant-fragment-mark", text: "Synthetic" });
  else header.createSpan({ cls: "revenant-label", text: `${date ? RECENCY[recency] : "Undated"} · ${relevance}` });
  if (friction_signal)
    header.createSpan({ cls: "revenant-fragment-friction", text: "Friction", title: friction_signal });
  card.createEl("p", { text: content, attr: { dir: "auto" } });
  if (tags.length > 0) card.createDiv({ cls: "revenant-muted", text: tags.join(" · ") });
  if (origin) drawSource(app, card, origin, date);
  else card.createDiv({ cls: "revenant-muted", text: "Made up. This never happened." });
}

/** Obsidian cannot open JSON, so such a source is only named. */
function drawSource(app: App, card: HTMLElement, path: string, date?: string | null): void {
  const line = card.createDiv("revenant-muted");
  const name = /([^/]+)\.md$/i.exec(path)?.[1];
  if (name) {
    const link = line.createEl("a", { text: name, title: path, attr: { href: "#" } });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      attempt(() => reveal(app, path));
    });
  } else line.appendText(path);
  if (date && !name?.replaceAll("_", "-").includes(date)) line.appendText(` · ${date}`);
}
