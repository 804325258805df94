import { expect } from "vitest";
import { eventually, test } from "./fixture.mjs";
import { CURRENT, HEADING, PAINFUL, PAST, PIANO, QUOTE, SAILING, TODAY, headings, stored, tagged } from "./vaults.mjs";

const paneText = (obsidian) => obsidian.page.locator(".revenant-pane").innerText();

test("the pane follows the open note, opens a passage on a click, and writes nothing", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PIANO });
  await obsidian.command("Open the past-you pane");
  await eventually(() => paneText(obsidian)).toContain("Open a note");
  await obsidian.open("Journal/2026-02-26.md");
  await eventually(() => paneText(obsidian)).toContain("give up the piano");
  await obsidian.open(CURRENT);
  await eventually(() => paneText(obsidian)).toContain(QUOTE);
  expect(await paneText(obsidian)).not.toContain("piano");
  await obsidian.click(new RegExp(QUOTE));
  await eventually(() => obsidian.shownLine()).toBe(QUOTE);
  expect(await obsidian.accesses("write")).toEqual([]);
});

test("the pane stays on its note while its passages are read, and then follows again", async ({ start }) => {
  const other = "I refuse to go sailing in winter, because the cold takes all the joy out of it.";
  const obsidian = await start({ ...SAILING, ...PIANO, "Journal/2024-08-01.md": tagged("sailing", other) });
  await obsidian.open(CURRENT);
  await obsidian.command("Open the past-you pane");
  for (const text of [QUOTE, other]) {
    await obsidian.click(new RegExp(text));
    await eventually(() => obsidian.page.locator("[aria-current]").allInnerTexts()).toEqual([
      expect.stringContaining(text),
    ]);
    await obsidian.page.keyboard.press("Enter");
    expect(await obsidian.shownLine()).toBe(text);
  }
  await obsidian.click(CURRENT.slice("Journal/".length, -".md".length));
  await eventually(() => obsidian.editor.inputValue()).toBe(SAILING[CURRENT]);
  await obsidian.open("Journal/2026-02-26.md");
  await eventually(() => paneText(obsidian)).toContain("give up the piano");
  expect(await obsidian.accesses("write")).toEqual([]);
});

test.for([
  ["it is opened anew", (obsidian) => obsidian.command("Open the past-you pane")],
  ["its note is deleted", (obsidian) => obsidian.delete(CURRENT)],
])("the pane leaves its note for the open one when %s", async ([, act], { start }) => {
  const obsidian = await start(SAILING);
  await obsidian.open(CURRENT);
  await obsidian.command("Open the past-you pane");
  await obsidian.click(new RegExp(QUOTE));
  await eventually(() => obsidian.shownLine()).toBe(QUOTE);
  await act(obsidian);
  await eventually(() => paneText(obsidian)).toContain("On the topics of 2024-05-14");
});

test("the pane follows edits and mutes, and hides what is painful until asked", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PAINFUL });
  await obsidian.open(CURRENT);
  await obsidian.command("Open the past-you pane");
  await eventually(() => paneText(obsidian)).toContain(QUOTE);
  await obsidian.write(CURRENT, tagged("garden", "I ordered more seeds for the garden."));
  await eventually(() => paneText(obsidian)).toContain("Held back");
  expect(await paneText(obsidian)).not.toContain("father");
  await obsidian.click(/Held back/);
  expect(await paneText(obsidian)).toContain("father");
  await obsidian.syncSettings(JSON.stringify({ mutedWords: ["father"] }));
  await eventually(() => paneText(obsidian)).not.toContain("father");
});

test("asking about a note writes on its topics alone, from the pane or the palette", async ({ start }) => {
  const obsidian = await start({
    ...SAILING,
    ...PIANO,
    "Inbox/Boat.md": tagged("sailing", "I am looking at a sailing boat."),
  });
  await obsidian.open("Inbox/Boat.md");
  await obsidian.command("Open the past-you pane");
  await obsidian.click("Ask past-you about this note");
  await obsidian.notice("Added to today's note").waitFor();
  expect(headings(await obsidian.read(TODAY))).toEqual([HEADING]);
  expect(await obsidian.read(TODAY)).toContain("[[Boat]]");
  await obsidian.open("Journal/2026-02-26.md");
  await obsidian.run("Ask past-you about this note");
  expect(await obsidian.read(TODAY)).toContain("### Ghost-self — piano");
});

test("the inspection counts and charts the notes, and leads to why one is left out", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PIANO, "Clippings/Article.md": "Someone else wrote this.\n" });
  const { page } = obsidian;
  await obsidian.command("Show how your vault is read");
  await page.getByText("Of 6 notes, 4 are your own dated writing: 2 current, and 2 old enough").waitFor();
  const drawn = (selector) => page.locator(`.revenant-chart ${selector}:visible`).count();
  expect(
    await Promise.all([".revenant-past", ".revenant-current", ".revenant-window", ".revenant-cutoff"].map(drawn)),
  ).toEqual([2, 1, 1, 1]);
  await page.locator("summary", { hasText: "In a Clippings folder (1)" }).click();
  await obsidian.click("Clippings/Article.md");
  expect(await obsidian.dialog.locator("p").first().innerText()).toMatch(/clipping/i);
  await obsidian.click("Open note");
  await eventually(() => obsidian.editor.inputValue()).toContain("Someone else");
  expect(await obsidian.accesses("write")).toEqual([]);
});

test("the inspection counts in thousands, and lists a group's notes a page at a time", async ({ start }) => {
  const obsidian = await start(Object.fromEntries(Array.from({ length: 1_060 }, (_, at) => [`${at}.md`, "A kiln."])));
  const { page } = obsidian;
  await obsidian.command("Show how your vault is read");
  await page.locator("summary", { hasText: "(1,060)" }).click();
  await obsidian.click("Show more (1,010 left)");
  await page.getByText("Show more (960 left)").waitFor();
  expect(await page.locator(".revenant-paths button", { hasText: ".md" }).count()).toBe(100);
});

test("a note's inspection shows how it is read, and can mute it", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.open(PAST);
  await obsidian.command("Show how this note is read");
  await obsidian.dialog.locator("summary").click();
  expect(await obsidian.dialog.innerText()).toMatch(/Kind\s+daily\s+Date\s+2024-05-14\s+Tags\s+#sailing/i);
  expect(await obsidian.dialog.getByRole("listitem").allInnerTexts()).toEqual([QUOTE]);
  await obsidian.click("Mute note");
  await eventually(() => obsidian.settings()).toMatchObject({ mutedNotes: [PAST] });
});

test("HTML in a note's text or name stays text in every view", async ({ start }) => {
  const html = "<kbd>x";
  const name = `Essays/${html}.md`;
  const obsidian = await start({
    ...SAILING,
    [PAST]: SAILING[PAST].replace("upkeep", "&lt;kbd&gt;x upkeep"),
    "Journal/2024-06-01.md": `I will never trust the bank with my savings, because the fees keep growing.\n\n[[${html}]]\n`,
    [CURRENT]: `${SAILING[CURRENT]}\nI moved my savings to the bank after all.\n\n[[${html}]]\n`,
    [name]: "An undated note.\n",
    ...stored({ ownFolders: ["Essays"] }),
  });
  const expectAsText = async (selector) => {
    await obsidian.page.locator(selector, { hasText: html }).first().waitFor();
    expect(await obsidian.page.locator("kbd").count()).toBe(0);
  };
  await obsidian.open(CURRENT);
  await obsidian.command("Open the past-you pane");
  await expectAsText(".revenant-pane");
  await obsidian.command("Show how this note is read");
  await expectAsText(".revenant-facts");
  await obsidian.page.keyboard.press("Escape");
  await obsidian.command("Show how your vault is read");
  await obsidian.page.locator("summary", { hasText: /date/i }).click();
  await expectAsText(".revenant-inspection");
  await obsidian.command("Preview ghost-self");
  await expectAsText(".revenant-card");
  await obsidian.click("Write 2 entries");
  await expectAsText(".revenant-result");
  await obsidian.click("Rate or mute", obsidian.page.locator(".revenant-result-entry", { hasText: html }));
  await expectAsText(".modal");
  await obsidian.click(/^Mute the word/);
  await expectAsText(".notice");
});
