// The notes to measure on, as [path, bytes]: those of some folders, or generated ones.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

export const GENERATED_TODAY = "2026-03-02";
const DAY_MS = 86_400_000;
const YEARS = 10;
const SYLLABLES =
  "ba ce di fo gu ha ji ko lu ma ne pi ro su ta ve wi xo yu za bel cor dan fen gil hop jar lin mor nut".split(" ");
const FRAMES = [
  "I will never use the _ for my _ again, because the _ breaks.",
  "I think the _ is better than the _.",
  "I want to move the _ to a _ before the _ fails.",
  "Set up the _ on the new _ and tested the _.",
  "The _ of a _ depends on its _ and on the _.",
  "Talked with the _ about _, _ and _.",
  "A _ is a kind of _ that keeps the _ apart from the _.",
  "Not sure whether the _ needs a _ or only more _.",
];

export function notesOf({ folders, count, hasOneTag }) {
  return folders
    ? folders.flatMap((folder) => read(folder, folders.length > 1 ? `${basename(folder)}/` : ""))
    : generated(count, hasOneTag);
}

function read(folder, prefix) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(".md"))
    .map((entry) => join(entry.parentPath, entry.name).slice(join(folder, "/").length).replaceAll("\\", "/"));
  return paths
    .filter((path) => !/(^|\/)\./.test(path))
    .sort()
    .map((path) => [prefix + path, readFileSync(join(folder, path))]);
}

/** From 0 up to 1, the same in every run. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** A third are dated journal notes, the rest technical and other ones. Words, tags and links follow Zipf's law. */
function generated(count, hasOneTag) {
  const random = seeded(1);
  const rank = (size) => Math.floor(size ** random());
  const spelled = (number) => [...(number + 30).toString(30)].map((digit) => SYLLABLES[parseInt(digit, 30)]).join("");
  const word = () => spelled(rank(count * 5));
  const filler = () => (random() < 0.08 ? `[[${spelled(rank(count))}]]` : word());
  const sentence = () => FRAMES[Math.floor(random() * FRAMES.length)].replaceAll("_", filler);
  const paragraph = () => Array.from({ length: 1 + random() * 3 }, sentence).join(random() < 0.5 ? " " : "\n- ");
  return Array.from({ length: count }, (_, index) => {
    const date = new Date(Date.parse(GENERATED_TODAY) - Math.floor(random() * YEARS * 365) * DAY_MS)
      .toISOString()
      .slice(0, 10);
    const [folder, type] = [
      ["Journal", "type: daily\n"],
      ["Tech", ""],
      ["Notes", ""],
    ][index % 3];
    const tags = [spelled(rank(200)), ...(hasOneTag ? ["everything"] : [])];
    const body = Array.from({ length: 1 + random() * 10 }, paragraph).join("\n\n");
    const text = `---\n${type}date: ${date}\ntags: [${tags.join(", ")}]\n---\n# ${word()} ${word()}\n\n${body}\n`;
    return [`${folder}/${spelled(index)}.md`, Buffer.from(text)];
  });
}

/** One to three neighbouring words from random notes. */
export function queriesFrom(notes, count) {
  const random = seeded(2);
  const queries = [];
  for (let tries = 0; queries.length < count && tries < count * 100; tries++) {
    const words = String(notes[Math.floor(random() * notes.length)][1]).match(/\p{L}{4,12}/gu) ?? [];
    const first = Math.floor(random() * words.length);
    if (words.length > 0) queries.push(words.slice(first, first + 1 + Math.floor(random() * 3)).join(" "));
  }
  return queries;
}
