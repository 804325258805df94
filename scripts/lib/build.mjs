import { ensurePackages } from "./shell.mjs";
import { compile, isPkgStale, pkg } from "./wasm.mjs";

/** Makes `dist/`. Rust is needed only if its sources have changed since `pkg/` was made. */
export async function build() {
  ensurePackages();
  if (isPkgStale()) compile(pkg);
  // Imported late, because it needs the packages.
  const { bundle } = await import("./bundle.mjs");
  await bundle(pkg);
}
