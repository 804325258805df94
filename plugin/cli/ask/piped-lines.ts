import { type Interface, createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";

/** Many programs leave a child's input open, and never write to it. */
const PATIENCE_MS = 1_000;

/** The lines that wait in a pipe or a file. */
export class PipedLines {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string, undefined>;
  private isClosed = false;

  constructor(private readonly input: Readable) {
    this.reader = createInterface({ input, crlfDelay: Infinity });
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  async next(): Promise<string | undefined> {
    if (this.isClosed) return undefined;
    // One more round of the event loop, since on a busy machine the timer can be due before the pipe was looked at.
    const idle = setTimeout(PATIENCE_MS, undefined, { ref: false }).then(() => setImmediate(undefined));
    const line = (await Promise.race([this.lines.next(), idle]))?.value;
    // A line that came later would answer the wrong question.
    if (line === undefined) this.close();
    return line;
  }

  close(): void {
    this.isClosed = true;
    this.reader.close();
    this.input.destroy();
  }
}
