import { describe, expect } from "vitest";
import { eventually, test } from "./fixture.mjs";
import { SAILING, TODAY } from "./vaults.mjs";

describe.for([
  ["getSettingDefinitions", true],
  ["display", false],
])("through %s", ([, hasDeclarativeSettings]) => {
  test("a value is checked as it is typed, and saved only if valid", async ({ start }) => {
    const obsidian = await start(SAILING, { hasDeclarativeSettings });
    const fault = obsidian.dialog.getByText("Not saved");
    const minimumAge = obsidian.page.getByLabel("Minimum age");
    await obsidian.click("Settings");
    await minimumAge.fill("6d");
    await fault.waitFor();
    await obsidian.page.clock.runFor(5_000);
    expect(await obsidian.accesses("write")).toEqual([]);
    await minimumAge.press("Backspace");
    await obsidian.type("w");
    await fault.waitFor({ state: "detached" });
    await eventually(() => obsidian.settings()).toMatchObject({ minAge: "6w" });
  });

  test("choosing a service takes away the complaint about the address that it replaces", async ({ start }) => {
    const obsidian = await start(SAILING, { hasDeclarativeSettings });
    const fault = obsidian.dialog.getByText("Not saved");
    const address = obsidian.page.getByLabel("Address", { exact: true });
    await obsidian.click("Settings");
    await address.fill("not an address");
    await fault.waitFor();
    await obsidian.page.getByLabel("Service").selectOption("Ollama");
    await eventually(() => address.inputValue()).toBe("http://localhost:11434/v1");
    expect(await fault.count()).toBe(0);
  });

  test("every kind of control is saved on closing, and takes effect", async ({ start }) => {
    const obsidian = await start(SAILING, { hasDeclarativeSettings });
    const { page } = obsidian;
    await obsidian.click("Settings");
    await page.getByLabel("Quote length").selectOption("One sentence");
    await page.getByLabel("Hold back painful topics").click();
    await page.getByLabel("Words", { exact: true }).fill("tax return\ndentist");
    await page.getByLabel("Heading").fill("Echoes");
    // The service is not stored, and the name of the key is stored without a field.
    const controls = await obsidian.dialog.locator("input, textarea, select").count();
    await page.keyboard.press("Escape");
    await obsidian.run("Summon ghost-self");
    expect(await obsidian.read(TODAY)).toContain("## Echoes\n");
    const settings = await obsidian.settings();
    expect(settings).toMatchObject({ quoteSentences: 1, holdPainful: false, mutedWords: ["tax return", "dentist"] });
    expect(Object.keys(settings).filter((key) => key !== "version")).toHaveLength(controls);
  });
});
