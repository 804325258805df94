import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { demoFiles, writeFiles } from "./lib/demo.mjs";
import { fail, output } from "./lib/shell.mjs";

await build();

const now = new Date();
const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
const vault = mkdtempSync(join(tmpdir(), "revenant-demo-"));
writeFiles(vault, { ...demoFiles(today), ".obsidian/community-plugins.json": '["revenant"]\n' });

function revenant(command) {
  const args = ["dist/revenant.cjs", command, vault, "--today", today, "--json"];
  return JSON.parse(
    output(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] }) ?? fail(`revenant ${command} failed.`),
  );
}

revenant("install");
const [ghost, bridge] = [revenant("ghost"), revenant("bridge")];
console.log(`${ghost.dailyNote}\n\n${readFileSync(join(vault, ghost.dailyNote), "utf8")}`);
console.log([`Ghost-self: ${ghost.message}`, ...ghost.remarks, `Bridge: ${bridge.message}`].join("\n"));
console.log(`\nOpen this folder as a vault in Obsidian (everyone in it is fiction):\n${vault}`);
