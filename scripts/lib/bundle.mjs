import { chmodSync, copyFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { fail, root } from "./shell.mjs";
import { pkg } from "./wasm.mjs";

export const dist = join(root, "dist");
/** Obsidian Sync skips files over 5 MB. */
const MAIN_JS_LIMIT = 4_500_000;

/** Options for any bundle of `plugin/`, with the wasm inlined from `wasmFolder`. */
export function bundling(wasmFolder = pkg) {
  const fromFolder = ({ path }) => ({ path: join(wasmFolder, basename(path)) });
  return {
    absWorkingDir: root,
    bundle: true,
    loader: { ".wasm": "base64" },
    logLevel: "warning",
    plugins: [
      { name: "wasm-folder", setup: (bundler) => bundler.onResolve({ filter: /\/pkg\/revenant/ }, fromFolder) },
    ],
  };
}

export async function bundle(wasmFolder) {
  const [plugin, commandLine] = [join(dist, "main.js"), join(dist, "revenant.cjs")];
  const shared = { ...bundling(wasmFolder), format: "cjs" };
  await Promise.all([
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
  for (const file of ["manifest.json", "styles.css"]) copyFileSync(join(root, file), join(dist, file));
  const { size } = statSync(plugin);
  if (size > MAIN_JS_LIMIT) fail(`main.js is ${size} bytes, over the limit of ${MAIN_JS_LIMIT}.`);
}
