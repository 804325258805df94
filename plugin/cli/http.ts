import type { HttpAnswer, HttpRequest } from "../core/host";
import { codeOf } from "./system-error";

const MAX_BODY_BYTES = 16 * 1024 * 1024;

/** Redirects are not followed, since they would take the key and the passages to an address that the user never gave. */
export async function exchange({ url, headers, body }: HttpRequest, signal: AbortSignal): Promise<HttpAnswer> {
  try {
    const response = await fetch(url, {
      method: body === undefined ? "GET" : "POST",
      headers,
      body,
      signal,
      redirect: "manual",
    });
    return { status: response.status, headers: [...response.headers], body: await boundedText(response) };
  } catch (error) {
    // fetch says only "fetch failed", and keeps the reason in its cause.
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : undefined;
    throw cause ? new Error(cause.message || codeOf(cause), { cause }) : error;
  }
}

async function boundedText(response: Response): Promise<string> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    if ((size += next.value.length) > MAX_BODY_BYTES) throw new Error("its answer is over 16 MB");
    chunks.push(next.value);
  }
  return Buffer.concat(chunks).toString();
}
