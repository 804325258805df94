import { readdirSync } from "node:fs";
import { join } from "node:path";
import { output, root, run } from "./lib/shell.mjs";

const [seconds = "60", ...chosen] = process.argv.slice(2);
const folder = join(root, "tests", "fuzz");
const targets =
  chosen.length > 0 ? chosen : readdirSync(join(folder, "targets")).map((file) => file.replace(".rs", ""));

if (output("cargo", ["fuzz", "--version"]) === undefined) run("cargo", ["install", "--locked", "cargo-fuzz"]);
for (const target of targets) {
  const limits = [`-max_total_time=${seconds}`, "-timeout=10", `-max_len=${target === "growth" ? 16 : 512}`];
  // The crate has no unsafe code, so it needs no sanitizer, and so no nightly compiler.
  const build = ["--fuzz-dir", folder, "--sanitizer", "none", "--codegen-units", "16"];
  run("cargo", ["fuzz", "run", ...build, target, "--", ...limits, `-dict=${join(folder, "markdown.dict")}`]);
}
