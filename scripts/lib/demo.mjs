import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./shell.mjs";

/** The day on which the demo vault, as stored, is set. */
export const DEMO_TODAY = "2026-03-02";

/** The demo vault's files by path, with every date moved so that it is set on `today`. */
export function demoFiles(today = DEMO_TODAY) {
  const folder = join(root, "tests", "demo-vault");
  const shift = Date.parse(today) - Date.parse(DEMO_TODAY);
  const moved = (text) =>
    text.replace(/\d{4}-\d\d-\d\d/g, (day) => new Date(Date.parse(day) + shift).toISOString().slice(0, 10));
  const files = readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile());
  return Object.fromEntries(
    files.map((file) => [moved(file.replaceAll("\\", "/")), moved(readFileSync(join(folder, file), "utf8"))]),
  );
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
