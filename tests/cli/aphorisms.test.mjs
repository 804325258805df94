import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KEY, modelServer, says } from "../model-server.mjs";
import { wikiquoteServer } from "../wikiquote-server.mjs";
import { refusalOf, resultOf, revenant } from "./support/revenant.mjs";
import { TODAY, contentsOf, folderWith, textOf } from "./support/vault.mjs";

const PATH = "Revenant/Aphorisms.md";
const LOOSE = readFileSync(new URL("../loose-aphorisms.md", import.meta.url), "utf8");
const QUOTE = ["--text", "Rain falls on the ready too.", "--author", "Ada Quill"];
const WAITING = "Waiting for Wikiquote…\n";

const loose = (text = LOOSE) => folderWith({ [PATH]: text });
const args = (action, vault, ...flags) => ["aphorisms", action, vault, "--today", TODAY, ...flags];
const research = (vault, server, thinker, ...flags) =>
  args("research", vault, "--thinker", thinker, "--wikiquote-url", server.url, "--wikiquote", ...flags);

test("a find shows scores and marks, waits as pending, and is settled by select", async () => {
  const vault = folderWith({ [PATH]: LOOSE, "Issue 9.md": "We skipped the checklist and cut corners." });
  const { stdout } = await revenant(args("find", vault, "--note", "Issue 9.md"));
  expect(stdout).toMatch(/^1\. ".+"\n {3}— .+ \[(attribution unchecked|no source)\]\n/);
  expect(stdout).toMatch(/Score \d+: theme \d+, tone \d+, message \d+, philosophy \d+, freshness \d+/);
  expect((await revenant(args("search", vault, "--pending"))).stdout).toContain(`Run 1 · ${TODAY} · Issue 9\n1. "`);
  const { pending } = await resultOf(args("select", vault, "--quote", "rivet", "--placement", "closing"));
  expect(pending).toEqual([]);
  expect(textOf(vault, PATH)).toContain('- Selected: Tomas Q. Brandt ("A loose rivet sinks no ship..."), closing\n');
});

test("the starter stands in until the first write, and a dry run is none", async () => {
  const vault = folderWith({});
  expect((await revenant(args("path", vault))).stdout).toMatch(/^Revenant\/Aphorisms.md\nUsing the built-in starter/);
  expect((await revenant(args("find", vault, "--theme", "grief", "--dry-run"))).stdout).toContain(
    "nothing was written",
  );
  expect(contentsOf(vault)).toEqual({});
  await resultOf(args("find", vault, "--theme", "grief"));
  expect(textOf(vault, PATH)).toMatch(/^# Aphorisms\n[^]+- Selected: pending\n$/);
});

test("add, edit and remove leave a Windows file as it was", async () => {
  const original = `\ufeff${LOOSE.replaceAll("\n", "\r\n")}`;
  const vault = loose(original);
  await resultOf(args("add", vault, ...QUOTE, "--source", "Almanac", "--category", "Fear & Mindset"));
  const { quotes } = await resultOf(args("edit", vault, "--quote", "rain falls", "--theme", "luck"));
  expect(quotes).toMatchObject([{ author: "Ada Quill", themes: ["Fear & Mindset", "luck"] }]);
  expect(textOf(vault, PATH)).not.toMatch(/[^\r]\n/);
  await resultOf(args("remove", vault, "5"));
  expect(textOf(vault, PATH)).toBe(original);
});

test("a duplicate is no failure, and a new category needs its flag", async () => {
  const vault = loose();
  expect((await resultOf(args("add", vault, "Shaking knees still climb stairs!"))).outcome).toBe("duplicate");
  const adding = args("add", vault, ...QUOTE, "--category", "Weather");
  expect(await refusalOf(vault, adding)).toEqual([2, expect.stringContaining("--approve-category")]);
  expect((await resultOf([...adding, "--approve-category"])).categories).toContain("Weather");
});

test("wrong usage touches nothing", async () => {
  const vault = loose();
  for (const [action, ...flags] of [["find"], ["add"], ["remove", "--quote", "the"], ["select", "1", "--run", "x"]])
    expect((await refusalOf(vault, args(action, vault, ...flags)))[0]).toBe(2);
});

test("check exits 1 with line numbers until the index is repaired", async () => {
  const vault = loose(LOOSE.replace("- Ines Varga", "- Ines Varga, Nobody"));
  expect(await revenant(args("check", vault))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`${PATH}:51: Nobody`),
  });
  expect((await revenant(args("check", vault, "--repair"))).status).toBe(0);
  expect(textOf(vault, PATH)).toContain("\n- Ines Varga\n");
});

test("Wikiquote is not asked unless it is allowed", async () => {
  const server = await wikiquoteServer();
  const { stdout } = await revenant(args("research", loose(), "Petra Lindqvist", "--wikiquote-url", server.url));
  expect(stdout).toContain("--wikiquote");
  expect(server.requests).toEqual([]);
});

test("research follows a redirect, keeps what is chosen, and sends Wikiquote no key", async () => {
  const [vault, server, model] = [loose(), await wikiquoteServer(), await modelServer(says(() => "1"))];
  const flags = ["--model-url", model.url, "--model", "small"];
  const { stdout } = await revenant(research(vault, server, "p. Lindqvist", ...flags), { key: KEY });
  expect(stdout).toContain('Wikiquote\'s page is "Petra Lindqvist".');
  expect(stdout).toContain("— Disputed [attribution disputed]");
  await revenant(research(vault, server, "Lindqvist", "--keep", "1,5", ...flags), { key: KEY });
  expect(textOf(vault, PATH)).toContain(
    '### Petra Lindqvist\n**"Measure the field before you argue about the fence."**',
  );
  expect(textOf(vault, PATH)).toContain("- Author: Disputed\n");
  expect(server.requests.map(({ title }) => title)).toEqual(["p. Lindqvist", "Petra Lindqvist"]);
  expect(JSON.stringify(server.requests)).not.toMatch(/sk-test|authorization|api-key/i);
  expect(model.requests).toEqual([]);
  await revenant(args("find", vault, "--theme", "discipline", ...flags), { key: KEY });
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
});

test.for(["Amos Teller", "[Amos]"])("no page for %s is an answer", async (name) => {
  const { status, stdout } = await revenant(research(loose(), await wikiquoteServer(), name));
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Wikiquote has no page for "${name}"`)]);
});

test.for([
  ["Lagged", "6 seconds lagged"],
  ["Limited", "it is busy"],
  ["Broken", "it answered 500"],
  ["Portal", "not in the API's format"],
  ["Moved", "it answered 301"],
  ["Dropped", "could not be asked"],
])("the fault %s fails with its cause", async ([title, cause]) => {
  const [vault, server] = [loose(), await wikiquoteServer()];
  const [status, stderr] = await refusalOf(vault, research(vault, server, title, "--keep", "1"));
  expect([status, stderr.replace(WAITING, ""), server.requests.length]).toEqual([1, expect.stringContaining(cause), 1]);
});
