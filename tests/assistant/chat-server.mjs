// A scripted model with tools, on the loopback interface. It streams in the format of the endpoint that is called.

import { setTimeout } from "node:timers/promises";
import { fails, modelServer } from "../model-server.mjs";

export const FORMATS = ["openai", "anthropic"];

const CORS = { "access-control-allow-origin": "*", "access-control-allow-headers": "*" };
/** In bytes, so that cuts fall inside field names, JSON escapes and line endings. */
const PIECE_SIZES = [3, 61, 1, 197, 29, 409];

export const call = (name, input = {}) => ({ calls: [{ name, input }] });
export const calls = (...steps) => ({ calls: steps.flatMap((step) => step.calls) });
export const reply = (text) => ({ text });

/**
 * A step has `text` and `calls`, or a `status` and an `error`. Its reply waits for `before()`. With `midway()` it
 * waits again before its last piece of text or arguments, which never comes unless that resolves.
 */
export async function chatServer({ allowsPages = true } = {}) {
  const script = [];
  /** Each request, in terms common to both formats. */
  const chats = [];
  const server = await modelServer(async (request, response) => {
    if (allowsPages) response.setHeaders(new Map(Object.entries(CORS)));
    if (request.method === "OPTIONS") return response.writeHead(204).end();
    const format = request.path.endsWith("/messages") ? ANTHROPIC : OPENAI;
    const chat = { ...format.read(JSON.parse(request.body)), body: request.body, isFromPage: !!request.headers.origin };
    chats.push(chat);
    response.on("close", () => (chat.isClosed = true));
    // As the real services do.
    if (String(chat.callIds) !== String(chat.results.map(({ id }) => id)))
      return fails(400, "Every tool call needs its answer.")(request, response);
    const step = (script[0]?.repeats ? script[0] : script.shift()) ?? { status: 400, error: "The script has ended." };
    await step.before?.();
    if (step.error) return fails(step.status, step.error)(request, response);
    const made = (step.calls ?? []).map((each, index) => ({ ...each, id: `call_${chats.length}_${index}` }));
    const { events, ending } = format.write(step.text ?? "", made);
    response.writeHead(200, { "content-type": "text/event-stream" });
    await trickle(response, events.slice(0, -1).join(""));
    await step.midway?.();
    await trickle(response, [...events.slice(-1), ...ending].join(""));
    response.end();
  });
  return { ...server, chats, play: (...steps) => script.splice(0, Infinity, ...steps) };
}

/** Also cuts every character of several bytes in two. */
async function trickle(response, text) {
  const bytes = Buffer.from(text);
  for (let start = 0, count = 0; start < bytes.length && !response.destroyed; count++) {
    const piece = bytes.subarray(start, start + PIECE_SIZES[count % PIECE_SIZES.length]);
    const length = piece.findIndex((byte) => byte >= 0xc0) + 1 || piece.length;
    response.write(piece.subarray(0, length));
    start += length;
    await setTimeout(1);
  }
}

function inThree(text) {
  const characters = [...text];
  const size = Math.ceil(characters.length / 3);
  return [0, 1, 2].map((part) => characters.slice(part * size, (part + 1) * size).join("")).filter(Boolean);
}

const OPENAI = {
  read: ({ messages, tools }) => ({
    system: messages[0].content,
    tools: tools.map((tool) => tool.function.name),
    callIds: messages.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id),
    results: messages
      .filter(({ role }) => role === "tool")
      .map((result) => ({ id: result.tool_call_id, text: result.content })),
  }),
  write(text, made) {
    const chunk = (delta, finish_reason = null) =>
      `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\r\n\r\n`;
    const callChunks = ({ id, name, input }, index) => [
      chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
      ...inThree(JSON.stringify(input)).map((part) =>
        chunk({ tool_calls: [{ index, function: { arguments: part } }] }),
      ),
    ];
    return {
      events: [
        ": keep-alive\r\n\r\n",
        chunk({ role: "assistant", content: null }),
        ...inThree(text).map((content) => chunk({ content })),
        ...made.flatMap(callChunks),
      ],
      ending: [
        chunk({}, made.length > 0 ? "tool_calls" : "stop"),
        'data: {"choices":[],"usage":{"total_tokens":1}}\r\n\r\n',
        "data: [DONE]\r\n\r\n",
      ],
    };
  },
};

const ANTHROPIC = {
  read({ system, messages, tools }) {
    const blocks = (kind) => messages.flatMap(({ content }) => content).filter(({ type }) => type === kind);
    return {
      system,
      tools: tools.map(({ name }) => name),
      callIds: blocks("tool_use").map(({ id }) => id),
      results: blocks("tool_result").map((result) => ({ id: result.tool_use_id, text: result.content[0].text })),
    };
  },
  write(text, made) {
    const event = (type, fields) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
    const textBlock = [{ type: "text", text: "" }, inThree(text).map((part) => ({ type: "text_delta", text: part }))];
    const callBlock = ({ id, name, input }) => [
      { type: "tool_use", id, name, input: {} },
      inThree(JSON.stringify(input)).map((partial_json) => ({ type: "input_json_delta", partial_json })),
    ];
    const blocks = [...(text ? [textBlock] : []), ...made.map(callBlock)].flatMap(([content_block, deltas], index) => [
      event("content_block_start", { index, content_block }),
      ...deltas.map((delta) => event("content_block_delta", { index, delta })),
      event("content_block_stop", { index }),
    ]);
    return {
      events: [
        event("message_start", { message: { role: "assistant", content: [] } }),
        event("ping"),
        ...blocks.slice(0, -1),
      ],
      ending: [
        ...blocks.slice(-1),
        event("message_delta", { delta: { stop_reason: made.length > 0 ? "tool_use" : "end_turn" } }),
        event("message_stop"),
      ],
    };
  },
};
