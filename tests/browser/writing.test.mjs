import { expect } from "vitest";
import { demoFiles } from "../../scripts/lib/demo.mjs";
import { eventually, test } from "./fixture.mjs";
import { CURRENT, HEADING, PAST, PIANO, QUOTE, SAILING, TECH, TEMPLATE, TODAY, headings, stored } from "./vaults.mjs";

const WITH_TODAY = { ...SAILING, [TODAY]: TEMPLATE };

test("loading the plugin reads and compiles nothing", async ({ start }) => {
  const obsidian = await start(SAILING);
  const compilations = () => obsidian.page.evaluate(() => window.app.wasm.compilations);
  await obsidian.page.clock.runFor(60_000);
  expect(await obsidian.accesses()).toEqual([]);
  expect(await compilations()).toBe(0);
  await obsidian.run("Summon ghost-self");
  expect(await compilations()).toBe(1);
});

test("ghost-self creates today's note from the template, reports, jumps there, and adds nothing on a rerun", async ({
  start,
}) => {
  const obsidian = await start(demoFiles());
  expect(await obsidian.run("Summon ghost-self")).toContain("entries written: 3; quotes verified: 3");
  const note = await obsidian.read(TODAY);
  expect(note).toMatch(/^---\ntags: \[daily\]\n---\n## Log\n\n## Thinking\n\n### Ghost-self[^]*\n\n## Tomorrow\n$/);
  expect(headings(note)).toHaveLength(3);
  await eventually(() => obsidian.shownLine()).toBe(headings(note)[0]);

  expect(await obsidian.run("Summon ghost-self", "Already in today's note")).toContain("skipped-duplicate: 3");
  expect(await obsidian.read(TODAY)).toBe(note);
  expect(new Set(await obsidian.accesses("write"))).toEqual(new Set([`write ${TODAY}`]));

  await obsidian.click("More");
  await eventually(async () => headings(await obsidian.read(TODAY)).length).toBeGreaterThan(3);
});

test("the ribbon writes one bridge a day", async ({ start }) => {
  const obsidian = await start(demoFiles());
  await obsidian.click("Write today's bridge");
  await obsidian.notice("Added to today's note").waitFor();
  await obsidian.click("Write today's bridge");
  await obsidian.notice("Already in today's note").waitFor();
  expect(headings(await obsidian.read(TODAY))).toEqual([expect.stringMatching(/^### Bridge — /)]);
});

test.for(["## Log", "## Thinking", "## Tomorrow"])(
  "unsaved text and the cursor stay, after %s",
  async (line, { start }) => {
    const obsidian = await start(WITH_TODAY);
    await obsidian.open(TODAY);
    await obsidian.putCursorAfter(line);
    await obsidian.type("\nHalf a");
    expect(await obsidian.read(TODAY)).toBe(TEMPLATE);
    await obsidian.run("Summon ghost-self");
    expect(await obsidian.read(TODAY)).toBe(await obsidian.editor.inputValue());
    await eventually(() => obsidian.shownLine()).toBe(HEADING);
    await obsidian.type(" thought");
    expect(await obsidian.editor.inputValue()).toContain(`${line}\nHalf a thought\n`);
  },
);

test("the jump to a new entry leaves the cursor below it", async ({ start }) => {
  const obsidian = await start(WITH_TODAY);
  await obsidian.run("Summon ghost-self");
  await eventually(() => obsidian.shownLine()).toBe(HEADING);
  await obsidian.type("A thought");
  expect(await obsidian.editor.inputValue()).toMatch(/\n### Ghost-self[^]*\?\nA thought\n## Tomorrow/);
});

test("a cursor on the last, empty line ends up below the entries", async ({ start }) => {
  const obsidian = await start({ ...SAILING, [TODAY]: "Morning.\n\n" });
  await obsidian.open(TODAY);
  await obsidian.putCursorAfter("Morning.\n\n");
  await obsidian.run("Summon ghost-self");
  await obsidian.type("A thought");
  expect(await obsidian.editor.inputValue()).toMatch(/^Morning\.\n\n## Thinking\n[^]*\?\nA thought$/);
});

test("someone who types on in another note is not taken away from it", async ({ start }) => {
  const obsidian = await start(WITH_TODAY);
  await obsidian.open(CURRENT);
  await obsidian.putCursorAfter("mooring.");
  await obsidian.interrupt(
    `read ${PAST}`,
    () => obsidian.command("Summon ghost-self"),
    () => obsidian.type(" Half a"),
  );
  await obsidian.notice("Added to today's note").waitFor();
  await obsidian.type(" thought");
  expect(await obsidian.editor.inputValue()).toContain("mooring. Half a thought");
});

test("what is typed during a run is kept", async ({ start }) => {
  const obsidian = await start(WITH_TODAY);
  await obsidian.open(TODAY);
  await obsidian.putCursorAfter("## Log");
  await obsidian.interrupt(
    `write ${TODAY}`,
    () =>
      obsidian.interrupt(
        `read ${PAST}`,
        () => obsidian.command("Summon ghost-self"),
        () => obsidian.type("\nWhile reading"),
      ),
    () => obsidian.type(" and saving"),
  );
  await obsidian.notice("Added to today's note").waitFor();
  const note = await obsidian.editor.inputValue();
  expect(note).toContain("## Log\nWhile reading and saving\n");
  expect(headings(note)).toEqual([HEADING]);
});

test("a note in reading mode is written through the vault", async ({ start }) => {
  const obsidian = await start(WITH_TODAY);
  await obsidian.open(TODAY, "preview");
  await obsidian.run("Summon ghost-self");
  expect(await obsidian.read(TODAY)).toContain(QUOTE);
  expect(await obsidian.editor.inputValue()).toContain(QUOTE);
});

test("the jump uses a background tab that already has today's note", async ({ start }) => {
  const obsidian = await start(WITH_TODAY);
  await obsidian.open(CURRENT);
  await obsidian.page.evaluate((path) => window.app.workspace.restoreBackgroundTab(path), TODAY);
  await obsidian.run("Summon ghost-self");
  await eventually(() => obsidian.shownLine()).toBe(HEADING);
  expect(await obsidian.page.getByRole("tab").allInnerTexts()).toEqual(["2026-02-25", "2026-03-02"]);
});

test("runs at once write each entry once", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...TECH });
  await obsidian.interrupt(
    `write ${TODAY}`,
    () => obsidian.command("Summon ghost-self"),
    async () => {
      await obsidian.command("Summon ghost-self");
      await obsidian.click("Write today's bridge");
    },
  );
  await eventually(() => obsidian.notice("today's note").count()).toBe(3);
  expect(await obsidian.notice("Already").count()).toBe(1);
  expect(headings(await obsidian.read(TODAY)).sort()).toEqual([expect.stringMatching(/^### Bridge/), HEADING]);
});

test("undo takes out the entry and leaves what was typed elsewhere", async ({ start }) => {
  const obsidian = await start(WITH_TODAY);
  await obsidian.run("Summon ghost-self");
  await obsidian.click("Undo");
  await eventually(() => obsidian.read(TODAY)).toBe(TEMPLATE);

  await obsidian.run("Summon ghost-self");
  await obsidian.putCursorAfter("## Log");
  await obsidian.type("\nMine");
  await obsidian.run("Undo the last write", "Removed");
  expect(await obsidian.read(TODAY)).toBe(TEMPLATE.replace("## Log", "## Log\nMine"));
});

test("undo takes back one write after another, also from a note that was renamed", async ({ start }) => {
  const obsidian = await start({ ...WITH_TODAY, ...PIANO, ...stored({ entriesPerRun: 1 }) });
  await obsidian.run("Summon ghost-self");
  await obsidian.run("More from ghost-self");
  await obsidian.rename(TODAY, "Journal/Monday.md");
  await obsidian.run("Undo the last write", "Removed");
  await eventually(async () => headings(await obsidian.read("Journal/Monday.md"))).toHaveLength(1);
  await obsidian.run("Undo the last write", "Removed");
  await eventually(() => obsidian.read("Journal/Monday.md")).toBe(TEMPLATE);
});

test("undo leaves an entry that the user has edited", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.run("Summon ghost-self");
  await obsidian.putCursorAfter(QUOTE);
  await obsidian.type(" Ha!");
  await obsidian.run("Undo the last write", "Nothing was removed");
  expect(await obsidian.editor.inputValue()).toContain(`${QUOTE} Ha!`);
});
