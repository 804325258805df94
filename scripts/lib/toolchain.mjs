import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, onPath, output, root, run } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
const RUST_VERSION = "1.96.0";
/** Where it cannot reach its server, rustup hangs rather than fails. */
const RUSTUP_LIMIT_MS = 120_000;

export const cache =
  process.env.REVENANT_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "revenant");

/** An environment whose PATH has a Rust with the wasm target, and the matching wasm-bindgen. */
export function toolchain() {
  return withWasmBindgen(withRust());
}

function withFolder(env, folder) {
  return { ...env, PATH: `${folder}${delimiter}${env.PATH}` };
}

function hasTarget(env) {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", TARGET], { env });
  return libraries !== undefined && existsSync(libraries);
}

function withRust() {
  const own = { ...process.env, PATH: process.env.PATH };
  const prefix = join(cache, `rust-${RUST_VERSION}`);
  const cached = withFolder(own, join(prefix, "bin"));
  if (hasTarget(own)) return own;
  if (hasTarget(cached)) return cached;
  if (onPath("micromamba")) {
    console.error(`Installing Rust ${RUST_VERSION} with the wasm target into ${prefix}`);
    const packages = [`rust=${RUST_VERSION}`, `rust-std-${TARGET}=${RUST_VERSION}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
    return cached;
  }
  if (output("rustup", ["target", "add", TARGET], { timeout: RUSTUP_LIMIT_MS }) !== undefined) return own;
  return fail(
    `No Rust with the ${TARGET} target. Install rustup and run "rustup target add ${TARGET}", or install micromamba.`,
  );
}

function withWasmBindgen(env) {
  const [, version] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"));
  const prefix = join(cache, `wasm-bindgen-${version}`);
  const cached = withFolder(env, join(prefix, "bin"));
  if (output("wasm-bindgen", ["--version"], { env: cached })?.split(" ")[1] !== version) {
    console.error(`Building wasm-bindgen ${version} into ${prefix}. This takes some minutes, once.`);
    // Not `--locked`: its published lock file does not resolve on every mirror.
    run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--root", prefix], { env });
  }
  return cached;
}
