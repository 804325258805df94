import { join } from "node:path";
import { expect, test } from "vitest";
import { dist, refusalOf, resultOf, revenant } from "./support/revenant.mjs";
import { SETTINGS, contentsOf, folderWith, textOf } from "./support/vault.mjs";

const PLUGIN = ".obsidian/plugins/revenant";
const RELEASE = ["main.js", "manifest.json", "styles.css"];

test("installs the release into a folder that has no config yet", async () => {
  const vault = folderWith({});
  expect(await resultOf(["install", vault])).toEqual({ folder: join(vault, PLUGIN), files: RELEASE });
  expect(Object.keys(contentsOf(join(vault, PLUGIN))).sort()).toEqual(RELEASE);
  // A failed comparison of the texts themselves would print megabytes.
  expect(RELEASE.filter((file) => textOf(vault, `${PLUGIN}/${file}`) !== textOf(dist, file))).toEqual([]);
});

test("an update replaces the code and keeps the settings, even damaged ones", async () => {
  const vault = folderWith({ [SETTINGS]: '{"mutedTags": ["private"', [`${PLUGIN}/manifest.json`]: "old" });
  await resultOf(["install", vault]);
  expect(textOf(vault, SETTINGS)).toBe('{"mutedTags": ["private"');
  expect(textOf(vault, `${PLUGIN}/manifest.json`)).toBe(textOf(dist, "manifest.json"));
});

test("a dry run names the folder and writes nothing", async () => {
  const vault = folderWith({});
  const { status, stdout } = await revenant(["install", vault, "--dry-run"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Would install in ${join(vault, PLUGIN)}`)]);
  expect(contentsOf(vault)).toEqual({});
});

test("installs into a config folder of another name", async () => {
  const vault = folderWith({ ".config-phone/app.json": "{}" });
  await resultOf(["install", vault]);
  expect(Object.keys(contentsOf(vault))).toEqual([".config-phone"]);
  expect(textOf(vault, ".config-phone/plugins/revenant/manifest.json")).toBe(textOf(dist, "manifest.json"));
});

test("a disk that fills up during an update leaves the old release whole", async () => {
  const vault = folderWith(Object.fromEntries(RELEASE.map((file) => [`${PLUGIN}/${file}`, "old"])));
  const faults = [{ call: "writeFileSync", nth: 2, writeHalf: true, fail: "ENOSPC" }];
  expect(await refusalOf(vault, ["install", vault], { faults })).toEqual([1, expect.stringMatching(/disk is full/)]);
});
