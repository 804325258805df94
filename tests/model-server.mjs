// A scripted model server on the loopback interface. Like most local servers, it sends no CORS headers.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const KEY = "sk-test-4fQ9/zLm27XwPb81Kd";
export const MODELS = ["large", "small"];
export const REACTION = "I was so sure of this when I wrote it down. What changed your mind?";

/** A paragraph that the guard accepts, for either kind of entry. */
export function goodProse({ prompt }) {
  const [technical, personal] = prompt.match(/(?<=_LINK: ")\[\[.+?\]\]/gi) ?? [];
  if (!personal) return REACTION;
  return `The copy in ${technical} plays the role of the habit in ${personal}. Both outlive their reason. Worth testing: look again.`;
}

// Each step of a script is a function of the request and the response.

export const answers =
  (status, body, headers = {}) =>
  (_, response) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));

/** Replies in the format of the endpoint that was called. */
export const says =
  (prose, { isCutOff = false } = {}) =>
  (request, response) => {
    const content = prose(request);
    const body = request.path.endsWith("/messages")
      ? { content: [{ type: "text", text: content }], stop_reason: isCutOff ? "max_tokens" : "end_turn" }
      : { choices: [{ message: { role: "assistant", content }, finish_reason: isCutOff ? "length" : "stop" }] };
    answers(200, body)(request, response);
  };

export const behaves = (request, response) =>
  (request.method === "GET" ? answers(200, { data: MODELS.map((id) => ({ id })) }) : says(goodProse))(
    request,
    response,
  );
export const fails = (status, message, headers) => answers(status, { error: { message } }, headers);
export const refusesKey = fails(401, `Incorrect key ${KEY}, or ${KEY.slice(0, 8)}***${KEY.slice(-4)}`);
export const hangs = () => {};
export const drops = (_, response) => response.destroy();

/** Takes the steps in turn and repeats the last, until the test ends. */
export async function modelServer(...script) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const prompt = body && JSON.parse(body).messages.at(-1).content;
    const request = { method: incoming.method, path: incoming.url, headers: incoming.headers, body, prompt };
    requests.push(request);
    (script[requests.length - 1] ?? script.at(-1) ?? behaves)(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/v1`, requests };
}
