import { join } from "node:path";
import { ensurePackages, root, run, runPackage } from "./lib/shell.mjs";
import { TARGET, toolchain } from "./lib/toolchain.mjs";
import { compile } from "./lib/wasm.mjs";

run(process.execPath, ["scripts/check-release.mjs"]);
ensurePackages();
const env = {
  ...toolchain(),
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
  INSTA_UPDATE: "no",
};
const cargo = (...args) => run("cargo", args, { env });

cargo("fmt", "--all", "--check");
runPackage("prettier/bin/prettier.cjs", ["--check", "."]);
cargo("clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings");
cargo("clippy", "--locked", "--all-targets", "--target", TARGET, "--", "-D", "warnings");
runPackage("eslint/bin/eslint.js", ["--max-warnings", "0", "."]);
runPackage("typescript/bin/tsc", []);

cargo("test", "--locked");
cargo("test", "--locked", "--target", TARGET, "--test", "wasm");

// The command-line and browser tests run a fresh compile, not the committed one.
const fresh = join(root, "target", "pkg");
compile(fresh);
const { bundle } = await import("./lib/bundle.mjs");
await bundle(fresh);
runPackage("vitest/vitest.mjs", ["run"]);
