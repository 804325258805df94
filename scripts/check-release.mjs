// Checks what Obsidian's plugin directory requires of a release and no linter sees. Give the tag to check that too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./lib/shell.mjs";
import { isPkgStale } from "./lib/wasm.mjs";

const textOf = (file) => readFileSync(join(root, file), "utf8");
const { version, minAppVersion } = JSON.parse(textOf("manifest.json"));
const versions = {
  "package.json": JSON.parse(textOf("package.json")).version,
  "Cargo.toml": /^version = "(.+)"/m.exec(textOf("Cargo.toml"))[1],
  "The tag": process.argv[2] ?? version,
};

for (const [name, other] of Object.entries(versions)) {
  if (other !== version) fail(`${name} has the version ${other}, and manifest.json ${version}.`);
}
if (!/^\d+\.\d+\.\d+$/.test(version)) fail(`The version ${version} must have the form 1.2.3.`);
if (Object.values(JSON.parse(textOf("versions.json"))).at(-1) !== minAppVersion) {
  fail(`The last entry of versions.json must name the minAppVersion, ${minAppVersion}.`);
}
if (isPkgStale()) fail('pkg/ was not built from these Rust sources. Run "npm run build".');
