import { expect, test } from "vitest";
import { refusalOf, resultOf, today } from "./support/revenant.mjs";
import { CURRENT_NOTE, HEADING, ONE_PAIR, PAST_NOTE, TODAYS_NOTE, folderWith, textOf } from "./support/vault.mjs";

const dailyNotes = (settings) => ({ ".obsidian/daily-notes.json": JSON.stringify({ folder: "Journal", ...settings }) });
const withTemplate = (text) => ({ ...ONE_PAIR, ...dailyNotes({ template: "Day" }), "Day.md": text });

test("west of UTC a bare date stays the day that was written", async () => {
  const vault = folderWith({ ...ONE_PAIR, [PAST_NOTE]: ONE_PAIR[PAST_NOTE].replace("\n", "\ndate: 2025-01-01\n") });
  const { dailyNote, entries } = await resultOf(today("ghost", vault), { zone: "America/Los_Angeles" });
  expect(dailyNote).toBe(TODAYS_NOTE);
  expect(entries[0].markdown).toContain("(2025-01-01)");
});

test.each([
  ["just after midnight east of UTC", "Pacific/Auckland", "2026-03-02T00:01:00+13:00"],
  ["late in the evening west of UTC", "America/Los_Angeles", "2026-03-02T23:00:00-08:00"],
])("%s, today is the local day", async (_, zone, now) => {
  const vault = folderWith(ONE_PAIR);
  await resultOf(["ghost", vault], { zone, now });
  expect(textOf(vault, TODAYS_NOTE)).toContain(HEADING);
});

test.each([
  ["YYYY-MM-DD dddd", "2025-01-14 Dienstag", "2026-02-27 Freitag", "2026-03-02 Montag"],
  ["YYYY-MM-DD dddd", "2025-01-14 Tuesday", "2026-02-27 Friday", "2026-03-02 Monday"],
  ["YYYY/MM/DD", "2025/01/14", "2026/02/27", "2026/03/02"],
])("in the format %s, beside %s and %s, it is named %s", async (format, past, current, expected) => {
  const vault = folderWith({
    ...dailyNotes({ format }),
    [`Journal/${past}.md`]: ONE_PAIR[PAST_NOTE],
    [`Journal/${current}.md`]: ONE_PAIR[CURRENT_NOTE],
  });
  await resultOf(today("ghost", vault));
  expect(textOf(vault, `Journal/${expected}.md`)).toContain(HEADING);
});

test("a missing note is made from the template", async () => {
  const vault = folderWith(withTemplate("# {{date:dddd D MMMM}}\n\n## Thinking\n\n## After {{title}}\n"));
  const { entries } = await resultOf(today("ghost", vault));
  expect(textOf(vault, TODAYS_NOTE)).toBe(
    `# Monday 2 March\n\n## Thinking\n\n${entries[0].markdown}\n\n## After 2026-03-02\n`,
  );
});

test("a template that needs Templater fails, and asks for the note to be opened first", async () => {
  const vault = folderWith(withTemplate("# <% tp.file.title %>\n"));
  const refusal = await refusalOf(vault, today("ghost", vault));
  expect(refusal).toEqual([1, expect.stringMatching(/needs Templater\. Open today's note/)]);
});

test("once the note exists, Templater is no obstacle", async () => {
  const vault = folderWith({ ...withTemplate("# <% tp.file.title %>\n"), [TODAYS_NOTE]: "# Monday\n" });
  expect((await resultOf(today("ghost", vault))).outcome).toBe("written");
});
