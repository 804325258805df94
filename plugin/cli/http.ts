import type { HttpRequest, HttpStream } from "../core/host";
import { streamOf } from "../core/network";
import { codeOf } from "./system-error";

/** Redirects are not followed, since they would take the key and the passages to an address that the user never gave. */
export async function openStream({ url, headers, body }: HttpRequest, signal: AbortSignal): Promise<HttpStream> {
  const method = body === undefined ? "GET" : "POST";
  const stream = streamOf(await fetch(url, { method, headers, body, signal, redirect: "manual" }).catch(explain));
  return { ...stream, next: () => stream.next().catch(explain) };
}

/** fetch says only "fetch failed", and keeps the reason in its cause. */
function explain(error: unknown): never {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : undefined;
  throw cause ? new Error(cause.message || codeOf(cause), { cause }) : error;
}
