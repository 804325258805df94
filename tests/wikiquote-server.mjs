// The MediaWiki API's `action=query`, in format version 2, on the loopback interface.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

const content = readFileSync(new URL("wikiquote-page.txt", import.meta.url), "utf8");
const PAGES = { "Petra Lindqvist": content };
const REDIRECTS = { "P. Lindqvist": "Petra Lindqvist" };
const REQUIRED = {
  action: "query",
  prop: "revisions",
  rvprop: "content",
  rvslots: "main",
  format: "json",
  formatversion: "2",
};

const apiError = (code, info) => [200, JSON.stringify({ error: { code, info } })];
/** Titles that stand for a fault: the status, body and headers. */
const FAULTS = {
  Lagged: apiError("maxlag", "Waiting for db1: 6 seconds lagged."),
  Limited: [429, "You are making too many requests to the API.", { "retry-after": "5" }],
  Broken: [500, "<html>Internal error</html>"],
  Portal: [200, "<html>Please sign in</html>"],
  Moved: [301, "", { location: "/elsewhere" }],
};

function answerTo(parameters) {
  const typed = parameters.get("titles");
  if (Object.entries(REQUIRED).some(([name, value]) => parameters.get(name) !== value))
    return apiError("badvalue", "Unrecognized value for a parameter.");
  if (FAULTS[typed]) return FAULTS[typed];
  const normal = typed.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
  const title = (parameters.has("redirects") && REDIRECTS[normal]) || normal;
  const main = { contentmodel: "wikitext", contentformat: "text/x-wiki", content: PAGES[title] };
  const page = /[[\]<>{}]/.test(title)
    ? { title, invalidreason: "The requested page title contains invalid characters.", invalid: true }
    : { ns: 0, title, ...(PAGES[title] ? { pageid: 1, revisions: [{ slots: { main } }] } : { missing: true }) };
  const query = {
    ...(normal !== typed && { normalized: [{ fromencoded: false, from: typed, to: normal }] }),
    ...(title !== normal && { redirects: [{ from: normal, to: title }] }),
    pages: [page],
  };
  return [200, JSON.stringify({ batchcomplete: true, query })];
}

/** Runs until the test ends. For the title "Dropped" it closes the connection. */
export async function wikiquoteServer() {
  const requests = [];
  const server = createServer(({ method, url, headers }, response) => {
    const { searchParams } = new URL(url, origin);
    requests.push({ method, url, headers, title: searchParams.get("titles") });
    if (searchParams.get("titles") === "Dropped") return response.destroy();
    const [status, body, more] = answerTo(searchParams);
    response.writeHead(status, more).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/w/api.php`, requests };
}
