import wasm from "../../pkg/revenant_bg.wasm";
import type { Pacer } from "./pacer";

/** Takes deflated bytes piece by piece, and hands on what they come to. */
interface Inflater {
  push(piece: Uint8Array<ArrayBuffer>, isLast: boolean): Promise<void> | void;
}

type Sink = (chunk: Uint8Array) => void;

/** The wasm, which the bundle holds deflated and in pieces. */
export async function unpacked(pacer: Pacer): Promise<Uint8Array> {
  const { size, pieces } = wasm;
  const bytes = new Uint8Array(size);
  let filled = 0;
  const sink: Sink = (chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  // The browser's own is several times quicker, but iOS has it only from 16.4.
  const inflater = typeof DecompressionStream === "undefined" ? await inScript(sink) : builtIn(sink);
  for (const [index, piece] of pieces.entries()) {
    await pacer.breathe();
    await inflater.push(fromBase64(piece()), index === pieces.length - 1);
  }
  await pacer.breathe();
  return bytes;
}

function builtIn(sink: Sink): Inflater {
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  const drained = readable.pipeTo(new WritableStream({ write: sink }));
  // A fault also rejects the write that is waited for.
  drained.catch(() => undefined);
  return {
    async push(piece, isLast): Promise<void> {
      await writer.write(piece);
      if (isLast) await Promise.all([writer.close(), drained]);
    },
  };
}

async function inScript(sink: Sink): Promise<Inflater> {
  const { Unzlib } = await import("./inflate");
  return new Unzlib(sink);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
