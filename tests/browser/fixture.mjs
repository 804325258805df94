import { test as base, expect } from "vitest";
import { Obsidian, launchBrowser } from "./obsidian.mjs";

/** Gives a test `start(files, options)`, and fails it on any uncaught error in the page. */
export const test = base.extend({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],
  start: async ({ browser }, use) => {
    let obsidian;
    await use(async (files, options) => (obsidian = await Obsidian.start(browser, files, options)));
    await obsidian?.page.close();
    expect(obsidian?.errors).toEqual([]);
  },
});

export const eventually = (read) => expect.poll(read, { timeout: 15_000 });
