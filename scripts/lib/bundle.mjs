import { isAscii } from "node:buffer";
import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateSync } from "node:zlib";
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
  const deflated = deflateSync(wasm, { level: 9 });
  const pieces = Array.from({ length: Math.ceil(deflated.length / PIECE_BYTES) }, (_, index) =>
    deflated.toString("base64", index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
  // A browser reads the body of a function only when it is called, so each piece costs its own time.
  const functions = pieces.map((piece) => `function () { return "${piece}"; }`);
  return { contents: `export default { size: ${wasm.length}, pieces: [${functions.join()}] };` };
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
    build({
      ...shared,
      entryPoints: ["plugin/main.ts"],
      outfile: plugin,
      target: "es2020",
      external: ["obsidian"],
      // The app parses all of it in one task, at every start.
      minify: true,
    }),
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
  const source = readFileSync(plugin);
  // One other character makes a browser hold and scan the whole file at two bytes a character.
  if (!isAscii(source)) fail("main.js holds a character outside ASCII. Escape it in its regular expression.");
  const size = source.length;
  if (size > MAIN_JS_LIMIT) fail(`main.js is ${size} bytes, over the limit of ${MAIN_JS_LIMIT}.`);
}
