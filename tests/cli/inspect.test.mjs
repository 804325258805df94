import { join } from "node:path";
import { expect, test } from "vitest";
import { resultOf, revenant, today } from "./support/revenant.mjs";
import { ONE_PAIR, contentsOf, folderWith } from "./support/vault.mjs";

const FILES = {
  ...ONE_PAIR,
  "Journal/2025-01-15.md": "Walked the coast path with [[Ana]] all afternoon. #a\n",
  "People/Ana.md": "",
  "Clippings/Sheds.md": "Sheds are best left alone.\n",
  "Undated.md": "---\ntype: decision\n---\n",
  ".trash/2025-01-16.md": "Thrown away.\n",
};

test("a vault's inspection counts notes, names those left out and writes nothing", async () => {
  const vault = folderWith(FILES);
  const before = contentsOf(vault);
  expect(await resultOf(today("inspect", vault))).toMatchObject({
    notes: 6,
    kinds: { daily: 3, decision: 1 },
    current: 1,
    past: 2,
    excluded: [{ paths: ["Clippings/Sheds.md"] }],
    skipped: [{ paths: ["Undated.md"] }],
  });
  const { stdout } = await revenant(today("inspect", vault));
  for (const part of ["3 daily", "1 current", "Clippings/Sheds.md", "Undated.md"]) expect(stdout).toContain(part);
  expect(stdout).toMatch(/^2025 █.* 2$/m);
  expect(contentsOf(vault)).toEqual(before);
});

test("a note's inspection is the documented object", async () => {
  expect(await resultOf(today("inspect", folderWith(FILES), "Journal/2025-01-15.md"))).toMatchObject({
    path: "Journal/2025-01-15.md",
    kind: "daily",
    date: "2025-01-15",
    tags: ["a"],
    links: ["People/Ana.md"],
    excluded: null,
  });
});

test("an excluded note, given by its full path, says why", async () => {
  const vault = folderWith(FILES);
  const note = await resultOf(today("inspect", vault, join(vault, "Clippings/Sheds.md")));
  expect(note).toMatchObject({ path: "Clippings/Sheds.md", excluded: expect.stringContaining("Clippings") });
});

test("a note's escape sequences do not reach the terminal", async () => {
  const vault = folderWith({ "Odd.md": "See [[Red\u001b[31m]] and [[Bell\u0007]].\n" });
  const { stdout } = await revenant(today("inspect", vault, "Odd.md"));
  expect(stdout).toMatch(/bell�/i);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});
