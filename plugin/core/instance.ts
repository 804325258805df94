import init, { Engine, __wbg_reset_state as resetInstance } from "../../pkg/revenant.js";
import type { Pacer } from "./pacer";
import { unpacked } from "./unpack";

let compiled: Promise<unknown> | undefined;

/** The wasm is unpacked and compiled on first use, so that loading the plugin costs nothing. */
export async function newEngine(pacer: Pacer): Promise<Engine> {
  compiled ??= unpacked(pacer).then((bytes) => init({ module_or_path: bytes }));
  await compiled.catch((error: unknown) => {
    // A phone may be short of memory only for a moment.
    compiled = undefined;
    throw error;
  });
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
