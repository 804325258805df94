import { expect, test } from "vitest";
import { resultOf, revenant, today } from "./support/revenant.mjs";
import { CURRENT_NOTE, ONE_PAIR, PAST_NOTE, QUOTE, SETTINGS, contentsOf, folderWith } from "./support/vault.mjs";

const [past, current] = [ONE_PAIR[PAST_NOTE], ONE_PAIR[CURRENT_NOTE]];
const having = (property, note) => note.replace("---\n", `---\n${property}\n`);

test.each([
  ["no-current-notes", { [PAST_NOTE]: past }, "no notes edited in the last 14 days; skipped-no-date: 0"],
  [
    "vault-too-young",
    { [CURRENT_NOTE]: current },
    "vault too young at this threshold — oldest eligible note 2026-02-27; skipped-no-date: 0",
  ],
  [
    "no-topic-overlap",
    { ...ONE_PAIR, [CURRENT_NOTE]: "I bought new strings today. #cello\n" },
    "no topic overlap between current notes and notes older than 6m; skipped-no-date: 0",
  ],
  [
    "no-quote",
    { ...ONE_PAIR, [PAST_NOTE]: past.replace(QUOTE, `> ${QUOTE}`) },
    "no quote survived the guard; quotes verified: 0, dropped: 0; skipped-no-date: 0",
  ],
  ["no-pair", ONE_PAIR, "no cross-domain pair: 0 technical, 2 personal notes"],
])("%s exits 0 and creates no note", async (outcome, files, message) => {
  const vault = folderWith(files);
  const before = contentsOf(vault);
  const result = await resultOf(today(outcome === "no-pair" ? "bridge" : "ghost", vault));
  expect(result).toMatchObject({ outcome, message, entries: [], report: { written: 0 } });
  expect(contentsOf(vault)).toEqual(before);
});

test.each([
  ["--min-age", "ghost", { "Journal/2025-12-01.md": past, [CURRENT_NOTE]: current }],
  ["--own", "ghost", { "Ana's notes/Shed.md": having("date: 2025-01-14", past), [CURRENT_NOTE]: current }],
  [
    "--own",
    "ghost",
    {
      [SETTINGS]: '{"ownFolders": ["Now"]}',
      "Then/Shed.md": having("date: 2025-01-14", past),
      "Now/Move.md": having("date: 2026-02-27", current),
    },
  ],
  ["--technical-", "bridge", { ...ONE_PAIR, "Work/Cache.md": "The cache keeps a stale answer until it expires.\n" }],
])("the %s flag printed after an empty %s leads to an entry (case %#)", async (flag, command, files) => {
  const vault = folderWith(files);
  const { stdout } = await revenant(today(command, vault));
  const printed = stdout.match(/: (--.+)/)?.[1];
  expect(printed).toContain(flag);
  const words = printed.match(/(?:'[^']*'|\\.|[^\s'\\])+/g).map((word) => word.replace(/'([^']*)'|\\(.)/g, "$1$2"));
  expect((await resultOf(today(command, vault, ...words))).outcome).toBe("written");
});
