import { createParser } from "eventsource-parser";
import type { Event, Request } from "../../pkg/revenant.js";
import type { Host, HttpAnswer, HttpRequest, HttpStream } from "./host";
import { messageOf } from "./message-of";
import { errorWithoutKey, withoutKey } from "./redact";

const MAX_BODY_BYTES = 16 * 1024 * 1024;

/** One request. Its key is added here and removed from all that comes back, so that the core never sees it. */
export class Exchange {
  private readonly key: string;
  private readonly closing = new AbortController();
  private readonly data: string[] = [];
  private readonly parser = createParser({ onEvent: ({ data }) => this.data.push(this.redacted(data)) });
  private stream?: HttpStream;

  constructor(
    private readonly request: Request,
    private readonly host: Host,
    private readonly cancel?: AbortSignal,
  ) {
    this.key = (request.keyHeader && host.key(request.keyName)?.trim()) || "";
  }

  send(): Promise<Event> {
    return this.inTime(async () => this.whole(await this.host.send(this.withKey(), this.closing.signal)));
  }

  /** A server may answer a request for a stream with a whole body, and does so for an error. */
  open(): Promise<Event> {
    return this.inTime(async () => {
      const stream = await this.host.stream(this.withKey(), this.closing.signal);
      const isEventStream = ([name, value]: [string, string]): boolean =>
        name.toLowerCase() === "content-type" && value.includes("event-stream");
      if (stream.status < 300 && stream.headers.some(isEventStream)) {
        this.stream = stream;
        return { kind: "streamed", data: [], ended: false };
      }
      return this.whole({ ...stream, body: await bodyOf(stream) });
    });
  }

  /** The time limit is for each piece, since a long reply may take any time as a whole. */
  receive(): Promise<Event> {
    return this.inTime(async () => {
      const piece = await this.stream?.next();
      // Some servers leave out the blank line after their last event.
      this.parser.feed(piece ?? "\n\n");
      return { kind: "streamed", data: this.data.splice(0), ended: piece === undefined };
    });
  }

  close(): void {
    this.closing.abort();
  }

  private withKey(): HttpRequest {
    const { url, headers, body, keyHeader, keyPrefix } = this.request;
    return {
      url,
      headers: { ...Object.fromEntries(headers), ...(this.key && { [keyHeader]: keyPrefix + this.key }) },
      body: body ?? undefined,
    };
  }

  private whole({ status, headers, body }: HttpAnswer): Event {
    const response = {
      status,
      headers: headers.map(([name, value]): [string, string] => [name, withoutKey(value, this.key)]),
      body: this.redacted(body, status),
      receivedAt: Date.now(),
    };
    return { kind: "response", response };
  }

  /** Some servers send their errors with status 200. */
  private redacted(body: string, status = 200): string {
    const isError = status >= 300 || /"error"\s*:\s*[{"]/.test(body);
    return (isError ? errorWithoutKey : withoutKey)(body, this.key);
  }

  private async inTime(work: () => Promise<Event>): Promise<Event> {
    const event = await first(this.cancel, (stop) => [
      work().catch((error: unknown): Event => ({ kind: "failed", cause: errorWithoutKey(messageOf(error), this.key) })),
      this.host.sleep(this.request.timeoutMs, stop).then((): Event => ({ kind: "timed-out" })),
    ]);
    if (event.kind !== "streamed") this.close();
    return event;
  }
}

export async function bodyOf(stream: HttpStream): Promise<string> {
  let body = "";
  for (let piece = await stream.next(); piece !== undefined; piece = await stream.next()) body += piece;
  return body;
}

/** The answer to a `fetch`, as text, piece by piece. */
export function streamOf(response: Response): HttpStream {
  const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
  const headers: [string, string][] = [];
  response.headers.forEach((value, name) => headers.push([name, value]));
  let size = 0;
  const next = async (): Promise<string | undefined> => {
    const bytes = (await reader?.read())?.value;
    if ((size += bytes?.length ?? 0) > MAX_BODY_BYTES) throw new Error("its answer is over 16 MB");
    return bytes && decoder.decode(bytes, { stream: true });
  };
  return { status: response.status, headers, next };
}

export function wait(ms: number, host: Host, cancel?: AbortSignal): Promise<Event> {
  return first(cancel, (stop) => [host.sleep(ms, stop).then((): Event => ({ kind: "resumed" }))]);
}

/** The first of some events, or the cancellation. The others are then told to stop. */
export async function first(
  cancel: AbortSignal | undefined,
  start: (stop: AbortSignal) => Promise<Event>[],
): Promise<Event> {
  if (cancel?.aborted) return { kind: "cancelled" };
  const others = new AbortController();
  const cancelled = new Promise<Event>((resolve) =>
    cancel?.addEventListener("abort", () => resolve({ kind: "cancelled" }), { signal: others.signal }),
  );
  try {
    return await Promise.race([cancelled, ...start(others.signal)]);
  } finally {
    others.abort();
  }
}
