import type { Event, Request } from "../../pkg/revenant.js";
import type { Host } from "./host";
import { messageOf } from "./instance";
import { errorWithoutKey, withoutKey } from "./redact";

/** Sends a request with its key, which is added here and removed from all that comes back, so that the core never sees it. */
export async function send(request: Request, host: Host, cancel?: AbortSignal): Promise<Event> {
  const key = host.key(request.keyName)?.trim() ?? "";
  const headers = Object.fromEntries(
    key ? [...request.headers, [request.keyHeader, request.keyPrefix + key]] : request.headers,
  );

  const exchange = async (stop: AbortSignal): Promise<Event> => {
    try {
      const answer = await host.send({ url: request.url, headers, body: request.body ?? undefined }, stop);
      // Some servers send their errors with status 200.
      const isError = answer.status >= 300 || /"error"\s*:\s*[{"]/.test(answer.body);
      const response = {
        status: answer.status,
        headers: answer.headers.map(([name, value]): [string, string] => [name, withoutKey(value, key)]),
        body: (isError ? errorWithoutKey : withoutKey)(answer.body, key),
        receivedAt: Date.now(),
      };
      return { kind: "response", response };
    } catch (error) {
      return { kind: "failed", cause: errorWithoutKey(messageOf(error), key) };
    }
  };
  return first(cancel, (stop) => [
    exchange(stop),
    host.sleep(request.timeoutMs, stop).then((): Event => ({ kind: "timed-out" })),
  ]);
}

export function wait(ms: number, host: Host, cancel?: AbortSignal): Promise<Event> {
  return first(cancel, (stop) => [host.sleep(ms, stop).then((): Event => ({ kind: "resumed" }))]);
}

/** The first of some events, or the cancellation. The others are then told to stop. */
async function first(cancel: AbortSignal | undefined, start: (stop: AbortSignal) => Promise<Event>[]): Promise<Event> {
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
