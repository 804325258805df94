import { appendFileSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMATS, call, calls, chatServer, reply } from "../assistant/chat-server.mjs";
import { FALSE_QUOTE, SCENARIOS, STEP_CAP, append, never } from "../assistant/scenarios.mjs";
import { BOAT, LIST, MEMORY, SECRET, vaultFor } from "../assistant/vault.mjs";
import { refusalOf, revenant, today } from "./support/revenant.mjs";
import { TODAY, contentsOf, folderWith } from "./support/vault.mjs";

const question = (...options) => call("ask_user", { question: "Which one?", options });
const trash = (path) => call("trash_note", { path });
const resultsOf = (server) => server.chats.at(-1).results.map(({ text }) => text);
const containing = (text) => expect.stringContaining(text);

/** Someone who uses the assistant from a script. The vault has a neighbour, which `../` would reach. */
class Scripter {
  #hasAsked = false;
  #child;
  #reply;

  constructor(files) {
    const inVault = Object.entries(files).map(([path, text]) => [`vault/${path}`, text]);
    this.parent = folderWith({ "Outside.md": SECRET, ...Object.fromEntries(inVault) });
    this.vault = join(this.parent, "vault");
  }

  run(args, conditions) {
    return revenant(today("ask", this.vault, ...args), conditions);
  }

  async ask(text, { plan, readOnly, isNew, answers = [], approves } = {}) {
    const flags = [plan && "--plan", readOnly && "--read-only", approves && "--yes"];
    if (this.#hasAsked && !isNew) flags.push("--continue");
    this.#hasAsked = true;
    const onStart = (child) => (this.#child = child).stdin.end(answers.join("\n"));
    const { status, stdout, stderr } = await this.run([text, "--json", ...flags.filter(Boolean)], { onStart });
    const result = JSON.parse(stdout);
    expect(status).toBe(result.outcome === "answered" ? 0 : 1);
    return {
      reply: (this.#reply = result.reply),
      quotations: result.quotations.map(({ verified }) => (verified ? "verified" : "unverified")),
      actions: result.actions.map(({ label }) => label),
      approvals: stderr.match(/^Needs approval:.*?^(Approved|Declined)/gms) ?? [],
      plan: result.plan.map(({ task, outcome }) => [task, typeof outcome === "string"]),
      changes: result.changes.map(({ title }) => title),
      remarks: result.message,
    };
  }

  checkLinks() {
    const links = ["[[Kestrel#Mooring]]", "[[Kestrel]]", "[[Marit Ås]]", "[[Harbour master]]"];
    expect(this.#reply.match(/\[\[.*?\]\]/g)).toEqual(links);
  }

  async stop() {
    this.#child.kill("SIGINT");
  }

  async undo() {
    const { status, stdout, stderr } = await this.run(["--undo"]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  }

  append(path, text) {
    appendFileSync(join(this.vault, path), text);
  }

  folders() {
    const paths = readdirSync(this.vault, { recursive: true });
    return paths
      .filter((path) => statSync(join(this.vault, path)).isDirectory())
      .map((path) => path.replaceAll(sep, "/"));
  }

  files() {
    const paths = readdirSync(this.parent, { recursive: true });
    const files = paths.filter((path) => statSync(join(this.parent, path)).isFile());
    const fromVault = (path) => `../${path.replaceAll(sep, "/")}`.replace("../vault/", "");
    return Object.fromEntries(files.map((path) => [fromVault(path), readFileSync(join(this.parent, path), "utf8")]));
  }
}

async function setUp(format = "openai") {
  const server = await chatServer();
  return { server, user: new Scripter(vaultFor(server, format, { assistantStepCap: STEP_CAP })) };
}

describe.for(FORMATS)("in the %s format", (format) => {
  test.for(SCENARIOS)("%s", async ([, scenario]) => scenario(await setUp(format)));
});

test("only the checked reply and the changes go to standard output", async () => {
  const { server, user } = await setUp();
  server.play(append(LIST, "- oil"), reply(`[[kestrel]] says “${FALSE_QUOTE}”`));
  expect(await user.run(["Add oil"])).toEqual({
    status: 0,
    stdout: `[[Kestrel]] says “${FALSE_QUOTE}” (unverified)\n\nChanges:\n  Edit ${LIST}\n`,
    stderr: [
      "Waiting for the model…",
      `· Edited ${LIST}`,
      `To take these back: revenant ask ${user.vault} --undo --conversation '${TODAY} 001 Add oil'\n`,
    ].join("\n"),
  });
});

test("a change to the memory is printed as a diff", async () => {
  const { server, user } = await setUp();
  const remember = (content) => [call("read_memory"), call("update_memory", { content }), reply("Noted.")];
  server.play(...remember("- Lengths are in metres."), ...remember("- Lengths are in feet."));
  expect((await user.run(["Use metres"])).stdout).toContain(`Create ${MEMORY}\n    +- Lengths are in metres.\n`);
  expect((await user.run(["Use feet"])).stdout).toBe(
    `Noted.\n\nChanges:\n  Edit ${MEMORY}\n    -- Lengths are in metres.\n    +- Lengths are in feet.\n`,
  );
});

test("a named conversation goes on in the other format, with its attachments", async () => {
  const { server, user } = await setUp();
  const file = join(folderWith({ "tides.txt": "High water at noon." }), "tides.txt");
  server.play(call("read_note", { path: BOAT }), reply("At noon."), reply("Hello."), reply("Yes."));
  await user.run(["When", "--attach", file]);
  await user.run(["Another matter"]);
  const flags = ["--conversation", `${TODAY} 001 When`, "--model-api", "anthropic", "--context-tokens", "12000"];
  expect(await user.run(["Sure?", ...flags])).toMatchObject({ status: 0, stdout: "Yes.\n" });
  const { body, callIds } = server.chats.at(-1);
  expect(callIds).toEqual(["call_1_0"]);
  expect(body).toContain("High water at noon.");
  expect(body).not.toContain("Another matter");
  expect(JSON.parse(body).max_tokens).toBeLessThan(JSON.parse(server.chats[0].body).max_tokens);
});

test("a terminal is asked, and Ctrl-C at a prompt stops the turn", async () => {
  const { server, user } = await setUp();
  server.play(calls(trash(BOAT), trash(LIST), question("Red", "Blue"), question()));
  const keys = ["\r", "y\r", "2\r", "\u0003"];
  const onStart = ({ stdin, stderr }) =>
    stderr.on("data", (text) => /\[y\/N\] |answer: /.test(text) && stdin.write(keys.shift()));
  const { status, stdout, stderr } = await user.run(["Tidy up"], { isTerminal: true, onStart });
  expect({ status, stdout }).toEqual({ status: 1, stdout: `Changes:\n  Trash ${LIST}\n` });
  for (const part of ["-- varnish", "You answered: Blue", "Stopped."]) expect(stderr).toContain(part);
  expect(Object.keys(user.files())).toContain(BOAT);
});

test("piped lines answer questions and never approvals, and an idle pipe is not waited for", async () => {
  const { server, user } = await setUp();
  server.play(calls(trash(LIST), question(), question("2", "4"), question("Red\u001b[2J")), reply("Done."));
  const { status, stderr } = await user.run(["Tidy up"], { onStart: ({ stdin }) => stdin.write("y\r\n2\n") });
  expect(status).toBe(0);
  expect(stderr).not.toContain("\u001b");
  expect(resultsOf(server)).toEqual(["was declined", '"y"', '"2"', "Nobody is there"].map(containing));
});

test("a failure exits 1, and prints no draft", async () => {
  const { server, user } = await setUp();
  server.play({ status: 400, error: "small does not support tools" });
  const refused = { status: 1, stdout: `${LIST}:4: - varnish\n`, stderr: containing("choose a model") };
  expect(await user.run(["varnish"])).toEqual(refused);
  server.play({ text: "An unchecked draft that never ends", midway: never });
  const { status, stdout, stderr } = await user.run(["Hello", "--model-timeout", "1"]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).not.toContain("unchecked");
});

test("--dry-run and --show-requests write nothing", async () => {
  const { server, user } = await setUp();
  const before = contentsOf(user.vault);
  expect((await user.run(["Add oil", "--show-requests"])).stdout).toContain(`POST ${server.url}/chat/completions`);
  expect(server.chats).toEqual([]);
  server.play(append(LIST, "- oil"), reply("I cannot."));
  expect(await user.run(["Add oil", "--dry-run", "--yes"])).toMatchObject({ status: 0, stderr: containing("Dry run") });
  expect(contentsOf(user.vault)).toEqual(before);
});

test("without a model it explains the set-up, and searches", async () => {
  const { status, stdout } = await new Scripter(vaultFor()).run(["dinghy"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/--model-url.*\n\nProjects\/Kestrel.md:8: I will keep the dinghy/);
});

test.for([
  ["--plan", "Give a request"],
  ["Hello --undo", "takes no request"],
  ["--undo", "no saved conversation"],
  ["Hello --continue --conversation Other", "cannot be used with"],
  ["Hello --conversation Missing", "no conversation at"],
  ["Hello --attach missing.pdf", "it does not exist"],
  ["Hello --context-tokens lots", '--context-tokens cannot be "lots"'],
])("ask %s exits 2 and touches nothing", async ([line, cause]) => {
  const { vault } = (await setUp()).user;
  expect(await refusalOf(vault, today("ask", vault, ...line.split(" ")))).toEqual([2, containing(cause)]);
});
