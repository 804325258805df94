import init, { Engine, __wbg_reset_state as resetInstance } from "../../pkg/revenant.js";

let compiled: Promise<unknown> | undefined;

/** The wasm is decoded and compiled on first use, so that loading the plugin costs nothing. */
export async function newEngine(): Promise<Engine> {
  compiled ??= import("../../pkg/revenant_bg.wasm").then((bytes) => init({ module_or_path: bytes.default }));
  await compiled;
  return new Engine();
}

/** After a trap the instance's memory cannot be trusted. This gives a clean one, and ends every engine. */
export function rebuildInstance(): void {
  resetInstance();
}

/** Running out of stack or memory in wasm gives a RangeError. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
