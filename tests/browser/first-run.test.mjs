import { expect } from "vitest";
import { test } from "./fixture.mjs";
import {
  CACHE_NOTE,
  CURRENT,
  PAST,
  QUOTE,
  SAILING,
  TODAY,
  dated,
  headings,
  stored,
  tagged,
  without,
} from "./vaults.mjs";

const moved = (from, to) => ({ ...without(SAILING, from), [to]: SAILING[from] });
const GHOST = "Summon ghost-self";

test.for([
  ["no notes edited", GHOST, moved(CURRENT, "Journal/2026-01-20.md")],
  ["vault too young", GHOST, moved(PAST, "Journal/2025-11-14.md")],
  ["vault too young", GHOST, { ...without(SAILING, PAST), "Essays/Boat.md": dated("2024-05-14", "sailing", QUOTE) }],
  [
    "no topic overlap",
    GHOST,
    { ...moved(PAST, "Journal/2025-11-14.md"), [PAST]: tagged("tea", "I prefer green tea to coffee.") },
  ],
  [
    "no quote survived",
    GHOST,
    {
      ...SAILING,
      [PAST]: tagged("sailing", "The sailing club keeps its boats in the old harbour."),
      ...stored({ minStrength: "firm" }),
    },
  ],
  ["no cross-domain pair", "Write today's bridge", { ...SAILING, "Work/Caching.md": CACHE_NOTE }],
])("after “%s”, one click leads to an entry (%#)", async ([outcome, command, files], { start }) => {
  const obsidian = await start(files);
  await obsidian.command(command);
  await obsidian.dialog.getByText(outcome).waitFor();
  expect(await obsidian.accesses("write")).toEqual([]);
  await obsidian.dialog.locator(".mod-cta").click();
  await obsidian.notice("Added to today's note").waitFor();
  expect(headings(await obsidian.read(TODAY))).toHaveLength(1);
  expect(await obsidian.accesses(`write ${obsidian.settingsPath}`)).toHaveLength(1);
});

test("an empty vault leads to the inspection", async ({ start }) => {
  const obsidian = await start({});
  await obsidian.command(GHOST);
  await obsidian.click("See how Revenant reads your vault");
  await obsidian.page.getByRole("heading", { name: "How Revenant reads your vault" }).waitFor();
  expect(await obsidian.accesses("write")).toEqual([]);
});
