/** A `conversations.json` as ChatGPT writes it, with one conversation for each request. */
export function chatExport(...requests) {
  const node = (parent, role, text) => ({
    parent,
    message: { author: { role }, content: { content_type: "text", parts: [text] } },
  });
  const conversation = (request, place) => ({
    title: `Chat ${place}`,
    create_time: Date.parse("2026-02-20") / 1000 - place * 86_400,
    current_node: "reply",
    mapping: { request: node(null, "user", request), reply: node("request", "assistant", "Here it is.") },
  });
  return JSON.stringify(requests.map(conversation));
}
