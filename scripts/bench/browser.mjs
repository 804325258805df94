// The built plugin in Chromium with its CPU slowed, and the longest task of each phase.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Obsidian, launchBrowser } from "../../tests/browser/obsidian.mjs";
import { stored } from "../../tests/browser/vaults.mjs";
import { root } from "../lib/shell.mjs";
import { pkg } from "../lib/wasm.mjs";

const SLOWDOWN = 4;
const LOADING = "Loading the plugin";
const ORDINARY_BYTES = 3_000;
const PATIENCE_MS = 600_000;
/** Each with its command, and with what it shows when it is done. */
const VIEWS = [
  ["The past-you pane", "open-past-you", ".revenant-pane button"],
  ["Finding an aphorism", "find-aphorism", ".revenant-aphorism-text, .notice"],
  ["The capture dialog", "capture-bridge", ".revenant-capture-status"],
  ["Drift", "drift", ".revenant-fragment"],
  ["How the vault is read", "inspect-vault", ".revenant-inspection"],
];

/** Once one setting is changed, the file holds them all. */
async function savedSettings() {
  const glue = await import(pathToFileURL(join(pkg, "revenant.js")));
  glue.initSync({ module: readFileSync(join(pkg, "revenant_bg.wasm")) });
  return JSON.parse(new glue.Engine().storedSettings());
}

/** In milliseconds. Chromium reports only tasks over 50 ms, so each phase has a list of those. */
export async function longTasks(notes, { today, mentions }) {
  const usual = await session(
    notes,
    today,
    { mentions },
    [
      ["Indexing, then ghost-self", "summon-ghost-self"],
      ["More from ghost-self", "more-ghost-self"],
      ["The bridge", "write-bridge"],
      [
        "More from ghost-self, after muting a word",
        "more-ghost-self",
        { operation: "add", key: "mutedWords", value: "my" },
      ],
    ],
    mostLinked(notes),
  );
  // A new user's first run often has nothing to write, and then looks for a change of settings that would help.
  const yearLater = `${Number(today.slice(0, 4)) + 1}-12-31`;
  const empty = await session(notes, yearLater, { mentions, technicalFolders: [], technicalTags: [] }, [
    ["Indexing, then ghost-self with no recent note", "summon-ghost-self"],
    ["The bridge with no technical note", "write-bridge"],
  ]);
  return { ...usual, ...empty, [LOADING]: usual[LOADING] };
}

/** Among notes of an ordinary length. It must outlast the muted word. */
function mostLinked(notes) {
  const links = ([, bytes]) => String(bytes).split("[[").length;
  const ordinary = notes.filter(([, bytes]) => bytes.length < ORDINARY_BYTES && !/\bmy\b/i.test(String(bytes)));
  return ordinary.reduce((most, note) => (links(note) > links(most) ? note : most), ordinary[0])?.[0];
}

/** Loads the plugin and runs each of `commands`, given as [name, id, a change of settings to make first]. Then opens the views. */
async function session(notes, today, settings, commands, paneNote) {
  const browser = await launchBrowser();
  const files = Object.fromEntries(notes.map(([path, bytes]) => [path, String(bytes)]));
  Object.assign(files, stored({ ...(await savedSettings()), ...settings }));
  const obsidian = await Obsidian.start(browser, files, {
    now: `${today}T12:00Z`,
    hasRealTimers: true,
    loadsPlugin: false,
  });
  const { page } = obsidian;
  page.setDefaultTimeout(PATIENCE_MS);
  await page.evaluate(
    ([source, manifest]) => {
      // The app has listed and measured its files before any plugin loads.
      window.app.vault.getFiles().forEach(({ stat }) => stat.size);
      Object.assign(window, { source, manifest: JSON.parse(manifest), tasks: [] });
      new PerformanceObserver((list) =>
        window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: "longtask" });
    },
    ["main.js", "manifest.json"].map((file) => readFileSync(join(root, "dist", file), "utf8")),
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const phases = {};
  // Started from a timer, since what the test driver runs itself is not reported as a task.
  const phase = async (name, script, isDone) => {
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => document.querySelector(".modal") === null);
    await page.evaluate(
      `window.tasks.length = 0; document.querySelectorAll(".notice").forEach((notice) => notice.remove()); setTimeout(() => { ${script} })`,
    );
    const start = performance.now();
    await page.waitForFunction(isDone, undefined, { polling: 250 });
    const seconds = (performance.now() - start) / 1000;
    await page.waitForTimeout(300);
    phases[name] = { seconds, tasks: await page.evaluate(() => window.tasks) };
  };
  const command = (id) => `app.commands.find(({ id }) => id === "${id}").checkCallback(false)`;
  const hasResult = () => document.querySelector(".revenant-result, .modal") !== null;
  await phase(LOADING, "app.loadPlugin(source, manifest)", () => window.app.commands.length > 0);
  for (const [name, id, change] of commands) {
    const changing = change ? `app.plugin.core.changeSettings([${JSON.stringify(change)}])` : "Promise.resolve()";
    await phase(name, `${changing}.then(() => ${command(id)})`, hasResult);
  }
  if (paneNote) {
    await obsidian.open(paneNote);
    for (const [name, id, drawn] of VIEWS) await phase(name, command(id), `document.querySelector("${drawn}")`);
  }
  await browser.close();
  if (obsidian.errors.length > 0) throw new Error(obsidian.errors.join("\n"));
  return phases;
}
