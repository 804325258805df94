import { expect } from "vitest";
import { parse } from "yaml";
import { DEMO_TODAY } from "../../scripts/lib/demo.mjs";
import { FOLDER, PROJECTS, manyBridges } from "../captures.mjs";
import { eventually, test } from "./fixture.mjs";
import { CACHE_NOTE, stored, tagged } from "./vaults.mjs";

const PHONE = { device: { viewport: { width: 375, height: 740 } } };
const saved = async (obsidian, pair) => parse(await obsidian.read(`${FOLDER}/${DEMO_TODAY}-1-${pair}.yaml`));
const field = ({ dialog }, name) => dialog.getByLabel(new RegExp(`^${name}`));

test("a bridge is captured by keyboard, with names completed and a detection corrected", async ({ start }) => {
  const obsidian = await start(PROJECTS);
  const { page } = obsidian;
  await obsidian.command("Capture a bridge");
  for (const [typed, offered] of [
    ["harb", "HP (Harbour Press)"],
    ["bre", "BR (Bread Route)"],
  ]) {
    await obsidian.type(typed);
    await page.getByRole("option", { name: offered }).waitFor();
    await page.keyboard.press("Enter");
  }
  await obsidian.type("Maybe a case study");
  await eventually(() => field(obsidian, "Archetype").inputValue()).toBe("narrative");
  expect(await field(obsidian, "Strength").inputValue()).toBe("theoretical");
  for (const key of ["Tab", "Tab", "Tab", "ArrowUp", "Tab", "Enter"]) await page.keyboard.press(key);
  await obsidian.notice("🔗 Bridge #1: 📖 HP → BR (narrative) — Maybe a case study").waitFor();
  expect(await saved(obsidian, "hp-to-br")).toMatchObject({ description: "Maybe a case study", strength: "potential" });
  expect(await obsidian.dialog.count()).toBe(0);
});

test("an unknown project writes nothing until it is added, and fields take several lines", async ({ start }) => {
  const obsidian = await start(PROJECTS, PHONE);
  await obsidian.command("Capture a bridge");
  await obsidian.type("HP -> Choir: prints the programmes\n");
  await obsidian.dialog.locator(".revenant-error", { hasText: 'Unknown project "Choir"' }).waitFor();
  expect(await obsidian.accesses("write")).toEqual([]);
  await obsidian.click("Add “Choir” as a project");
  await obsidian.dialog.getByText("A method or lesson").waitFor();
  await obsidian.click("Use separate fields");
  await field(obsidian, "Description").press("End");
  await obsidian.type("\n  and the posters");
  await obsidian.click("Capture");
  await obsidian.notice("knowledge is the default").waitFor();
  expect((await saved(obsidian, "hp-to-choir")).description).toBe("prints the programmes\n  and the posters");
  expect((await obsidian.settings()).projects).toEqual(["Choir"]);
});

test("a failed save and a closed dialog both keep what was typed", async ({ start }) => {
  const obsidian = await start(PROJECTS);
  await obsidian.fail(`write ${FOLDER}/${DEMO_TODAY}-1-hp-to-br.yaml`, "The disk is full");
  await obsidian.command("Capture a bridge");
  await field(obsidian, "Bridge").fill("HP -> BR: paper");
  await obsidian.click("Capture");
  await obsidian.dialog.getByText("The disk is full").waitFor();
  await obsidian.page.keyboard.press("Escape");
  await obsidian.command("Capture a bridge");
  expect(await field(obsidian, "Bridge").inputValue()).toBe("HP -> BR: paper");
});

test("the view pages, filters, counts, names unreadable files and follows the folder", async ({ start }) => {
  const obsidian = await start({ ...PROJECTS, ...manyBridges(12), [`${FOLDER}/torn.yaml`]: "source: HP\n" });
  const { page } = obsidian;
  const descriptions = () => page.locator(".revenant-captures-words").allInnerTexts();
  await obsidian.command("Show captured bridges");
  await page.getByText("torn.yaml: it has no target").waitFor();
  expect(await descriptions()).toHaveLength(10);
  await obsidian.click("Older");
  expect(await descriptions()).toEqual(["Idea 11", "Idea 12"]);
  await obsidian.write(`${FOLDER}/torn.yaml`, "source: HP\ntarget: BR\ndescription: <b>mended</b>\n");
  await page.getByLabel("Project").selectOption("HP");
  await eventually(descriptions).toEqual(["<b>mended</b>"]);
  await obsidian.click("Stats");
  expect(await page.locator("tr", { hasText: "potential" }).locator("td").allInnerTexts()).toEqual([
    "potential",
    "0",
    "1",
  ]);
});

test("with 30 projects and 1,000 bridges nothing on a phone's map covers anything else", async ({ start }) => {
  const obsidian = await start(manyBridges(1000), PHONE);
  const { page } = obsidian;
  const clashes = () =>
    page.locator(".revenant-map :is(rect, .revenant-map-node)").evaluateAll((elements) => {
      const boxes = elements.map((element) => element.getBoundingClientRect());
      const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes.filter((box) => box.left < 0 || box.right > 375 || boxes.some((other) => meet(box, other))).length;
    });
  await obsidian.command("Show captured bridges");
  await obsidian.click("Map");
  await page.getByText(/^Showing the 20 busiest of \d+ pairs/).waitFor();
  expect([await page.locator(".revenant-map-node").count(), await clashes()]).toEqual([30, 0]);
  await page.getByRole("button", { name: "GARDEN-1" }).press("Enter");
  await eventually(() => page.getByRole("img", { name: /GARDEN-1/ }).count()).toBeGreaterThan(20);
  expect(await clashes()).toBe(0);
});

test("the map is inserted below the cursor, and unsaved typing stays", async ({ start }) => {
  const obsidian = await start({ ...manyBridges(1), "Plan.md": "One\n\nTwo\n" });
  await obsidian.open("Plan.md");
  await obsidian.putCursorAfter("One");
  await obsidian.type(" more");
  await obsidian.command("Show captured bridges");
  await obsidian.click("Map");
  await obsidian.click("Insert as Mermaid");
  await eventually(() => obsidian.read("Plan.md")).toMatch(/^One more\n\n```mermaid\n[^`]+```\n\nThick.*\n\nTwo\n$/);
});

const BRIDGED = {
  "Projects/Tides.md": tagged("tech", CACHE_NOTE),
  "Projects/Choir.md": tagged("personal", "I keep an old picture of the choir in my head, and it has gone stale."),
};

test("a day's bridge between two projects is captured with one click", async ({ start }) => {
  const obsidian = await start(BRIDGED);
  await obsidian.run("Write today's bridge");
  await obsidian.click("Capture");
  await obsidian.notice("🔗 Bridge #1: 🧠 TIDES → CHOIR").waitFor();
  expect((await saved(obsidian, "tides-to-choir")).context).toContain("Written by Revenant");
  await obsidian.command("Mute or rate this entry");
  await obsidian.click("Capture as TIDES → CHOIR");
  await obsidian.notice("🔗 Already captured").waitFor();
});

test("switched off, capture is offered nowhere", async ({ start }) => {
  const obsidian = await start({ ...BRIDGED, ...stored({ captureOn: false }) });
  expect(await obsidian.run("Write today's bridge")).not.toContain("Capture");
  await obsidian.page.keyboard.press("Control+p");
  expect((await obsidian.page.getByRole("option").allInnerTexts()).join()).not.toMatch(/capture|Mermaid/i);
});
