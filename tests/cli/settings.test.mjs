import { expect, test } from "vitest";
import { refusalOf, resultOf, today } from "./support/revenant.mjs";
import { HEADING, ONE_PAIR, PAST_NOTE, SETTINGS, TODAY, contentsOf, folderWith, textOf } from "./support/vault.mjs";

test("stored settings apply, and a flag overrides them without being saved", async () => {
  const stored = '{"minAge": "24m"}';
  const vault = folderWith({ ...ONE_PAIR, [SETTINGS]: stored });
  expect((await resultOf(today("ghost", vault))).outcome).toBe("vault-too-young");
  expect((await resultOf(today("ghost", vault, "--min-age", "6w"))).outcome).toBe("written");
  expect(textOf(vault, SETTINGS)).toBe(stored);
});

test("--own can be repeated, and replaces the stored folders", async () => {
  const vault = folderWith({ "A/1.md": "", "B/1.md": "", "C, D/1.md": "", [SETTINGS]: '{"ownFolders": ["A"]}' });
  const ownNotes = async (...flags) => (await resultOf(today("inspect", vault, ...flags))).kinds.own;
  expect(await ownNotes()).toBe(1);
  expect(await ownNotes("--own", "B", "--own", "C, D/")).toBe(2);
  expect(await ownNotes("--own", ".")).toBe(3);
});

test("a muted tag matches whatever its case and its #", async () => {
  const past = ONE_PAIR[PAST_NOTE].replace("[garden]", "[garden, private]");
  const vault = folderWith({ ...ONE_PAIR, [PAST_NOTE]: past, [SETTINGS]: '{"mutedTags": ["#Private"]}' });
  expect((await resultOf(today("ghost", vault))).outcome).toBe("vault-too-young");
});

test("a config folder of another name is found, and --config-dir chooses among several", async () => {
  const vault = folderWith({
    ...ONE_PAIR,
    ".desk/daily-notes.json": '{"folder": "Desk"}',
    ".phone/daily-notes.json": '{"folder": "Phone"}',
    ".phone/plugins/revenant/data.json": '{"heading": "Echoes"}',
  });
  await resultOf(today("ghost", vault));
  await resultOf(today("ghost", vault, "--config-dir", ".desk"));
  expect(textOf(vault, `Phone/${TODAY}.md`)).toContain(`## Echoes\n\n${HEADING}`);
  expect(textOf(vault, `Desk/${TODAY}.md`)).toContain(`## Thinking\n\n${HEADING}`);
  expect(Object.keys(contentsOf(vault))).not.toContain(".obsidian");
});

test.each([
  ["cut-off settings", SETTINGS, '{"mutedTags": ["garden"', /data\.json.*not valid JSON/],
  ["emptied settings", SETTINGS, "", /data\.json.*cannot be read/],
  ["a wrong stored value", SETTINGS, '{"minAge": "6d"}', /data\.json.*minAge cannot be "6d"/],
  ["newer settings", SETTINGS, '{"version": 99}', /format 99.*Update Revenant/],
  ["damaged daily-note settings", ".obsidian/daily-notes.json", '{"folder": ', /daily-notes\.json cannot be read/],
])("a run fails on %s and leaves every file alone", async (_, path, text, message) => {
  const vault = folderWith({ ...ONE_PAIR, [path]: text });
  expect(await refusalOf(vault, today("ghost", vault))).toEqual([1, expect.stringMatching(message)]);
});

test("unreadable settings are not taken for absent ones", async () => {
  const vault = folderWith({ ...ONE_PAIR, [SETTINGS]: "{}" });
  const faults = [{ call: "readFileSync", path: SETTINGS, fail: "EACCES" }];
  const refusal = await refusalOf(vault, today("ghost", vault), { faults });
  expect(refusal).toEqual([1, expect.stringMatching(/data\.json: permission denied/)]);
});
