import { expect } from "vitest";
import { eventually, test } from "./fixture.mjs";
import { CURRENT, HEADING, PAST, PIANO, QUOTE, SAILING, TODAY, headings } from "./vaults.mjs";

test("a reply starts under its own entry, with its topic and the cursor", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PIANO });
  await obsidian.run("Summon ghost-self");
  await obsidian.click("Reply", obsidian.page.locator(".revenant-result-entry", { hasText: "piano" }));
  await eventually(() => obsidian.shownLine()).toContain("#piano");
  await obsidian.type("I missed it.");
  expect(await obsidian.editor.inputValue()).toContain(`#piano: I missed it.\n\n${HEADING}`);

  await obsidian.putCursorAfter(QUOTE);
  await obsidian.command("Reply to past-you");
  await eventually(() => obsidian.shownLine()).toContain("#sailing");
  await obsidian.type("Worth it.");
  expect(await obsidian.editor.inputValue()).toContain("#sailing: Worth it.\n\n## Tomorrow");
});

test("on a phone the result is short until it is asked for in full", async ({ start }) => {
  const device = { viewport: { width: 360, height: 700 }, hasTouch: true };
  const obsidian = await start({ ...SAILING, ...PIANO }, { device });
  const result = obsidian.page.locator(".revenant-result");
  await obsidian.run("Summon ghost-self");
  expect(await result.getByRole("button").allTextContents()).toEqual(["Undo", "Reply and more…"]);
  await obsidian.click("Reply and more…");
  await eventually(() => result.count()).toBe(1);
  await obsidian.click("Reply", result.locator(".revenant-result-entry", { hasText: "piano" }));
  await eventually(() => obsidian.shownLine()).toContain("#piano");
});

test("the editor's menu offers an entry's options only under an entry", async ({ start }) => {
  const obsidian = await start(SAILING);
  const item = obsidian.page.getByRole("menuitem", { name: "Mute or rate this entry" });
  await obsidian.run("Summon ghost-self");
  await obsidian.putCursorAfter("## Log");
  await obsidian.page.keyboard.press("ContextMenu");
  await obsidian.page.getByRole("menu").waitFor();
  expect(await item.count()).toBe(0);
  await obsidian.putCursorAfter(QUOTE);
  await obsidian.page.keyboard.press("ContextMenu");
  await item.click();
  await obsidian.dialog.getByText("Not my words").waitFor();
});

test("a note without an entry has nothing to reply to", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.open(CURRENT);
  await obsidian.run("Reply to past-you", "no entry");
  expect(await obsidian.accesses("write")).toEqual([]);
});

test.for([
  ["note", PAST, "Journal/2024-05-15.md", { mutedNotes: ["Journal/2024-05-15.md"] }],
  ["folder", "Journal", "Diary", { mutedFolders: ["/Diary"] }],
])("a %s that is renamed while the dialog is open is still muted", async ([what, from, to, muted], { start }) => {
  const obsidian = await start(SAILING);
  await obsidian.run("Summon ghost-self");
  await obsidian.click("Rate or mute");
  await obsidian.dialog.getByText(QUOTE).waitFor();
  await obsidian.rename(from, to);
  await obsidian.click(new RegExp(`^Mute the ${what}`));
  await eventually(() => obsidian.settings()).toMatchObject(muted);
});

test.for([
  "Not my words",
  "Dull",
  "Settled",
  "Mute the note",
  "Mute the folder",
  "Mute the tag",
  "Mute the month",
  "Mute the word",
])("“%s” keeps the quote away until it is undone", async (label, { start }) => {
  const obsidian = await start(SAILING);
  await obsidian.run("Summon ghost-self");
  await obsidian.click("Rate or mute");
  await obsidian.click(new RegExp(`^${label}`));
  await obsidian.notice(label).waitFor();
  await obsidian.command("Undo the last write");
  await obsidian.notice("Removed").waitFor();

  await obsidian.command("Summon ghost-self");
  await obsidian.dialog.getByText("skipped-no-date").waitFor();
  await obsidian.page.keyboard.press("Escape");
  expect(headings(await obsidian.read(TODAY))).toEqual([]);

  await obsidian.click("Undo", obsidian.notice(label));
  await obsidian.run("Summon ghost-self");
  expect(await obsidian.read(TODAY)).toContain(QUOTE);
});
