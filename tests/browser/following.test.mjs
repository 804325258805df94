import { expect } from "vitest";
import { eventually, test } from "./fixture.mjs";
import { HEADING, PAST, PIANO, QUOTE, SAILING, TODAY, dated, headings, stored, tagged, without } from "./vaults.mjs";

const NO_PAST = without(SAILING, PAST);

test("notes that are created, changed and deleted are followed, and no others are read again", async ({ start }) => {
  const bystander = "Inbox/Bystander.md";
  const obsidian = await start({ ...NO_PAST, [bystander]: "Nothing here.\n" });
  const expectPreview = async (text) => {
    await obsidian.command("Preview ghost-self");
    await eventually(() => obsidian.dialog.innerText()).toContain(text);
    await obsidian.page.keyboard.press("Escape");
  };
  await expectPreview("vault too young");
  await obsidian.write(PAST, tagged("knitting", "I prefer knitting to every other way to spend an evening."));
  await expectPreview("no topic overlap");
  await obsidian.write(PAST, SAILING[PAST]);
  await expectPreview(QUOTE);
  await obsidian.delete(PAST);
  await expectPreview("vault too young");
  expect(await obsidian.accesses(`read ${bystander}`)).toHaveLength(1);
});

test.for(["Vaulted", "Untitled, Drafts, Vaulted"])(
  "a muted folder stays muted when renamed to %s",
  async (names, { start }) => {
    const obsidian = await start({
      ...NO_PAST,
      ...PIANO,
      "Private/Boat.md": dated("2024-05-14", "sailing", QUOTE),
      ...stored({ ownFolders: ["."], mutedFolders: ["/Private"] }),
    });
    await obsidian.run("Summon ghost-self");
    await obsidian.rename("Private", ...names.split(", "));
    await obsidian.run("Summon ghost-self", "Already in today's note");
    expect(await obsidian.read(TODAY)).not.toContain(QUOTE);
    expect((await obsidian.settings()).mutedFolders).toEqual(["/Vaulted"]);
  },
);

test("an own folder stays own when renamed before the first run", async ({ start }) => {
  const obsidian = await start({
    ...NO_PAST,
    "Essays/Boat.md": dated("2024-05-14", "sailing", QUOTE),
    ...stored({ ownFolders: ["Essays"] }),
  });
  await obsidian.rename("Essays", "Writing");
  await obsidian.run("Summon ghost-self");
  expect(headings(await obsidian.read(TODAY))).toEqual([HEADING]);
  expect((await obsidian.settings()).ownFolders).toEqual(["Writing"]);
});

test("a rename that cannot be followed is reported once, not for every note in the folder", async ({ start }) => {
  const obsidian = await start({ ...SAILING, ...PIANO });
  await obsidian.syncSettings("{");
  await obsidian.rename("Journal", "Diary");
  await obsidian.command("Summon ghost-self");
  await obsidian.notice(/^Revenant: /).waitFor();
  expect(await obsidian.notice("could not follow").count()).toBe(1);
});

test("a setting that changes during a run is applied in steps before the run goes on", async ({ start }) => {
  const obsidian = await start(SAILING);
  await obsidian.command("Preview ghost-self");
  await eventually(() => obsidian.dialog.innerText()).toContain(QUOTE);
  await obsidian.page.evaluate(async () => {
    const { core } = window.app.plugin;
    const { engine } = await core.loaded;
    const resume = engine.resume.bind(engine);
    window.wasCaughtUp = [];
    engine.resume = (...step) => (window.wasCaughtUp.push(engine.catchUp()), resume(...step));
    await core.changeSettings([{ operation: "add", key: "mutedWords", value: "piano" }]);
  });
  await obsidian.click("Write 1 entry");
  await obsidian.notice("Added to today's note").waitFor();
  expect([...new Set(await obsidian.page.evaluate(() => window.wasCaughtUp))]).toEqual([true]);
});
