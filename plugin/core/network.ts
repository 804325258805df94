import type { Event, Request } from "../../pkg/revenant.js";
import type { Host } from "./host";
import { messageOf } from "./instance";

/** Sends a request with its key, which is added here and removed from all that comes back, so that the core never sees it. */
export async function send(request: Request, host: Host, cancel?: AbortSignal): Promise<Event> {
  const key = host.key(request.keyName)?.trim();
  // Servers echo a refused key, whole or masked to its first and last few characters.
  const ends = key && key.length >= 12 ? [key.slice(0, 8), key.slice(-4)] : [];
  const withoutKey = (text: string, isError: boolean): string =>
    [key, ...(isError ? ends : [])].reduce<string>((rest, part) => (part ? rest.split(part).join("…") : rest), text);
  const headers = Object.fromEntries(
    key ? [...request.headers, [request.keyHeader, request.keyPrefix + key]] : request.headers,
  );

  const exchange = async (stop: AbortSignal): Promise<Event> => {
    try {
      const answer = await host.send({ url: request.url, headers, body: request.body ?? undefined }, stop);
      const response = {
        status: answer.status,
        headers: answer.headers.map(([name, value]): [string, string] => [name, withoutKey(value, false)]),
        body: withoutKey(answer.body, answer.status >= 400),
        receivedAt: Date.now(),
      };
      return { kind: "response", response };
    } catch (error) {
      return { kind: "failed", cause: withoutKey(messageOf(error), true) };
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
