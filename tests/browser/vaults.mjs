// Vaults so small that ranking has no choice to make.

import { DEMO_TODAY } from "../../scripts/lib/demo.mjs";

export const TODAY = `Journal/${DEMO_TODAY}.md`;
export const PAST = "Journal/2024-05-14.md";
export const CURRENT = "Journal/2026-02-25.md";
export const SETTINGS = ".obsidian/plugins/revenant/data.json";
export const TEMPLATE = "## Log\n\n## Thinking\n\n## Tomorrow\n";
export const QUOTE = "I will never buy a sailing boat, because the upkeep would eat every weekend.";
export const HEADING = `### Ghost-self — sailing (run ${DEMO_TODAY})`;

export const tagged = (tag, text) => `---\ntags: [${tag}]\n---\n${text}\n`;
export const dated = (day, tag, text) => `---\ndate: ${day}\ntags: [${tag}]\n---\n${text}\n`;
export const stored = (settings) => ({ [SETTINGS]: JSON.stringify(settings) });
export const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
export const headings = (text) => text?.match(/^### .*/gm) ?? [];

export const SAILING = {
  ".obsidian/daily-notes.json": JSON.stringify({ folder: "Journal", template: "Templates/Daily" }),
  "Templates/Daily.md": TEMPLATE,
  [PAST]: tagged("sailing", QUOTE),
  [CURRENT]: tagged("sailing", "Today I paid the deposit on a sailing boat and booked a mooring."),
};

export const PIANO = {
  "Journal/2024-03-03.md": tagged("piano", "I have decided to give up the piano, because practice has become a chore."),
  "Journal/2026-02-26.md": tagged("piano", "I signed up for weekly piano lessons this morning."),
};

export const PAINFUL = {
  "Journal/2024-01-09.md": tagged("garden", "I will never plant the garden again, now that my father has died."),
  "Journal/2026-02-27.md": tagged("garden", "I ordered seeds for the garden and dug the first bed."),
};

export const CACHE_NOTE =
  "A cache keeps a copy of an answer close to the server. The cache goes stale when the database changes and nobody tells it.\n";
export const TECH = { "Tech/Caching.md": CACHE_NOTE };
