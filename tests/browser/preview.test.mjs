import { expect } from "vitest";
import { eventually, test } from "./fixture.mjs";
import { CURRENT, HEADING, PAINFUL, PAST, PIANO, QUOTE, SAILING, TODAY, headings, stored, tagged } from "./vaults.mjs";

const card = (obsidian, hasText) => obsidian.page.locator(".revenant-card", { hasText });

test("the quote that was chosen is written, and a dropped entry is not", async ({ start }) => {
  const other = "I refuse to go sailing in winter, because the cold takes all the joy out of it.";
  const obsidian = await start({ ...SAILING, ...PIANO, "Journal/2024-08-01.md": tagged("sailing", other) });
  await obsidian.command("Preview ghost-self");
  const then = card(obsidian, "sailing").locator(".revenant-side").first();
  const [first, second] = (await then.innerText()).includes(QUOTE) ? [QUOTE, other] : [other, QUOTE];
  await obsidian.click(/^Another quote/);
  expect(await then.innerText()).toContain(second);
  await obsidian.click("Drop", card(obsidian, "piano"));
  await obsidian.click("Write 1 entry");
  await obsidian.notice("Added to today's note").waitFor();
  const note = await obsidian.read(TODAY);
  expect(headings(note)).toEqual([HEADING]);
  expect(note).toContain(second);
  expect(note).not.toContain(first);
});

test("cancelling writes nothing", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...stored({ preview: true }) });
  await obsidian.command("Summon ghost-self");
  await obsidian.click("Cancel");
  await obsidian.command("Summon ghost-self");
  await obsidian.click("Drop");
  expect(await obsidian.dialog.locator(".mod-cta").isDisabled()).toBe(true);
  expect(await obsidian.accesses("write")).toEqual([]);
});

test("a dropped entry can be rated without being written, and bringing it back undoes that", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PIANO });
  await obsidian.command("Preview ghost-self");
  for (const topic of ["piano", "sailing"]) {
    await obsidian.click("Drop", card(obsidian, topic));
    await obsidian.click("Settled", card(obsidian, topic));
    await eventually(async () => (await obsidian.settings()).settledTopics).toContain(topic);
  }
  await obsidian.click("Bring back", card(obsidian, "sailing"));
  await eventually(async () => (await obsidian.settings()).settledTopics).toEqual(["piano"]);
  await obsidian.page.keyboard.press("Control+Enter");
  await obsidian.notice("Added to today's note").waitFor();
  expect(headings(await obsidian.read(TODAY))).toEqual([HEADING]);
});

test("a painful topic is not named or written until it is asked for", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PAINFUL });
  expect(await obsidian.run("Summon ghost-self")).not.toContain("garden");
  expect(headings(await obsidian.read(TODAY))).toEqual([HEADING]);
  await obsidian.click("Preview held topics");
  expect(await obsidian.dialog.innerText()).not.toMatch(/garden|father/);
  await obsidian.click("Show it");
  expect(await obsidian.dialog.innerText()).toContain("father");
  expect(await obsidian.dialog.locator(".mod-cta").isDisabled()).toBe(true);
  await obsidian.click("Include");
  await obsidian.click("Write 1 entry");
  await eventually(() => obsidian.read(TODAY)).toContain("### Ghost-self — garden");
});

test.for([
  ["edited", (obsidian) => obsidian.write(PAST, SAILING[PAST].replace("never", "soon"))],
  ["flagged", (obsidian) => obsidian.write(PAST, SAILING[PAST].replace("tags:", "revenant: false\ntags:"))],
  ["no longer met", (obsidian) => obsidian.write(CURRENT, "Nothing here now.\n")],
  ["deleted", (obsidian) => obsidian.delete(PAST)],
  ["muted on another device", (obsidian) => obsidian.syncSettings(JSON.stringify({ mutedNotes: [PAST] }))],
])("a source that is %s while the preview is open is not quoted", async ([, change], { start }) => {
  const obsidian = await start({ ...SAILING, ...PIANO });
  await obsidian.command("Preview ghost-self");
  await card(obsidian, QUOTE).waitFor();
  await change(obsidian);
  await obsidian.click("Write 2 entries");
  expect(await obsidian.notice("Added to today's note").innerText()).toMatch(/dropped: 1.*Left out “sailing”/s);
  expect(await obsidian.read(TODAY)).not.toContain("sailing");
});

test("a run that a changed note left empty says so, and can be tried again", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.command("Preview ghost-self");
  await card(obsidian, QUOTE).waitFor();
  await obsidian.write(PAST, SAILING[PAST].replace("never", "soon"));
  await obsidian.click("Write 1 entry");
  await obsidian.dialog.getByText("A note changed or moved").waitFor();
  await obsidian.click("Try again");
  await card(obsidian, "I will soon buy").waitFor();
});
