import { chmodSync, copyFileSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { fail, root } from "./shell.mjs";
import { pkg } from "./wasm.mjs";

export const dist = join(root, "dist");
/** Obsidian Sync skips files over 5 MB. */
const MAIN_JS_LIMIT = 4_500_000;

/** Those that can run the wasm. Naming them adds the CSS prefixes that iOS needs. */
const OLDEST_BROWSERS = ["ios15.1", "chrome96"];

const PIECE_BYTES = 8 * 1024;

function packed({ path }) {
  const wasm = readFileSync(path);
  const deflated = deflateRawSync(wasm, { level: 9 });
  const pieces = Array.from({ length: Math.ceil(deflated.length / PIECE_BYTES) }, (_, index) =>
    deflated.toString("base64", index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
  return { contents: JSON.stringify({ size: wasm.length, pieces }), loader: "json" };
}

/** Options for any bundle of `plugin/`, with the wasm inlined from `wasmFolder`. */
export function bundling(wasmFolder = pkg) {
  const fromFolder = ({ path }) => ({ path: join(wasmFolder, basename(path)) });
  return {
    absWorkingDir: root,
    bundle: true,
    logLevel: "warning",
    plugins: [
      { name: "wasm-folder", setup: (bundler) => bundler.onResolve({ filter: /\/pkg\/revenant/ }, fromFolder) },
      { name: "wasm-packed", setup: (bundler) => bundler.onLoad({ filter: /\.wasm$/ }, packed) },
    ],
  };
}

export async function bundle(wasmFolder) {
  const [plugin, commandLine] = [join(dist, "main.js"), join(dist, "revenant.cjs")];
  const shared = { ...bundling(wasmFolder), format: "cjs" };
  await Promise.all([
    build({ ...bundling(wasmFolder), entryPoints: ["styles.css"], outdir: dist, target: OLDEST_BROWSERS }),
    build({ ...shared, entryPoints: ["plugin/main.ts"], outfile: plugin, target: "es2020", external: ["obsidian"] }),
    build({
      ...shared,
      entryPoints: ["plugin/cli/main.ts"],
      outfile: commandLine,
      platform: "node",
      target: "node20",
      banner: { js: "#!/usr/bin/env node" },
    }),
  ]);
  chmodSync(commandLine, 0o755);
  copyFileSync(join(root, "manifest.json"), join(dist, "manifest.json"));
  const { size } = statSync(plugin);
  if (size > MAIN_JS_LIMIT) fail(`main.js is ${size} bytes, over the limit of ${MAIN_JS_LIMIT}.`);
}
