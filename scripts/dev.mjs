import { spawnSync } from "node:child_process";
import { watch } from "node:fs";
import { join, resolve } from "node:path";
import { fail, root } from "./lib/shell.mjs";

const SETTLE_MS = 200;
const vault = process.argv[2] ?? fail("Name the vault to install into: npm run dev -- <vault>");

/** In other processes, so that a failed build does not end the watch. */
function rebuild() {
  const node = (...args) => spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }).status === 0;
  if (node("scripts/build.mjs")) node("dist/revenant.cjs", "install", resolve(process.env.INIT_CWD ?? ".", vault));
  console.log("Watching for changes.");
}

let timer;
for (const path of ["src", "plugin", "styles.css", "manifest.json"]) {
  watch(join(root, path), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, SETTLE_MS);
  });
}
rebuild();
