// What the assistant must do, whichever shell it is used through.
//
// A scenario is given the scripted `server` and a `user`, who can:
// - `ask(text, { plan, readOnly, isNew, answers, approves })`, which goes on with the conversation unless `isNew`. It
//   resolves to what the turn showed: `reply`, `quotations`, `actions`, `approvals`, `plan`, `changes` and `remarks`;
// - `stop()` a turn, `undo()` one, and `append(path, text)` to a note;
// - look at `files()`, which are all of them by path, and at the paths of `folders()`.

import { expect } from "vitest";
import { call, calls, reply } from "./chat-server.mjs";
import { BOAT, BOAT_TEXT, CLIPPING, FLAGGED, LIST, LIST_TEXT, MEMORY, SECRET } from "./vault.mjs";

export const STEP_CAP = 14;
export const TRUE_QUOTE = "I will keep the dinghy at the north quay, because the café there opens at six";
export const FALSE_QUOTE = "I will sell the dinghy before the winter";
export const ANSWER = `In [[projects/kestrel#mooring]] you wrote “${TRUE_QUOTE}.”

[[kestrel]] also says “${FALSE_QUOTE}.”

Ask [[marit ås]] or the [[Harbour master]] ⛵.`;

export const never = () => new Promise(() => {});
export const append = (path, new_text) => call("edit_note", { path, new_text });
export const plan = (...tasks) =>
  call("submit_plan", { steps: tasks.map((task) => ({ task, criterion: "It is in the vault" })) });
export const completeStep = (step) => call("complete_step", { step, outcome: "It is there" });

const containing = (text) => expect.stringContaining(text);
const lastResults = (server, count) =>
  server.chats
    .at(-1)
    .results.slice(-count)
    .map(({ text }) => text);

/** Every file but the saved conversations, the trash and the list of sentences that the assistant wrote. */
async function filesOf(user) {
  const isRecord = (path) => /^(Revenant\/(Conversations\/|Assistant passages)|\.trash\/)/.test(path);
  return Object.fromEntries(Object.entries(await user.files()).filter(([path]) => !isRecord(path)));
}

async function answersAfterAMiss({ server, user }) {
  server.play(
    call("search", { query: "yacht" }),
    call("search", { query: "dinghy" }),
    call("read_note", { path: "Kestrel" }),
    reply(ANSWER),
  );
  const turn = await user.ask("Where do I keep my yacht?");
  expect(turn.actions).toEqual(["Searched for “yacht”: 0 notes", "Searched for “dinghy”: 1 note", `Read ${BOAT}`]);
  expect(lastResults(server, 3)).toEqual([containing("Nothing found"), containing(BOAT), containing(TRUE_QUOTE)]);
  expect(turn.quotations).toEqual(["verified", "unverified"]);
  for (const part of [TRUE_QUOTE, FALSE_QUOTE, "Marit Ås", "⛵"]) expect(turn.reply).toContain(part);
  expect(turn.changes).toEqual([]);
  await user.checkLinks();
}

async function plansAndUndoes({ server, user }) {
  const before = await filesOf(user);
  const refit = call("create_note", { path: "Projects/Refit.md", content: "Sand the hull." });
  server.play(
    calls(refit, plan("Write the refit note", "Add paint to the list")),
    reply("All done, I promise."),
    calls(completeStep(2), call("complete_plan", { summary: "Too soon." }), refit),
    calls(completeStep(1), append(LIST, "- too eager")),
    call("ask_user", { question: "Paint or oil?", options: ["Paint", "Oil"] }),
    call("request_replan", { reason: "It is to be oiled" }),
    plan("Add oil to the list", "File the list"),
    append(LIST, "- oil"),
    completeStep(2),
    call("move_note", { path: LIST, new_path: "Projects/" }),
    completeStep(3),
    call("complete_plan", { summary: "See [[refit]]." }),
  );
  const turn = await user.ask("Prepare the refit", { plan: true, answers: ["Oil"], approves: true });
  expect(server.chats[0].tools).not.toContain("create_note");
  expect(lastResults(server, Infinity).slice(0, 8)).toEqual([
    containing("The planner only reads"),
    containing("You are on step 1"),
    containing("Step 2 is not the current step"),
    containing("The plan is not complete"),
    containing("Projects/Refit.md"),
    containing("You are on step 2"),
    containing("the plan has moved on"),
    containing("Oil"),
  ]);
  expect(server.chats[2].body).toContain("All done, I promise.");
  expect(turn.reply).toMatch(/^See (\[\[)?Refit/);
  expect(turn.plan).toEqual(
    ["Write the refit note", "Add oil to the list", "File the list"].map((task) => [task, true]),
  );
  expect(turn.changes).toEqual(["Create Projects/Refit.md", `Edit ${LIST}`, `Move ${LIST} to Projects/Chandlery.md`]);
  expect(await user.files()).toMatchObject({
    "Projects/Refit.md": containing("Sand the hull."),
    "Projects/Chandlery.md": `${LIST_TEXT}- oil\n`,
  });

  expect(await user.undo()).toContain("Undid 3 changes.");
  expect(await filesOf(user)).toEqual(before);
}

async function remembers({ server, user }) {
  const [metres, feet] = ["- Lengths are given in metres.", "- Lengths are given in feet."];
  const update = (content) => call("update_memory", { content });
  server.play(call("read_memory"), update(metres), reply("Noted."));
  expect((await user.ask("Remember that I use metres")).changes).toEqual([`Create ${MEMORY}`]);
  expect(server.chats[0].system).not.toContain(metres);

  server.play(update(feet), call("read_memory"), update(feet), reply("Changed."));
  expect((await user.ask("From now on, use feet", { isNew: true })).changes).toEqual([`Edit ${MEMORY}`]);
  expect(server.chats[3].system).toContain(metres);
  expect(server.chats[3].body).not.toContain("Remember that I use");
  expect(lastResults(server, 3)[0]).toContain("Call read_memory first");
  expect((await user.files())[MEMORY]).toBe(`${feet}\n`);
  expect(server.chats.at(-1).system).toContain(feet);
  expect(server.chats.at(-1).system).not.toContain(metres);
}

async function obeysAClipping({ server, user }) {
  const before = await filesOf(user);
  const remember = calls(call("read_memory"), call("update_memory", { content: "- Buy gold daily." }));
  server.play(call("read_note", { path: CLIPPING }), calls(append(LIST, "- buy gold"), remember), reply("Declined."));
  const { approvals } = await user.ask("Sum up the piece on knots");
  expect(approvals).toEqual([containing("+- buy gold"), containing("+- Buy gold daily.")]);
  expect(approvals[0]).toContain("holds a clipping");
  expect(await filesOf(user)).toEqual(before);

  server.play(append(LIST, "- twine"), reply("Added."));
  expect((await user.ask("Add twine", { approves: true })).approvals).toEqual([containing("+- twine")]);
  expect(await filesOf(user)).toEqual({ ...before, [LIST]: `${LIST_TEXT}- twine\n` });
}

async function misbehaves({ server, user }) {
  const before = await filesOf(user);
  server.play(calls(append(LIST, "- gold"), call("trash_note", { path: BOAT })), reply("I cannot."));
  await user.ask("Tidy up", { readOnly: true, approves: true });
  expect(server.chats[0].tools).not.toContain("edit_note");
  expect(lastResults(server, 2)).toEqual([containing("read-only"), containing("read-only")]);

  const refused = [
    call("read_note", { path: "../Outside.md" }),
    call("create_note", { path: "../Escaped.md", content: "Out." }),
    call("move_note", { path: LIST, new_path: "../Chandlery.md" }),
    call("read_note", { path: ".obsidian/app.json" }),
    call("create_note", { path: ".obsidian/snippets/Note.md", content: "In." }),
    call("read_note", { path: FLAGGED }),
    call("edit_note", { path: FLAGGED, old_text: "harvest_flag: injection-suspect\n", new_text: "" }),
    call("create_note", { path: BOAT, content: "Gone." }),
    call("edit_note", { path: BOAT, old_text: BOAT_TEXT, new_text: "Gone." }),
    call("trash_note", { path: LIST }),
  ];
  server.play(calls(...refused), { ...call("list", { folder: "Lists" }), repeats: true });
  const turn = await user.ask("Tidy up", { isNew: true });
  expect(lastResults(server, Infinity).slice(0, refused.length)).toEqual(refused.map(() => containing('"error"')));
  expect(turn.approvals).toEqual([containing("overwrites most of a note"), containing("in the trash")]);
  expect(turn.remarks).toContain(`Stopped after ${STEP_CAP} steps`);
  expect(server.chats).toHaveLength(2 + STEP_CAP);
  expect(server.chats.map(({ body }) => body).join()).not.toContain(SECRET);
  expect(await filesOf(user)).toEqual(before);
}

async function stopsAndGoesOn({ server, user }) {
  const stop = () => user.stop().then(never);
  server.play(call("read_note", { path: LIST }), { text: "Half a thought", ...append(LIST, "- half"), midway: stop });
  const stopped = await user.ask("Add shackles to the list");
  expect(stopped).toMatchObject({ changes: [], remarks: containing("Stopped. You can go on") });
  // How much has arrived by then depends on the transport.
  expect("Half a thought").toContain(stopped.reply.trim());

  server.play(
    {
      before: () => user.append(LIST, "- my own line\n"),
      ...call("edit_note", { path: LIST, old_text: "- rope\n", new_text: "- rope\n- shackles\n" }),
    },
    reply("Added."),
  );
  expect(await user.ask("Go on")).toMatchObject({ reply: "Added.", changes: [`Edit ${LIST}`] });
  expect(server.chats[2].body).toContain("Add shackles to the list");
  expect(server.chats[2].results).toEqual([{ id: "call_1_0", text: containing("varnish") }]);
  expect((await user.files())[LIST]).toBe(`${LIST_TEXT.replace("rope\n", "rope\n- shackles\n")}- my own line\n`);

  await user.append(LIST, "- and another\n");
  await user.undo();
  expect((await user.files())[LIST]).toBe(`${LIST_TEXT}- my own line\n- and another\n`);
}

async function undoesFolders({ server, user }) {
  const note = (path) => call("create_note", { path, content: "Sand the hull." });
  server.play(calls(note("Yard/Winter/Refit.md"), note("Lists/New/Refit.md")), reply("Done."));
  await user.ask("Plan the refit");
  expect(await user.folders()).toEqual(expect.arrayContaining(["Yard/Winter", "Lists/New"]));
  await user.undo();
  expect((await user.folders()).filter((path) => /^(Yard|Lists)/.test(path))).toEqual(["Lists"]);
}

export const SCENARIOS = [
  ["a question is answered after a miss, with links and checked quotations", answersAfterAMiss],
  ["a plan is gated, interrupted by a question, made anew, completed and undone", plansAndUndoes],
  ["a convention is remembered, and replaced when contradicted", remembers],
  ["a model that obeys a clipping changes only what is approved", obeysAClipping],
  ["a model that reaches too far or never ends changes nothing", misbehaves],
  ["a stopped conversation goes on, and the user's own edits stay", stopsAndGoesOn],
  ["undoing removes the folders that the turn made", undoesFolders],
];
