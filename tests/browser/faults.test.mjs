import { expect } from "vitest";
import { eventually, test } from "./fixture.mjs";
import { HEADING, PAST, PIANO, SAILING, SETTINGS, TEMPLATE, TODAY, headings } from "./vaults.mjs";

const FULL = "ENOSPC: no space left on device";

test.for([
  ["missing", undefined],
  ["present", TEMPLATE],
])("a full disk is named and costs no byte, with today's note %s", async ([, note], { start }) => {
  const obsidian = await start({ ...SAILING, [TODAY]: note });
  await obsidian.fail(`write ${TODAY}`, FULL);
  expect(await obsidian.run("Summon ghost-self", FULL)).toContain(TODAY);
  expect(await obsidian.read(TODAY)).toBe(note);
  await obsidian.fail(`write ${TODAY}`, "");
  await obsidian.run("Summon ghost-self");
  expect(headings(await obsidian.read(TODAY))).toEqual([HEADING]);
});

test("an open note that cannot be saved keeps its text, and gets the entry once", async ({ start }) => {
  const obsidian = await start({ ...SAILING, [TODAY]: TEMPLATE });
  await obsidian.open(TODAY);
  await obsidian.putCursorAfter("## Log");
  await obsidian.type("\nMine");
  await obsidian.fail(`write ${TODAY}`, FULL);
  await obsidian.run("Summon ghost-self", FULL);
  await obsidian.fail(`write ${TODAY}`, "");
  await obsidian.run("Summon ghost-self", "today's note");
  const note = await obsidian.editor.inputValue();
  expect(note).toContain("## Log\nMine\n");
  expect(headings(note)).toEqual([HEADING]);
});

test("an engine that could not start is tried again", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.page.evaluate(() => (window.app.wasm.isShortOfMemory = true));
  await obsidian.run("Summon ghost-self", "Out of executable memory");
  await obsidian.page.evaluate(() => (window.app.wasm.isShortOfMemory = false));
  expect(await obsidian.run("Summon ghost-self")).toContain("entries written: 1");
});

test("the engine starts in a browser that cannot inflate by itself", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.page.evaluate(() => delete window.DecompressionStream);
  expect(await obsidian.run("Summon ghost-self")).toContain("entries written: 1");
});

test("an unreadable note is listed, stops nothing, and is tried again", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PIANO });
  await obsidian.fail(`read ${PAST}`, "EACCES: permission denied");
  expect(await obsidian.run("Summon ghost-self")).toContain("entries written: 1");
  await obsidian.command("Show how your vault is read");
  await obsidian.page.locator("summary", { hasText: "permission denied" }).waitFor();
  await obsidian.fail(`read ${PAST}`, "");
  await obsidian.run("Summon ghost-self");
  expect(headings(await obsidian.read(TODAY))).toContain(HEADING);
});

test.for([
  ["damaged", '{"mutedTags": ["sail', "cannot be read"],
  ["newer", '{"version": 99}', "Update Revenant"],
])("%s settings stop a run, and are not overwritten", async ([, text, message], { start }) => {
  const obsidian = await start({ ...SAILING, [SETTINGS]: text });
  await obsidian.run("Summon ghost-self", message);
  await obsidian.click("Settings");
  await obsidian.dialog.getByText(message).waitFor();
  expect(await obsidian.dialog.locator("input, textarea, select").count()).toBe(0);
  await obsidian.page.keyboard.press("Escape");
  expect(await obsidian.accesses("write")).toEqual([]);
  await obsidian.syncSettings("{}");
  await obsidian.run("Summon ghost-self");
});

test("a setting that could not be saved does not seem to hold", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.fail(`write ${SETTINGS}`, FULL);
  await obsidian.click("Settings");
  await obsidian.page.getByLabel("Minimum age").fill("9m");
  await obsidian.page.keyboard.press("Escape");
  await obsidian.notice(FULL).waitFor();
  await obsidian.click("Settings");
  await eventually(() => obsidian.page.getByLabel("Minimum age").inputValue()).toBe("6m");
});

test("after a trap the plugin says so, and the next run works", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.page.evaluate(() => (window.app.wasm.isRuined = true));
  await obsidian.run("Summon ghost-self", "crashed and has been restarted");
  expect(await obsidian.accesses("write")).toEqual([]);
  await obsidian.run("Summon ghost-self");
  expect(headings(await obsidian.read(TODAY))).toEqual([HEADING]);
});
