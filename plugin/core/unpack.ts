import { Inflate, strToU8 } from "fflate";
import wasm from "../../pkg/revenant_bg.wasm";
import type { Pacer } from "./pacer";

/** The wasm, which the bundle holds deflated and in pieces. */
export async function unpacked(pacer: Pacer): Promise<Uint8Array> {
  const { size, pieces } = wasm;
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (const [index, piece] of pieces.entries()) {
    await pacer.breathe();
    inflater.push(strToU8(atob(piece()), true), index === pieces.length - 1);
  }
  await pacer.breathe();
  return bytes;
}
