import { expect } from "vitest";
import { eventually, test } from "./fixture.mjs";
import { HEADING, QUOTE, SAILING, TECH, TEMPLATE, TODAY, headings, without } from "./vaults.mjs";

const DAILY_NOTES = ".obsidian/daily-notes.json";
const withTemplater = (firstLine) => ({
  ...SAILING,
  ...TECH,
  ".obsidian/community-plugins.json": '["templater-obsidian"]',
  "Templates/Daily.md": `${firstLine}\n${TEMPLATE}`,
});

test("the config folder may have any name, and missing folders are made", async ({ start }) => {
  const files = {
    ...without(SAILING, DAILY_NOTES),
    ".work/daily-notes.json": JSON.stringify({ folder: "Days", format: "YYYY/MM/DD" }),
    ".work/plugins/revenant/data.json": JSON.stringify({ heading: "Echoes", ownFolders: ["Journal"] }),
  };
  const obsidian = await start(files, { configDir: ".work" });
  await obsidian.run("Summon ghost-self");
  expect(await obsidian.read("Days/2026/03/02.md")).toContain(`## Echoes\n\n${HEADING}`);
});

test.for([
  ["America/Los_Angeles", "2026-03-02T00:05-08:00"],
  ["America/Los_Angeles", "2026-03-02T23:50-08:00"],
  ["Pacific/Auckland", "2026-03-02T00:05+13:00"],
])("today is the local day in %s at %s", async ([timezoneId, now], { start }) => {
  const obsidian = await start(SAILING, { now, device: { timezoneId } });
  await obsidian.run("Summon ghost-self");
  const note = await obsidian.read(TODAY);
  expect(headings(note)).toEqual([HEADING]);
  expect(note).toContain("[[2024-05-14]] (2024-05-14)");
});

test("Templater fills in a new note before the entry goes in", async ({ start }) => {
  const obsidian = await start(withTemplater("# <% tp.file.title %>"), { hasTemplater: true });
  await obsidian.run("Summon ghost-self");
  const note = await obsidian.read(TODAY);
  expect(note).toMatch(/^# 2026-03-02\n/);
  expect(note).toContain(QUOTE);
});

test("no run loses its entry to a Templater prompt", async ({ start }) => {
  const obsidian = await start(withTemplater('Mood: <% tp.system.prompt("Mood") %>'), { hasTemplater: true });
  const prompt = obsidian.page.getByLabel("Templater");
  await obsidian.command("Summon ghost-self");
  await prompt.waitFor();
  await obsidian.command("Write today's bridge");
  await obsidian.page.clock.runFor(10_000);
  await prompt.pressSequentially("calm enough");
  await prompt.press("Enter");
  await eventually(() => obsidian.notice("Added to today's note").count()).toBe(2);
  const note = await obsidian.read(TODAY);
  expect(note).toMatch(/^Mood: calm enough\n/);
  expect(headings(note)).toHaveLength(2);
});

test("a Templater prompt that is never answered ends with a message", async ({ start }) => {
  const obsidian = await start(withTemplater('<% tp.system.prompt("Mood") %>'), { hasTemplater: true });
  await obsidian.command("Summon ghost-self");
  await obsidian.page.getByLabel("Templater").waitFor();
  await obsidian.page.clock.fastForward(180_000);
  await obsidian.notice("Templater has not finished").waitFor();
  expect(headings(await obsidian.read(TODAY))).toEqual([]);
});
