import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { chatExport } from "../chat-export.mjs";
import { modelServer, says } from "../model-server.mjs";
import { refusalOf, resultOf, revenant, today } from "./support/revenant.mjs";
import { contentsOf, folderWith } from "./support/vault.mjs";

const TARGET = { "Slides.md": "Builds a deck with speaker notes.\n" };
const DIARY = { "Journal/2026-02-01.md": "I planted seven apple trees.\n" };
const TRANSCRIPT = "**User:** Draw a pond.\n\n**Claude:** Done.\n";
const REQUEST = "Plan a hedge for the windy side of the orchard behind our barn.";

const drift = (vault, ...flags) => today("drift", vault, "--target", "Slides.md", "--seed", "1", ...flags);
const real = ({ fragment_bag }) => fragment_bag.fragments.filter(({ synthetic }) => !synthetic);
const origins = (result) =>
  real(result)
    .map(({ origin }) => origin)
    .sort();

test("prints as YAML the bag that --json holds, and writes nothing", async () => {
  const vault = folderWith({ ...TARGET, ...DIARY, "Chats/conversations.json": chatExport(REQUEST) });
  const before = contentsOf(vault);
  const args = drift(vault, "--conversations", "Chats");
  const [{ status, stdout, stderr }, result] = await Promise.all([revenant(args), resultOf(args)]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(parse(stdout)).toEqual({ fragment_bag: result.fragment_bag });
  expect(result.fragment_bag).toMatchObject({ target_skill: "Slides.md", cycle_number: null, total_fragments: 5 });
  expect(origins(result)).toEqual(["Chats/conversations.json", "Journal/2026-02-01.md"]);
  expect(contentsOf(vault)).toEqual(before);
});

test("reads a folder or a file outside the vault, and leaves it as it was", async () => {
  const vault = folderWith({ ...TARGET, ...DIARY });
  const files = { "conversations.json": chatExport(REQUEST), "a/Talk.md": TRANSCRIPT, "Clippings/B.md": TRANSCRIPT };
  const outside = folderWith(files);
  const before = contentsOf(outside);
  const [talk, exported] = [/^outside:\/.+\/a\/Talk.md$/, /^outside:\/.+\/conversations.json$/].map((pattern) =>
    expect.stringMatching(pattern),
  );
  const read = (path) => resultOf(drift(vault, "--skip-daily-notes", "--conversations", path), { cwd: outside });
  expect(origins(await read(outside))).toEqual([talk, exported]);
  expect(origins(await read("conversations.json"))).toEqual([exported]);
  expect(contentsOf(outside)).toEqual(before);
});

test("a file of the vault keeps its rules under any other name", async () => {
  const vault = folderWith({ ...TARGET, "Clippings/Talk.md": TRANSCRIPT });
  const outside = folderWith({});
  symlinkSync(join(vault, "Clippings"), join(outside, "linked"));
  for (const path of [outside, join(outside, "linked")]) {
    const { stdout, stderr } = await revenant(drift(vault, "--conversations", path));
    expect([real(parse(stdout)), stderr]).toEqual([[], expect.stringContaining("holds no conversation")]);
  }
});

test("names a damaged export on standard error, and goes on", async () => {
  const vault = folderWith({ ...TARGET, ...DIARY, "Chats/conversations.json": chatExport(REQUEST).slice(0, -9) });
  const { status, stdout, stderr } = await revenant(drift(vault, "--conversations", join(vault, "Chats")));
  expect([status, stderr]).toEqual([0, "Skipped Chats/conversations.json, because it breaks off before its end.\n"]);
  expect(origins(parse(stdout))).toEqual(["Journal/2026-02-01.md"]);
});

test("takes a model's words unless they copy the source, and can show what it would send", async () => {
  const server = await modelServer(says(({ prompt }) => (prompt.includes("hedge") ? REQUEST : "Began an orchard.")));
  const vault = folderWith({ ...TARGET, ...DIARY, "Chats/conversations.json": chatExport(REQUEST) });
  const args = drift(vault, "--conversations", "Chats", "--model-url", server.url, "--model", "small");
  expect((await revenant([...args, "--show-requests"])).stdout).toContain("seven apple trees");
  expect(server.requests).toEqual([]);
  const { stdout, stderr } = await revenant(args);
  expect(new Set(real(parse(stdout)).map(({ content }) => content))).toEqual(
    new Set(["Began an orchard.", "Asked the assistant to plan a hedge."]),
  );
  expect(stderr).toContain("1 fragment was refused");
});

test.each([
  ["--target Missing.md", "no note at Missing.md"],
  ["--cycle 0", "The cycle cannot be 0"],
  ["--depth many", "--depth"],
  ["--recency-bias 1.5", "from 0 to 1"],
  ["--randomness -0.1", "from 0 to 1"],
  ["--conversations Nowhere", 'no file or folder at "Nowhere"'],
])("%s exits 2 and touches nothing", async (flags, cause) => {
  const vault = folderWith(TARGET);
  expect(await refusalOf(vault, drift(vault, ...flags.split(" ")))).toEqual([2, expect.stringContaining(cause)]);
});

test("needs a target", async () => {
  const vault = folderWith(TARGET);
  expect(await refusalOf(vault, ["drift", vault])).toEqual([2, expect.stringContaining("--target")]);
});
