import { Inflate, strToU8 } from "fflate";
import init, { Engine, __wbg_reset_state as resetInstance } from "../../pkg/revenant.js";
import wasm from "../../pkg/revenant_bg.wasm";
import type { Pacer } from "./pacer";

let compiled: Promise<unknown> | undefined;

/** The wasm is unpacked and compiled on first use, so that loading the plugin costs nothing. */
export async function newEngine(pacer: Pacer): Promise<Engine> {
  compiled ??= unpacked(wasm, pacer).then((bytes) => init({ module_or_path: bytes }));
  await compiled.catch((error: unknown) => {
    // A phone may be short of memory only for a moment.
    compiled = undefined;
    throw error;
  });
  return new Engine();
}

async function unpacked({ size, pieces }: typeof wasm, pacer: Pacer): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (const [index, piece] of pieces.entries()) {
    inflater.push(strToU8(atob(piece), true), index === pieces.length - 1);
    await pacer.breathe();
  }
  return bytes;
}

/** After a trap the instance's memory cannot be trusted. This gives a clean one, and ends every engine. */
export function rebuildInstance(): void {
  resetInstance();
}

/** Running out of stack or memory in wasm gives a RangeError. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}
