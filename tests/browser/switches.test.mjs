import { expect } from "vitest";
import { test } from "./fixture.mjs";

const FEATURES = {
  captureOn: /capture|map of bridges/i,
  aphorismsOn: /aphorism/i,
  driftOn: /drift/i,
  assistantOn: /assistant/i,
};

/** The palette, and then the editor's menu, for a selection. */
async function offers({ page, editor }) {
  await editor.focus();
  await editor.selectText();
  await page.keyboard.press("Control+p");
  const commands = await page.getByRole("option").allInnerTexts();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ContextMenu");
  await page.getByRole("menu").waitFor();
  const items = await page.getByRole("menuitem").allInnerTexts();
  await page.getByRole("menuitem", { name: "Select all" }).click();
  return [...commands, ...items];
}

test("ghost-self and the bridge lead, and a switch takes away just its feature's commands and menu items", async ({
  start,
}) => {
  const obsidian = await start({ "Note.md": "Rain falls on the ready too.\n" });
  await obsidian.open("Note.md");
  const all = await offers(obsidian);
  expect(all.slice(0, 2)).toEqual(["Summon ghost-self", "Write today's bridge"]);
  expect(all.filter((name) => name === "Add selection as an aphorism")).toHaveLength(2);
  for (const [feature, pattern] of Object.entries(FEATURES)) {
    await obsidian.syncSettings(JSON.stringify({ [feature]: false }));
    const rest = all.filter((name) => !pattern.test(name));
    expect(rest.length).toBeLessThan(all.length);
    expect(await offers(obsidian), feature).toEqual(rest);
  }
});
