import { chmodSync, readdirSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { refusalOf, resultOf, revenant, today } from "./support/revenant.mjs";
import { HEADING, ONE_PAIR, PAST_NOTE, QUOTE, TODAYS_NOTE, folderWith, textOf } from "./support/vault.mjs";

const MORNING = "Coffee on the step, and then the early train.\n";
const TYPED = "Typed meanwhile.\n";
const STARTED_DAY = { ...ONE_PAIR, [TODAYS_NOTE]: MORNING };

function expectOneEntryAfter(start, vault) {
  const text = textOf(vault, TODAYS_NOTE);
  expect(text.slice(0, start.length)).toBe(start);
  expect(text.split(HEADING)).toHaveLength(2);
  expect(readdirSync(join(vault, "Journal")).filter((name) => name.startsWith("."))).toEqual([]);
}

describe("other writers", () => {
  test.each([
    ["exists", STARTED_DAY, MORNING],
    ["is missing", ONE_PAIR, ""],
  ])("four runs at once write one entry when the note %s", async (_, files, start) => {
    const vault = folderWith(files);
    const results = await Promise.all(Array.from({ length: 4 }, () => resultOf(today("ghost", vault))));
    expect(results.map(({ outcome }) => outcome).sort()).toEqual(["duplicate", "duplicate", "duplicate", "written"]);
    expectOneEntryAfter(start, vault);
  });

  test("a run that stalls until another takes its lock loses nothing", async () => {
    const vault = folderWith(STARTED_DAY);
    const faults = [{ call: "renameSync", nth: 1, run: today("ghost", vault) }];
    expect((await resultOf(today("ghost", vault), { faults })).outcome).toBe("duplicate");
    expectOneEntryAfter(MORNING, vault);
  });

  test("text typed during the write stays, and the entry follows it", async () => {
    const vault = folderWith(STARTED_DAY);
    const faults = [{ call: "fsyncSync", nth: 1, append: [join(vault, TODAYS_NOTE), TYPED] }];
    await resultOf(today("ghost", vault), { faults });
    expectOneEntryAfter(MORNING + TYPED, vault);
  });

  test("a note that changes twice gets no entry", async () => {
    const vault = folderWith(STARTED_DAY);
    const faults = [{ call: "fsyncSync", append: [join(vault, TODAYS_NOTE), TYPED] }];
    const run = await revenant(today("ghost", vault), { faults });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("nothing was written") });
    expect(textOf(vault, TODAYS_NOTE)).toBe(MORNING + TYPED + TYPED);
  });

  test("a note that someone else creates first is kept", async () => {
    const vault = folderWith(ONE_PAIR);
    const faults = [{ call: "fsyncSync", nth: 1, replace: [join(vault, TODAYS_NOTE), TYPED] }];
    await resultOf(today("ghost", vault), { faults });
    expectOneEntryAfter(TYPED, vault);
  });
});

// The source is read for the index, for the guard, and again just before the write.
describe.each([
  ["after the index", 2],
  ["after the guard", 3],
])("a source that changes %s", (_, nth) => {
  test.each([
    ["edited", ONE_PAIR[PAST_NOTE].replace(QUOTE, "")],
    ["flagged", ONE_PAIR[PAST_NOTE].replace("\n", "\nharvest_flag: injection-suspect\n")],
  ])("is not quoted once %s", async (_, text) => {
    const vault = folderWith(STARTED_DAY);
    const faults = [{ call: "readFileSync", path: PAST_NOTE, nth, replace: [join(vault, PAST_NOTE), text] }];
    const result = await resultOf(today("ghost", vault), { faults });
    expect(result).toMatchObject({ outcome: "no-quote", report: { quotesDropped: 1 } });
    expect(textOf(vault, TODAYS_NOTE)).toBe(MORNING);
  });
});

describe("the machine", () => {
  test("a kill mid-write leaves the note whole, and the next run writes and tidies up", async () => {
    const vault = folderWith(STARTED_DAY);
    const faults = [{ call: "writeFileSync", writeHalf: true, kill: true }];
    expect((await revenant(today("ghost", vault), { faults })).status).toBe("SIGKILL");
    expect(textOf(vault, TODAYS_NOTE)).toBe(MORNING);
    await resultOf(today("ghost", vault));
    expectOneEntryAfter(MORNING, vault);
  });

  test.each([
    ["exists", STARTED_DAY],
    ["is missing", ONE_PAIR],
  ])("a full disk is named when the note %s", async (_, files) => {
    const vault = folderWith(files);
    const faults = [{ call: "writeFileSync", writeHalf: true, fail: "ENOSPC" }];
    const refusal = await refusalOf(vault, today("ghost", vault), { faults });
    expect(refusal).toEqual([1, expect.stringContaining(`${TODAYS_NOTE}: the disk is full`)]);
  });

  test("a drive without hard links, owners or permissions takes the entry", async () => {
    const vault = folderWith(ONE_PAIR);
    const faults = ["linkSync", "fchownSync", "fchmodSync"].map((call) => ({ call, fail: "EPERM" }));
    await resultOf(today("ghost", vault), { faults });
    expectOneEntryAfter("", vault);
  });
});

describe("today's note", () => {
  test("is refused when read-only", async () => {
    const vault = folderWith(STARTED_DAY);
    chmodSync(join(vault, TODAYS_NOTE), 0o444);
    expect(await refusalOf(vault, today("ghost", vault))).toEqual([1, expect.stringContaining("read-only")]);
  });

  test("is not taken for missing when it cannot be read", async () => {
    const vault = folderWith(STARTED_DAY);
    const faults = [{ call: "readFileSync", path: TODAYS_NOTE, fail: "EACCES" }];
    const refusal = await refusalOf(vault, today("ghost", vault), { faults });
    expect(refusal).toEqual([1, expect.stringContaining(`${TODAYS_NOTE}: permission denied`)]);
  });

  test.each([
    ["in Latin-1", Buffer.from("Café.\n", "latin1"), "not valid UTF-8"],
    ["in UTF-16", Buffer.from("\ufeffCafé.\n", "utf16le"), "not valid UTF-8"],
    ["over 5 MB", "word ".repeat(1_100_000), "5 MB"],
    ["left in a code fence", "## Thinking\n```\nlet x\n", "unclosed code"],
  ])("is refused when %s", async (_, content, cause) => {
    const vault = folderWith({ ...ONE_PAIR, [TODAYS_NOTE]: content });
    expect(await refusalOf(vault, today("ghost", vault))).toEqual([1, expect.stringContaining(cause)]);
  });

  test("keeps its byte-order mark, line endings and wide characters", async () => {
    const [start, end] = ["\ufeff🌱 Café\r\n## Thinking\r\n", "## Später 🌙\r\n"];
    const vault = folderWith({ ...ONE_PAIR, [TODAYS_NOTE]: start + end });
    const { entries } = await resultOf(today("ghost", vault));
    expect(textOf(vault, TODAYS_NOTE)).toBe(`${start}${`\n${entries[0].markdown}\n\n`.replaceAll("\n", "\r\n")}${end}`);
  });

  test.each(["600", "666"])("keeps the permissions %s", async (mode) => {
    const vault = folderWith(STARTED_DAY);
    chmodSync(join(vault, TODAYS_NOTE), mode);
    await resultOf(today("ghost", vault));
    expectOneEntryAfter(MORNING, vault);
    expect((statSync(join(vault, TODAYS_NOTE)).mode & 0o777).toString(8)).toBe(mode);
  });

  test("stays a symbolic link", async () => {
    const vault = folderWith(ONE_PAIR);
    const target = join(folderWith({ "Today.md": MORNING }), "Today.md");
    symlinkSync(target, join(vault, TODAYS_NOTE));
    await resultOf(today("ghost", vault));
    expectOneEntryAfter(MORNING, vault);
    expect(readlinkSync(join(vault, TODAYS_NOTE))).toBe(target);
  });

  test("is refused when it is a link to nothing", async () => {
    const vault = folderWith(ONE_PAIR);
    symlinkSync("../Unmounted/Today.md", join(vault, TODAYS_NOTE));
    expect(await refusalOf(vault, today("ghost", vault))).toEqual([1, expect.stringContaining("symbolic link")]);
  });
});
