import { requestUrl } from "obsidian";
import type { HttpAnswer, HttpRequest, HttpStream } from "../core/host";
import { streamOf } from "../core/network";

/** A page is not told where a redirect leads, or its status. */
const SOME_REDIRECT = 307;

/** `requestUrl` is free of CORS and reaches plain-http servers from a phone. It cannot stream, and cannot be aborted. */
export async function sendWhole({ url, headers, body }: HttpRequest): Promise<HttpAnswer> {
  const response = await requestUrl({ url, method: body === undefined ? "GET" : "POST", headers, body, throw: false });
  return {
    status: response.status,
    headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
    body: response.text,
  };
}

/** Streams from the servers that let a page call them. From any other, the whole answer comes as one piece. */
export class Streams {
  private readonly closedToPages = new Set<string>();

  async open(request: HttpRequest, signal: AbortSignal): Promise<HttpStream> {
    const { url, body } = request;
    if (!this.closedToPages.has(url)) {
      const permission = "anthropic-version" in request.headers && {
        "anthropic-dangerous-direct-browser-access": "true",
      };
      const options = { method: "POST", headers: { ...request.headers, ...permission }, body, signal };
      // Not the active window, which may be the settings or a pop-out, and would take the request with it on closing.
      const response = await window.fetch(url, { ...options, redirect: "manual" }).catch(() => undefined);
      if (signal.aborted) throw new Error("it was stopped");
      // Some accounts are refused only when a page calls.
      if (response && response.status !== 401)
        return { ...streamOf(response), status: response.status || SOME_REDIRECT };
    }
    const answer = await sendWhole(request);
    if (answer.status < 300) this.closedToPages.add(url);
    const pieces = [answer.body];
    return { ...answer, next: () => Promise.resolve(pieces.pop()) };
  }
}
