import { describe, expect } from "vitest";
import { KEY, MODELS, REACTION, behaves, drops, hangs, modelServer, refusesKey } from "../model-server.mjs";
import { eventually, test } from "./fixture.mjs";
import { PAST, PIANO, QUOTE, SAILING, TECH, TODAY, stored, tagged } from "./vaults.mjs";

const row = ({ page }, name) => page.locator(".setting-item", { has: page.getByText(name, { exact: true }) });
const field = ({ page }, name) => page.getByLabel(name, { exact: true });

async function startWithModel(start, server, { files, ...settings } = {}) {
  const model = stored({ modelUrl: server.url, modelName: "small", ...settings });
  return start({ ...SAILING, ...files, ...model }, { server });
}

async function enterKey(obsidian) {
  await obsidian.click("Link…");
  await field(obsidian, "Secret ID").fill("my-key");
  await field(obsidian, "Secret value").fill(KEY);
  await obsidian.click("Save");
}

describe.for([
  ["getSettingDefinitions", true],
  ["display", false],
])("through %s", ([, hasDeclarativeSettings]) => {
  test("a model is set up from a preset, and words an entry", async ({ start }) => {
    const server = await modelServer();
    const obsidian = await start(SAILING, { server, hasDeclarativeSettings });
    await obsidian.click("Settings");
    await field(obsidian, "Service").selectOption("Anthropic");
    await eventually(() => field(obsidian, "Address").inputValue()).toBe("https://api.anthropic.com/v1");
    await field(obsidian, "Address").fill(server.url);
    await eventually(() => field(obsidian, "Service").inputValue()).toBe("Another server");
    await enterKey(obsidian);
    await obsidian.click("List models");
    const models = field(obsidian, "The server's models");
    await eventually(() => models.locator("option").allTextContents()).toEqual(["Choose a model", ...MODELS]);
    await models.selectOption("small");
    await eventually(() => field(obsidian, "Model").inputValue()).toBe("small");
    await obsidian.click("Test connection");
    await row(obsidian, "Connection").getByText("small answered at 127.0.0.1").waitFor();
    expect(server.requests.map(({ body }) => body).join()).not.toContain("sailing");

    await obsidian.page.keyboard.press("Escape");
    await obsidian.run("Summon ghost-self");
    expect(await obsidian.read(TODAY)).toContain(REACTION);
    expect(server.requests.map(({ headers }) => headers["x-api-key"])).toEqual([KEY, KEY, KEY]);
    expect(await obsidian.settings()).toMatchObject({ modelApi: "anthropic", modelKeyName: "my-key" });
    expect(await obsidian.read(obsidian.settingsPath)).not.toContain(KEY);
  });
});

test("another service does not inherit the key, and choosing it sends nothing", async ({ start }) => {
  const server = await modelServer();
  const obsidian = await startWithModel(start, server, { modelKeyName: "my-key" });
  await obsidian.click("Settings");
  await field(obsidian, "Service").selectOption("OpenAI");
  const cleared = { modelUrl: "https://api.openai.com/v1", modelName: "", modelKeyName: "" };
  await eventually(() => obsidian.settings()).toMatchObject(cleared);
  await field(obsidian, "Service").selectOption("Another server");
  await eventually(() => field(obsidian, "Address").inputValue()).toBe("");
  expect(await field(obsidian, "Service").inputValue()).toBe("Another server");
  expect(server.requests).toEqual([]);
});

test("an address that was not saved does not leave the old one to be called", async ({ start }) => {
  const server = await modelServer();
  const obsidian = await startWithModel(start, server);
  await obsidian.click("Settings");
  await field(obsidian, "Address").fill("my server");
  await row(obsidian, "Address").getByText("Not saved").waitFor();
  await obsidian.click("Test connection");
  await row(obsidian, "Connection").getByText('Correct "Address" first.').waitFor();
  expect(server.requests).toEqual([]);
});

test.for([
  ["refuses the key", refusesKey, /401 .*check the API key/],
  ["cannot be reached", drops, /could not be reached.*check the address/],
])("the connection test says what to fix when the server %s", async ([, step, advice], { start }) => {
  const obsidian = await startWithModel(start, await modelServer(step));
  await obsidian.click("Settings");
  await enterKey(obsidian);
  await obsidian.click("Test connection");
  const message = await row(obsidian, "Connection").locator(".revenant-error", { hasText: advice }).innerText();
  for (const part of [KEY.slice(0, 8), KEY.slice(-4)]) expect(message).not.toContain(part);
});

test("what would be sent is shown as the model reads it, and not sent", async ({ start }) => {
  const server = await modelServer();
  const files = { ...TECH, [PAST]: tagged("sailing", QUOTE.replace("upkeep", "upkeep in C:\\notes")) };
  const obsidian = await startWithModel(start, server, { files, preview: true });
  await obsidian.click("Settings");
  await obsidian.click("Show what would be sent");
  const requests = obsidian.page.locator(".revenant-request");
  await eventually(() => requests.count()).toBe(2);
  const [ghost, bridge] = await requests.allTextContents();
  expect(bridge).toContain("A cache keeps a copy");
  expect(server.requests).toEqual([]);
  expect(await obsidian.accesses("write")).toEqual([]);

  for (let dialogs = 2; dialogs > 0; dialogs--) await obsidian.page.keyboard.press("Escape");
  await obsidian.command("Summon ghost-self");
  await obsidian.click("Write 1 entry");
  await obsidian.notice("Added to today's note").waitFor();
  expect(ghost).toContain(server.requests[0].prompt);
});

test("Cancel during a call writes nothing, and the next run works", async ({ start }) => {
  const server = await modelServer(behaves, hangs, behaves);
  const obsidian = await startWithModel(start, server, { files: PIANO });
  await obsidian.command("Summon ghost-self");
  await eventually(() => server.requests.length).toBe(2);
  const progress = obsidian.notice("Waiting for the model (request 2)");
  // A stray click on its edge must not take the button away.
  await progress.click({ position: { x: 6, y: 6 } });
  await obsidian.click("Cancel", progress);
  await progress.waitFor({ state: "detached" });
  expect(await obsidian.accesses("write")).toEqual([]);
  await obsidian.run("Summon ghost-self");
  expect((await obsidian.read(TODAY)).split(REACTION)).toHaveLength(3);
  expect(server.requests).toHaveLength(4);
});

test("a connection test that hangs cannot be started twice, and can be cancelled", async ({ start }) => {
  const obsidian = await startWithModel(start, await modelServer(hangs));
  const button = row(obsidian, "Connection").getByRole("button");
  await obsidian.click("Settings");
  await button.click();
  await obsidian.notice("Waiting for the model").waitFor();
  expect(await button.isDisabled()).toBe(true);
  await obsidian.click("Cancel");
  await eventually(() => button.isDisabled()).toBe(false);
});

test("after the time limit the built-in voice writes, and the notice says why", async ({ start }) => {
  const server = await modelServer(hangs);
  const obsidian = await startWithModel(start, server);
  await obsidian.command("Summon ghost-self");
  await eventually(() => server.requests.length).toBe(1);
  await obsidian.page.clock.fastForward(60_000);
  await obsidian.notice("did not answer within 60 seconds").waitFor();
  expect(await obsidian.read(TODAY)).toContain(QUOTE);
});

test("the preview sends nothing until Write, and then only what was kept", async ({ start }) => {
  const server = await modelServer();
  const obsidian = await startWithModel(start, server, { files: PIANO });
  await obsidian.command("Preview ghost-self");
  await obsidian.click("Drop", obsidian.page.locator(".revenant-card", { hasText: "piano" }));
  expect(server.requests).toEqual([]);
  await obsidian.click("Write 1 entry");
  await obsidian.notice("Added to today's note").waitFor();
  expect(server.requests).toHaveLength(1);
  expect(server.requests[0].body).not.toContain("piano");
  expect(await obsidian.read(TODAY)).toContain(REACTION);
});
