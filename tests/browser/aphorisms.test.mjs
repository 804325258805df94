import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { wikiquoteServer } from "../wikiquote-server.mjs";
import { eventually, test } from "./fixture.mjs";
import { stored } from "./vaults.mjs";

const PATH = "Revenant/Aphorisms.md";
const LOOSE = readFileSync(new URL("../loose-aphorisms.md", import.meta.url), "utf8");
const FILES = { [PATH]: LOOSE, "Issue 9.md": "We skipped the checklist. Then we cut corners.\n" };

const cards = (obsidian, hasText) => obsidian.page.locator(".revenant-aphorism", { hasText });
const field = (obsidian, name) => obsidian.page.getByRole("textbox", { name, exact: true });
const top = (obsidian) => obsidian.dialog.last();

test("a quote is found for the note, recorded, and inserted as a block of its own", async ({ start }) => {
  const obsidian = await start(FILES);
  await obsidian.open("Issue 9.md");
  await obsidian.putCursorAfter("checklist.");
  await obsidian.command("Find an aphorism for this note");
  expect(await cards(obsidian, "rivet").innerText()).toMatch(
    /attribution unchecked[^]+Both are about[^]+freshness 100/,
  );
  expect(await obsidian.read(PATH)).toContain("- Selected: pending");
  await field(obsidian, "Placement").fill("middle");
  await obsidian.click("Select and insert", cards(obsidian, "rivet"));
  await obsidian.notice("attribution unchecked").waitFor();
  expect(await obsidian.editor.inputValue()).toBe(
    'We skipped the checklist.\n\n> "A loose rivet sinks no ship until the day it does."\n> — Tomas Q. Brandt (1911)\n\n Then we cut corners.\n',
  );
  expect(await obsidian.read(PATH)).toContain('no ship..."), middle\n');
});

test("a theme that fits nothing can be retyped, and its run waits for the pick", async ({ start }) => {
  const obsidian = await start(FILES);
  await obsidian.command("Find an aphorism by theme");
  await obsidian.type("xqzt\n");
  await obsidian.page.getByText("Nothing in the collection fits").waitFor();
  await field(obsidian, "Theme").fill("courage");
  await obsidian.type("\n");
  await obsidian.click("Decide later");
  await obsidian.command("Show aphorisms that await a pick");
  await obsidian.click("Select", cards(obsidian, "Shaking knees"));
  await obsidian.notice("Selected for").waitFor();
  await obsidian.command("Show aphorisms that await a pick");
  expect(await obsidian.dialog.innerText()).toContain("No run awaits its pick");
});

test("the browser searches, edits and removes", async ({ start }) => {
  const obsidian = await start(FILES);
  await obsidian.command("Browse aphorisms");
  await eventually(() => cards(obsidian).count()).toBe(4);
  await obsidian.type("varga");
  await eventually(() => cards(obsidian).count()).toBe(1);
  await obsidian.click("Edit");
  await field(obsidian, "Context").fill("Said on a ladder");
  await obsidian.click("Save");
  await cards(obsidian, "Said on a ladder").waitFor();
  expect(await obsidian.read(PATH)).toBe(LOOSE.replace("Mountain guide on going on afraid", "Said on a ladder"));
  await obsidian.click("Remove");
  await obsidian.page.getByText("Remove this aphorism?").waitFor();
  expect(await obsidian.page.evaluate(() => document.activeElement.textContent)).toBe("Cancel");
  await obsidian.click("Remove", top(obsidian));
  await obsidian.page.getByText("Try other words").waitFor();
  expect(await obsidian.read(PATH)).not.toContain("Varga");
});

test("a selection fills the form, which outlasts a refusal to approve its category", async ({ start }) => {
  const obsidian = await start({ ...FILES, "Clip.md": "> “Rain falls on the ready too.”\n> — Ada Quill, Almanac" });
  await obsidian.open("Clip.md");
  await obsidian.editor.selectText();
  await obsidian.command("Add selection as an aphorism");
  await field(obsidian, "New category").fill("Weather");
  await obsidian.click("Save");
  await obsidian.page.getByText("Approve a new category?").waitFor();
  await obsidian.click("Cancel", top(obsidian));
  expect(await obsidian.accesses("write")).toEqual([]);
  await obsidian.click("Save");
  await obsidian.click("Approve");
  await obsidian.notice("Added 1 aphorism").waitFor();
  expect(await obsidian.read(PATH)).toContain(
    '**"Rain falls on the ready too."**\n- Author: Ada Quill\n- Theme: Weather\n- Context: From Almanac. The source is unchecked.',
  );
  expect(await obsidian.read("Revenant/Aphorism preferences.md")).toContain("- Weather");
});

test("the check repairs the index, and leads to the line of what is left", async ({ start }) => {
  const obsidian = await start({
    [PATH]: LOOSE.replace("- Ines Varga", "- Nobody").replace("- Context: Workshop wall\n", ""),
  });
  await obsidian.command("Check the aphorism collection");
  await obsidian.click("Repair the index");
  await obsidian.page.getByText("4 entries, 1 problem.").waitFor();
  await obsidian.click("Line 19: The entry has no Context.");
  await eventually(() => obsidian.shownLine()).toContain("Do the dull part first");
});

test("Wikiquote is asked only after a yes, and only ticked quotes are kept", async ({ start }) => {
  const server = await wikiquoteServer();
  const obsidian = await start({ ...FILES, ...stored({ wikiquoteUrl: server.url }) }, { server });
  await obsidian.command("Research a thinker's aphorisms");
  await obsidian.click("Petra Lindqvist");
  await obsidian.click("Ask Wikiquote too");
  await obsidian.page.getByText("Allow Wikiquote?").waitFor();
  await obsidian.page.keyboard.press("Escape");
  await obsidian.click("Ask Wikiquote too");
  expect(server.requests).toEqual([]);
  await obsidian.click("Allow");
  expect(await cards(obsidian, "straight lines").innerText()).toContain("misattributed");
  await cards(obsidian, "walks slowly").getByRole("checkbox").check();
  await obsidian.click("Keep 1");
  await obsidian.notice("Added 1 aphorism").waitFor();
  expect((await obsidian.read(PATH)).match(/^\*\*["“]/gm)).toHaveLength(5);
  expect((await obsidian.settings()).allowWikiquote).toBe(true);
});

test("switched off, it offers no command", async ({ start }) => {
  const obsidian = await start({ ...FILES, ...stored({ aphorismsOn: false }) });
  await obsidian.page.keyboard.press("Control+p");
  expect(await obsidian.dialog.innerText()).not.toMatch(/aphorism/i);
});

test("what was typed into the form comes back after Escape, and not after Cancel", async ({ start }) => {
  const obsidian = await start(FILES);
  await obsidian.command("Browse aphorisms");
  const reopened = async () => {
    await obsidian.page.getByRole("button", { name: "Add", exact: true }).click();
    return field(obsidian, "Quote").inputValue();
  };
  await reopened();
  await obsidian.type("Half a thought");
  await obsidian.page.keyboard.press("Escape");
  expect(await reopened()).toBe("Half a thought");
  await obsidian.click("Cancel", top(obsidian));
  expect(await reopened()).toBe("");
});
