import { readFileSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { demoFiles } from "../../scripts/lib/demo.mjs";
import { resultOf, revenant, today } from "./support/revenant.mjs";
import { CURRENT_NOTE, HEADING, ONE_PAIR, PAST_NOTE, QUOTE, TODAY, TODAYS_NOTE } from "./support/vault.mjs";
import { contentsOf, folderWith, textOf } from "./support/vault.mjs";

test("ghost prints the documented object", async () => {
  const vault = folderWith({ ...ONE_PAIR, "Undated.md": "---\ntype: decision\n---\nNo day is given.\n" });
  const result = await resultOf(today("ghost", vault));
  expect(result).toMatchObject({
    outcome: "written",
    message: "entries written: 1; quotes verified: 1, dropped: 0; skipped-no-date: 1; skipped-duplicate: 0",
    dailyNote: TODAYS_NOTE,
    entries: [{ topic: "garden", past: PAST_NOTE, current: CURRENT_NOTE, quotes: [QUOTE], voice: "built-in" }],
    report: { written: 1, quotesVerified: 1, quotesDropped: 0, skippedNoDate: 1, skippedDuplicate: 0 },
  });
  expect(result.entries[0].markdown).toContain(HEADING);
  expect(textOf(vault, TODAYS_NOTE)).toContain(result.entries[0].markdown);
});

test("without --json it prints the note, the entry and the report", async () => {
  const { status, stdout } = await revenant(today("ghost", folderWith(ONE_PAIR)));
  expect(status).toBe(0);
  for (const part of [`Added to ${TODAYS_NOTE}`, HEADING, QUOTE, "entries written: 1;"]) expect(stdout).toContain(part);
});

test("a bridge entry names its two notes in place of a topic", async () => {
  const files = demoFiles();
  const { entries } = await resultOf(today("bridge", folderWith(files)));
  expect(entries).toHaveLength(1);
  expect(Object.keys(files)).toEqual(expect.arrayContaining([entries[0].technical, entries[0].personal]));
  expect(entries[0].markdown).toMatch(new RegExp(`^### Bridge — .+ × .+ \\(run ${TODAY}\\)\n`));
  for (const field of ["topic", "past", "current"]) expect(entries[0]).not.toHaveProperty(field);
});

test.each(["ghost", "bridge"])("%s changes only today's note in the demo vault, and only once", async (command) => {
  const vault = folderWith(demoFiles());
  const before = contentsOf(vault);
  const first = await resultOf(today(command, vault));
  const after = contentsOf(vault);
  expect(first.outcome).toBe("written");
  expect(after).toEqual({ ...before, Journal: { ...before.Journal, [`${TODAY}.md`]: expect.any(String) } });
  for (const { markdown } of first.entries) expect(textOf(vault, TODAYS_NOTE)).toContain(markdown);

  expect(await resultOf(today(command, vault))).toMatchObject({
    outcome: "duplicate",
    entries: [],
    report: { written: 0, skippedDuplicate: first.entries.length },
  });
  expect(contentsOf(vault)).toEqual(after);
});

test.each(["ghost", "bridge"])("a dry run of %s gives the same object and writes nothing", async (command) => {
  const vault = folderWith(demoFiles());
  const before = contentsOf(vault);
  const dry = await resultOf(today(command, vault, "--seed", "7", "--dry-run"));
  expect(contentsOf(vault)).toEqual(before);
  expect(dry.outcome).toBe("written");
  expect(dry).toEqual(await resultOf(today(command, vault, "--seed", "7")));
});

test("ghost --bridge is bridge", async () => {
  const flagged = await resultOf(today("ghost", folderWith(demoFiles()), "--seed", "7", "--bridge"));
  expect(flagged).toEqual(await resultOf(today("bridge", folderWith(demoFiles()), "--seed", "7")));
});

test("--more adds new topics from other past notes", async () => {
  const vault = folderWith(demoFiles());
  const first = await resultOf(today("ghost", vault));
  const more = await resultOf(today("ghost", vault, "--more"));
  const all = [...first.entries, ...more.entries];
  expect(more.outcome).toBe("written");
  expect(new Set(all.map(({ topic }) => topic)).size).toBe(all.length);
  expect(new Set(all.map(({ past }) => past)).size).toBe(all.length);
});

test("--note takes a note of no kind or date, by its path from the vault or from the shell", async () => {
  const vault = folderWith({ ...ONE_PAIR, "Ideas/Shed.md": "The shed could go by the north wall. #garden\n" });
  const fromVault = await resultOf(today("ghost", vault, "--dry-run", "--note", "Ideas/Shed.md"));
  const fromShell = await resultOf(today("ghost", "..", "--note", "Shed.md"), { cwd: join(vault, "Ideas") });
  for (const { entries } of [fromVault, fromShell]) expect(entries).toMatchObject([{ current: "Ideas/Shed.md" }]);
});

test("file times change nothing", async () => {
  const vault = folderWith(demoFiles());
  const results = () =>
    Promise.all(["ghost", "bridge", "inspect"].map((name) => resultOf(today(name, vault, "--seed", "7", "--dry-run"))));
  const before = await results();
  readdirSync(vault, { recursive: true }).forEach((path, index) => {
    const time = new Date(index % 2 === 0 ? TODAY : "2001-01-01");
    utimesSync(join(vault, path), time, time);
  });
  expect(await results()).toEqual(before);
});

test("the wasm writes the same bytes as the native build", async () => {
  const vault = folderWith(demoFiles());
  for (const command of ["ghost", "bridge"]) await resultOf([...today(command, vault), "--seed", "1"]);
  const snapshot = new URL("../core/snapshots/core__demo__a_day_in_the_demo_vault.snap", import.meta.url);
  const native = readFileSync(snapshot, "utf8").replace(/^---\n[^]*?\n---\n/, "");
  expect(textOf(vault, `Journal/${TODAY}.md`)).toBe(native);
});
