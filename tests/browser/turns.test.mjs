import { build } from "esbuild";
import { expect } from "vitest";
import { bundling } from "../../scripts/lib/bundle.mjs";
import { test } from "./fixture.mjs";

test("the channel that pauses use keeps nothing alive once the plugin is gone", async ({ start }) => {
  const { page } = await start({});
  const options = { entryPoints: ["plugin/obsidian/turns.ts"], write: false, globalName: "turns" };
  const [{ text }] = (await build({ ...bundling(), ...options })).outputFiles;
  await page.evaluate(`(async () => {
    ${text}
    const used = new turns.Turns();
    await Promise.all([used.next(), used.next()]);
    await used.next();
    window.used = new WeakRef(used);
  })()`);
  await page.requestGC();
  expect(await page.evaluate(() => window.used.deref() === undefined)).toBe(true);
});
