import init, { Engine, __wbg_reset_state as resetInstance } from "../../pkg/revenant.js";
import wasm from "../../pkg/revenant_bg.wasm";

let compiled: Promise<unknown> | undefined;

/** The wasm is decoded and compiled on first use, so that loading the plugin costs nothing. */
export async function newEngine(): Promise<Engine> {
  compiled ??= init({ module_or_path: decoded(wasm) });
  await compiled;
  return new Engine();
}

function decoded(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
