import { statSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { GENERATED_TODAY, notesOf } from "./bench/vaults.mjs";
import { build } from "./lib/build.mjs";
import { fail, output, root } from "./lib/shell.mjs";
import { compileCrate, pkg } from "./lib/wasm.mjs";

/** Left alone, Node compiles on four threads however few cores there are, and they crowd out the one that is measured. */
const NODE_FLAGS = ["--expose-gc", "--max-old-space-size=8192", "--v8-pool-size=0"];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    today: { type: "string", default: GENERATED_TODAY },
    own: { type: "string", multiple: true, default: [] },
    mentions: { type: "boolean", default: false },
    runs: { type: "string", default: "5" },
    only: { type: "string" },
  },
});
const folders = positionals.map((folder) => resolve(process.env.INIT_CWD ?? ".", folder));
const isDue = (part) => (options.only ?? part) === part;

await build();
const floorFolder = join(root, "target", "floor");
if (isDue("engine")) compileCrate("floor", floorFolder);

function measureOnce(subject, vault) {
  const { today, own, mentions } = options;
  const task = { subject, vault, folder: subject === "floor" ? floorFolder : pkg, today, own, mentions };
  const args = [...NODE_FLAGS, join(root, "scripts/bench/subject.mjs"), JSON.stringify(task)];
  const printed = output(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  return JSON.parse(printed ?? fail(`Measuring ${subject} failed.`));
}

/**
 * For each of `tasks`, given as [subject, vault, runs], the median of each figure over fresh processes.
 * They take turns, so that a slow spell of the machine falls on all alike.
 */
function measure(tasks) {
  const results = tasks.map(() => []);
  for (let turn = 0; turn < Number(options.runs); turn++) {
    for (const [index, [subject, vault, runs = Infinity]] of tasks.entries()) {
      if (turn < runs) results[index].push(measureOnce(subject, vault));
    }
  }
  const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];
  return results.map((runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))])),
  );
}

const rounded = (number) => Number(number.toPrecision(3)).toLocaleString("en");
const ms = (time) => `${rounded(time)} ms`;
const mb = (bytes) => `${rounded(bytes / 1e6)} MB`;
const atMost = (figure, value, limit, unit) => ({
  Measure: figure,
  Result: unit(value),
  "At most": unit(limit),
  Met: value <= limit ? "yes" : "NO",
});

function runRows(own, suffix = "") {
  return ["ghost", "bridge"].flatMap((kind) => {
    const name = `${kind === "ghost" ? "Ghost-self" : "Bridge"}${suffix} (${own[`${kind}Outcome`]})`;
    return [
      atMost(`${name}, first run`, own[`${kind}First`], own.index / 10, ms),
      atMost(`${name}, later runs`, own[kind], own.index / 10, ms),
    ];
  });
}

function report(title, vault, baselineRuns) {
  const [own, baseline, floor, withOneTag] = measure([
    ["revenant", vault],
    ["baseline", vault, baselineRuns],
    ["floor", vault],
    ...(vault.folders ? [] : [["revenant", { ...vault, hasOneTag: true }]]),
  ]);
  console.log(`\n${title}: ${own.notes.toLocaleString("en")} notes, ${mb(own.bytes)}`);
  console.log(
    `Baseline: ${ms(baseline.index)}, ${mb(baseline.memory)}, ${ms(baseline.search)} a search. Floor: ${ms(floor.index)}.`,
  );
  console.table([
    atMost("Cold index, against the baseline", own.index, baseline.index / 10, ms),
    atMost("Cold index, against the floor", own.index, floor.index * 2.5, ms),
    atMost("Memory after indexing", own.memory, baseline.memory / 3, mb),
    ...runRows(own),
    ...(withOneTag ? runRows(withOneTag, " with one tag on every note") : []),
    atMost("One note changed", own.edit, own.index / 1000, ms),
    atMost("Growth over 10,000 edits", own.growth, 0, mb),
    atMost("Ranked search", own.search, baseline.search / 3, ms),
  ]);
  return own;
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}. main.js: ${mb(statSync(join(root, "dist/main.js")).size)}.`,
);
if (isDue("engine") && folders.length > 0) report(positionals.join(", "), { folders });
if (isDue("engine") && folders.length === 0) {
  const [small, large] = [report("Generated", { count: 10_000 }), report("Generated", { count: 100_000 }, 1)];
  const times = (ratio) => `${rounded(ratio)} times`;
  console.table([
    atMost("Ten times the notes: time", large.index / small.index, 12, times),
    atMost("Ten times the notes: memory", large.memory / small.memory, 12, times),
  ]);
}
if (isDue("browser")) {
  const { longTasks } = await import("./bench/browser.mjs");
  const notes = notesOf(folders.length > 0 ? { folders } : { count: 10_000 });
  console.log(`\nChromium, CPU slowed 4 times, ${notes.length.toLocaleString("en")} notes`);
  const rows = Object.entries(await longTasks(notes, options)).map(([name, { seconds, tasks }]) => ({
    Phase: name,
    Took: `${rounded(seconds)} s`,
    "Tasks over 50 ms": tasks.length,
    Longest: tasks.length > 0 ? ms(Math.max(...tasks)) : "",
  }));
  console.table(rows);
}
