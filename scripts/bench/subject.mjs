// Measures one subject in a process of its own, so that nothing is warm and no memory is another's. Prints JSON.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { notesOf, queriesFrom, seeded } from "./vaults.mjs";

const QUERIES = 300;
const EDITS = 10_000;
const WARM_RUNS = 7;

const { subject, vault, folder, today, own, mentions } = JSON.parse(process.argv[2]);
const notes = notesOf(vault);
const queries = queriesFrom(notes, QUERIES);

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function load(name) {
  const glue = await import(pathToFileURL(join(folder, `${name}.js`)));
  const { memory } = await glue.default({ module_or_path: readFileSync(join(folder, `${name}_bg.wasm`)) });
  return { ...glue, memory };
}

/** The mean, after one pass to warm up. */
function searchTime(search) {
  queries.forEach(search);
  return timed(() => queries.forEach(search)) / queries.length;
}

async function baseline() {
  const libraries = await Promise.all(["gray-matter", "markdown-it", "minisearch"].map((name) => import(name)));
  const [matter, MarkdownIt, MiniSearch] = libraries.map((library) => library.default);
  const markdown = new MarkdownIt();
  const before = heap();
  const search = new MiniSearch({ fields: ["title", "text"], storeFields: ["data"] });
  const parsed = (text) => {
    try {
      // With options, it keeps no cache of the texts.
      return matter(text, {});
    } catch {
      return { content: text, data: {} };
    }
  };
  const index = timed(() => {
    for (const [path, bytes] of notes) {
      const { content, data } = parsed(String(bytes));
      const inline = markdown.parse(content, {}).flatMap((token) => token.children ?? []);
      const text = inline
        .filter((token) => token.type === "text")
        .map((token) => token.content)
        .join(" ");
      search.add({ id: path, title: path.split("/").pop().slice(0, -3), text, data });
    }
  });
  return { index, memory: heap() - before, search: searchTime((query) => search.search(query)) };
}

async function floor() {
  const { parse } = await load("floor");
  return { index: timed(() => notes.forEach(([, bytes]) => parse(bytes))) };
}

async function revenant() {
  const { Engine, memory, warmUp } = await load("revenant");
  const bytes = notes.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  const before = heap();
  const engine = new Engine();
  engine.changeSettings([
    ...own.map((value) => ({ operation: "add", key: "ownFolders", value })),
    { operation: "set", key: "mentions", value: String(mentions) },
  ]);
  const index = timed(() => {
    for (let step = 0; warmUp(step); step++);
    engine.makeRoom(notes.length, bytes);
    notes.forEach(([path, bytes]) => engine.put(path, bytes));
  });
  const result = {
    notes: notes.length,
    bytes,
    index,
    // The heap may shrink meanwhile, which is no merit of the wasm.
    memory: memory.buffer.byteLength + Math.max(0, heap() - before),
  };

  const run = runner(engine);
  const occasion = { today, dryRun: true, inApp: true };
  for (const kind of ["ghost", "bridge"]) {
    const once = (seed) =>
      timed(() => (result[`${kind}Outcome`] = run({ kind, occasion: { ...occasion, seed }, options: {} }).outcome));
    result[`${kind}First`] = once(0);
    result[kind] = Array.from({ length: WARM_RUNS }, (_, seed) => once(seed + 1)).sort((one, other) => one - other)[
      WARM_RUNS >> 1
    ];
  }
  result.search = searchTime((query) => run({ kind: "search", query }));

  // Each edit brings a new word and a new line, and replaces the last edit of its note.
  const random = seeded(3);
  const edited = Array.from({ length: 200 }, () => notes[Math.floor(random() * notes.length)]);
  const edits = Array.from({ length: EDITS + edited.length }, (_, count) => {
    const [path, bytes] = edited[count % edited.length];
    return [path, Buffer.concat([bytes, Buffer.from(`\nEdited for the word${count.toString(36)} time.\n`)])];
  });
  const apply = ([path, bytes]) => engine.put(path, bytes);
  edits.splice(0, edited.length).forEach(apply);
  const size = memory.buffer.byteLength;
  result.edit = timed(() => edits.forEach(apply)) / EDITS;
  return { ...result, growth: memory.buffer.byteLength - size };
}

/** The least of a host: files from memory, and nothing written. */
function runner(engine) {
  const files = new Map(notes);
  const answers = {
    read: ({ path }) => (files.has(path) ? { kind: "file", bytes: files.get(path) } : { kind: "missing" }),
    format: ({ dates }) => ({ kind: "formatted", texts: dates.map(({ day }) => day) }),
    pause: () => ({ kind: "resumed" }),
    show: () => ({ kind: "resumed" }),
  };
  return (command) => {
    let step = engine.start(command);
    while (step.kind === "waiting") step = engine.resume(step.run, answers[step.effect.kind](step.effect));
    return step.answer.value;
  };
}

console.log(JSON.stringify(await { baseline, floor, revenant }[subject]()));
