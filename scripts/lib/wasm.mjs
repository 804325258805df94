import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { output, root, run, runPackage } from "./shell.mjs";
import { TARGET, toolchain } from "./toolchain.mjs";

export const pkg = join(root, "pkg");
const HASH_FILE = "inputs.sha256";
// LLVM inlines a function with one caller almost whatever its size, and engines are slow to optimise the giants that
// result. Scaling up costs and thresholds together leaves other inlining as it was.
const SMALL_FUNCTIONS = ["inline-instr-cost=100", "inline-threshold=3000", "inlinehint-threshold=6000"].map(
  (option) => `-Cllvm-args=-${option}`,
);
// Half the default. Every format that is read has a limit on nesting, and the deepest YAML takes 150 KB.
const STACK_BYTES = 512 * 1024;

function hashOfInputs() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map(
    (file) => `src/${file.replaceAll("\\", "/")}`,
  );
  const hash = createHash("sha256");
  for (const file of ["Cargo.toml", "Cargo.lock", "scripts/lib/wasm.mjs", ...sources.sort()]) {
    const path = join(root, file);
    if (statSync(path).isFile() && !file.includes("/.")) hash.update(`${file}\0`).update(readFileSync(path));
  }
  return `${hash.digest("hex")}\n`;
}

export function isPkgStale() {
  const file = join(pkg, HASH_FILE);
  return !existsSync(file) || readFileSync(file, "utf8") !== hashOfInputs();
}

/** Compiles the crate, and writes the wasm with its glue and declarations to `folder`. */
export function compile(folder) {
  const hash = hashOfInputs();
  compileCrate("revenant", folder);
  writeFileSync(join(folder, HASH_FILE), hash);
}

export function compileCrate(name, folder) {
  const env = toolchain();
  run("cargo", ["fetch", "--locked", "--quiet"], { env });
  const registries = join(env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  // Panic messages hold source paths. Later prefixes win.
  const prefixes = [
    [homedir(), "~"],
    [output("rustc", ["--print", "sysroot"], { env }), "rust"],
    [resolve(root), "."],
    ...readdirSync(registries).map((registry) => [join(registries, registry), "crates"]),
  ];
  const remaps = prefixes.map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
  const flags = [...remaps, ...SMALL_FUNCTIONS, `-Clink-arg=-zstack-size=${STACK_BYTES}`].join("\x1f");
  const targetFolder = join(root, "target");
  const build = [
    "build",
    "--locked",
    "--release",
    "-p",
    name,
    "--lib",
    "--target",
    TARGET,
    "--target-dir",
    targetFolder,
  ];
  run("cargo", build, { env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags } });

  rmSync(folder, { recursive: true, force: true });
  const bind = [
    "--target",
    "web",
    "--omit-default-module-path",
    "--experimental-reset-state-function",
    "--out-dir",
    folder,
  ];
  run("wasm-bindgen", [...bind, join(targetFolder, TARGET, "release", `${name}.wasm`)], { env });
  const wasm = join(folder, `${name}_bg.wasm`);
  runPackage("binaryen/bin/wasm-opt", ["-O1", "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  rmSync(`${wasm}.d.ts`);
}
