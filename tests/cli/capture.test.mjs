import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { FOLDER, PROJECTS, manyBridges } from "../captures.mjs";
import { refusalOf, resultOf, revenant } from "./support/revenant.mjs";
import { TODAY, contentsOf, folderWith, textOf } from "./support/vault.mjs";

const LINE = "HP → BR: Workshop stories give the pitch its proof";
const SUCCESS = "🔗 Bridge #1: 📖 HP → BR (narrative) — Workshop stories give the pitch its proof\n";
const FIRST = `${TODAY}-1-hp-to-br.yaml`;
const capture = (...words) => ["capture", ...words, "--today", TODAY];

test("a capture is written once, in the vault that $PRAXIS_DIR names unless one is given", async () => {
  const [workspace, other] = [folderWith(PROJECTS), folderWith(PROJECTS)];
  const add = (...words) => revenant(capture("add", ...words, "--strength", "active"), { workspace });
  expect(await add(LINE, "--context", "Friday review")).toEqual({ status: 0, stdout: SUCCESS, stderr: "" });
  expect(parse(textOf(workspace, `${FOLDER}/${FIRST}`))).toMatchObject({
    strength: "active",
    context: "Friday review",
  });
  expect(await add(LINE)).toEqual({ status: 0, stdout: `🔗 Already captured: ${FIRST}\n`, stderr: "" });
  expect((await add(other, LINE)).stdout).toBe(SUCCESS);
});

test.each([[["add", LINE]], [["stats"]]])("%j without a vault says how to set one", async (words) => {
  const message = expect.stringMatching(/^⚠️ Workspace root not set\.[^]*export PRAXIS_DIR=/);
  expect(await revenant(capture(...words), { workspace: "" })).toEqual({ status: 2, stdout: "", stderr: message });
});

test.each([
  [["add", "Harbor → BR: paper"], "The nearest: HP (Harbour Press)"],
  [["add", "HP → BR [saga]: paper"], 'Unknown archetype "saga"'],
  [["add", "HP → BR:"], "The description is empty"],
  [["add"], "nothing to capture"],
  [["list", "--page", "2"], "no page 2"],
])("%j exits 2 and writes nothing", async ([action, ...words], cause) => {
  const vault = folderWith(PROJECTS);
  expect(await refusalOf(vault, capture(action, vault, ...words))).toEqual([2, expect.stringContaining(cause)]);
});

test("a dry run writes nothing and says so", async () => {
  const vault = folderWith(PROJECTS);
  const before = contentsOf(vault);
  const { stdout } = await revenant(capture("add", vault, LINE, "--dry-run"));
  expect(stdout).toBe(`${SUCCESS}Dry run: ${FOLDER}/${FIRST} was not written.\n`);
  expect(contentsOf(vault)).toEqual(before);
});

test("captures at once get a number each, and a second parser reads every character back", async () => {
  const vault = folderWith({ "Projects/A.md": "---\ncode: 1.10\n---\n", "Projects/B.md": "---\ncode: NO\n---\n" });
  const texts = [
    `  lead: # → -> "quoted" 'single' \\n \\ 👩‍🔬 `,
    "\nblock\n\n   \n\t# tab\n---\nkey: value \n...",
    " indented\nfirst line\n",
    "bell \x07\x1b\x7f\x85\u00a0\u2028\ufeff\r\nend",
  ];
  const add = (text) => resultOf(capture("add", vault, `1.10 -> no: ${text}`, "--context", text));
  const results = await Promise.all(texts.map(add));
  expect(readdirSync(join(vault, FOLDER)).sort()).toEqual([1, 2, 3, 4].map((n) => `${TODAY}-${n}-1.10-to-no.yaml`));
  for (const version of ["1.1", "1.2"]) {
    expect(results.map(({ path }) => parse(textOf(vault, path), { version }))).toMatchObject(
      texts.map((text) => ({ source: "1.10", target: "NO", description: text, context: text })),
    );
  }
});

test("the list shows ten at a time, and names a file that it cannot read", async () => {
  const vault = folderWith({ ...manyBridges(12), [`${FOLDER}/torn.yaml`]: "source: HP\n" });
  const { stdout, stderr } = await revenant(capture("list", vault));
  expect(stdout.match(/Idea \d+/g)).toEqual(Array.from({ length: 10 }, (_, index) => `Idea ${index + 1}`));
  expect(stdout).toContain("1–10 of 12. Older: --page 2");
  expect(stderr).toBe(`Could not read ${FOLDER}/torn.yaml: it has no target\n`);
  expect(await resultOf(capture("list", vault, "--page", "2"))).toMatchObject({
    total: 12,
    pages: 2,
    captures: [{ description: "Idea 11" }, { description: "Idea 12" }],
    unreadable: [{ path: `${FOLDER}/torn.yaml` }],
  });
});

test("the map and the stats narrow to a project", async () => {
  const old = { [`${FOLDER}/2025-01-01-1-hp-to-br.yaml`]: "source: HP\ntarget: BR\nstrength: theoretical\n" };
  const vault = folderWith({ ...PROJECTS, ...manyBridges(3), ...old });
  const read = async (action) => (await revenant(capture(action, vault, "--project", "harbour press"))).stdout;
  expect(await read("map")).toContain('```mermaid\nflowchart LR\n  p0["BR"]\n  p1["HP"]\n  p1 -.->|"🧠 1"| p0\n```\n');
  expect(await read("stats")).toMatch(/^This week +All time\n +0 +1 {2}bridges of HP\n[^]* 0 +1 {2}theoretical\n$/);
});
