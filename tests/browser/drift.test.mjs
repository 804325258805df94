import { expect } from "vitest";
import { chatExport } from "../chat-export.mjs";
import { hangs, modelServer } from "../model-server.mjs";
import { eventually, test } from "./fixture.mjs";

const settings = (values) => ({ ".obsidian/plugins/revenant/data.json": JSON.stringify({ version: 1, ...values }) });
const TARGET = { "Slides.md": "Builds a deck with speaker notes.\n" };
const VAULT = {
  ...TARGET,
  ...settings({ conversationsFolder: "Chats" }),
  "Journal/2026-02-01.md": "I planted seven apple trees.\n",
  "Chats/conversations.json": chatExport("Plan a hedge."),
};

async function drifting(start, files, options) {
  const obsidian = await start(files, options);
  await obsidian.open("Slides.md");
  await obsidian.command("Drift around this note");
  return obsidian;
}
const cards = ({ page }, hasText) => page.locator(".revenant-fragment", { hasText });

test("cards link to notes, name exports and mark what is synthetic", async ({ start }) => {
  const obsidian = await drifting(start, VAULT);
  await eventually(() => cards(obsidian).count()).toBe(5);
  expect(await cards(obsidian, "Synthetic").count()).toBe(3);
  const exported = cards(obsidian, "Chats/conversations.json");
  expect(await exported.innerText()).toContain("plan a hedge");
  expect(await exported.getByRole("link").count()).toBe(0);
  await obsidian.page.getByRole("link", { name: "2026-02-01" }).press("Enter");
  await eventually(() => obsidian.editor.inputValue()).toContain("apple trees");
});

test("drifts further by keyboard, and saves the bag on show once", async ({ start }) => {
  const obsidian = await drifting(start, VAULT);
  await cards(obsidian).first().waitFor();
  await obsidian.page.keyboard.press("Enter");
  await obsidian.page.getByText("Cycle 2").waitFor();
  await obsidian.command("Drift further");
  await obsidian.page.getByText("Cycle 3").waitFor();
  await obsidian.page.getByRole("button", { name: "Save as a note" }).evaluate((save) => [save.click(), save.click()]);
  const path = "Revenant/Drift/2026-03-02 Slides, cycle 3.md";
  await eventually(() => obsidian.read(path)).toContain("Planted seven apple trees. ([[2026-02-01]])");
  await obsidian.notice("Saved as").first().waitFor();
  expect(await obsidian.read(path.replace(".md", " 2.md"))).toBeUndefined();
});

test("with no conversations it says how to add some", async ({ start }) => {
  const obsidian = await drifting(start, TARGET);
  await obsidian.page.getByText("name a conversations folder").waitFor();
  expect(await cards(obsidian, "Synthetic").count()).toBe(await cards(obsidian).count());
});

test("says why a muted note is no target", async ({ start }) => {
  const obsidian = await drifting(start, { "Slides.md": "---\nrevenant: false\n---\nA deck.\n" });
  await eventually(() => obsidian.page.getByRole("status").innerText()).toContain("Slides.md is not used");
});

test("a model that hangs can be cancelled", async ({ start }) => {
  const server = await modelServer(hangs);
  const files = { ...VAULT, ...settings({ modelUrl: server.url, modelName: "small" }) };
  const obsidian = await drifting(start, files, { server });
  await obsidian.click("Cancel");
  await eventually(() => obsidian.page.locator(".revenant-drift").innerText()).toContain("Cancelled.");
});

test("is not offered when it is switched off", async ({ start }) => {
  const obsidian = await start({ ...TARGET, ...settings({ driftOn: false }) });
  await obsidian.open("Slides.md");
  await obsidian.page.keyboard.press("Control+p");
  await obsidian.page.getByRole("option", { name: "Summon ghost-self" }).waitFor();
  expect(await obsidian.page.getByRole("option", { name: /^Drift/ }).count()).toBe(0);
});
