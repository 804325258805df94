import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusalOf, resultOf, today } from "./support/revenant.mjs";
import { CURRENT_NOTE, ONE_PAIR, PAST_NOTE, folderWith } from "./support/vault.mjs";

async function remarksOfWritingRun(vault, conditions) {
  const { outcome, remarks } = await resultOf(today("ghost", vault), conditions);
  expect(outcome).toBe("written");
  return remarks.join("\n");
}

// Injected, since permissions do not stop root.
test.each([
  ["readFileSync", "Locked/Note.md"],
  ["readdirSync", "Locked"],
])("when %s is denied for %s, it is named and the run goes on", async (call, path) => {
  const vault = folderWith({ ...ONE_PAIR, "Locked/Note.md": "Secret.\n" });
  const remarks = await remarksOfWritingRun(vault, { faults: [{ call, path, fail: "EACCES" }] });
  expect(remarks).toMatch(new RegExp(`${path}: .*permission denied`));
});

test("a vault that cannot be listed fails in plain words", async () => {
  const vault = folderWith(ONE_PAIR);
  const refusal = await refusalOf(vault, today("ghost", vault), { faults: [{ call: "readdirSync", fail: "EACCES" }] });
  expect(refusal).toEqual([1, `Could not open ${vault}: permission denied\n`]);
});

test("a note over 5 MB and one that is not text are named", async () => {
  const vault = folderWith({ ...ONE_PAIR, "Big.md": "word ".repeat(1_100_000), "Old.md": Buffer.from([0x63, 0xe9]) });
  const remarks = await remarksOfWritingRun(vault);
  expect(remarks).toMatch(/Big\.md: .*5 MB/);
  expect(remarks).toContain("Old.md");
});

test("loops of symbolic links are named", async () => {
  const vault = folderWith(ONE_PAIR);
  symlinkSync("..", join(vault, "Journal/Up"));
  symlinkSync("Self.md", join(vault, "Self.md"));
  const remarks = await remarksOfWritingRun(vault);
  expect(remarks).toMatch(/Journal\/Up: .*loop/);
  expect(remarks).toMatch(/Self\.md: .*loop/);
});

test("a linked folder outside the vault is read", async () => {
  const vault = folderWith({ [CURRENT_NOTE]: ONE_PAIR[CURRENT_NOTE] });
  symlinkSync(folderWith({ "2025-01-14.md": ONE_PAIR[PAST_NOTE] }), join(vault, "Archive"));
  expect((await resultOf(today("ghost", vault))).entries).toMatchObject([{ past: "Archive/2025-01-14.md" }]);
});

test("a link does not bring a clipping inside the boundary", async () => {
  const vault = folderWith({ [CURRENT_NOTE]: ONE_PAIR[CURRENT_NOTE], "Clippings/2025-01-14.md": ONE_PAIR[PAST_NOTE] });
  symlinkSync("Clippings", join(vault, "Archive"));
  expect((await resultOf(today("ghost", vault))).outcome).toBe("vault-too-young");
});
