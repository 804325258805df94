import { join } from "node:path";
import { expect, test } from "vitest";
import { refusalOf, revenant, today } from "./support/revenant.mjs";
import { ONE_PAIR, PAST_NOTE, folderWith } from "./support/vault.mjs";

test.each([
  ["ghost --min-age 0m", '--min-age cannot be "0m"'],
  ["ghost --min-age 6", '--min-age cannot be "6"'],
  ["ghost --min-age 6d", '--min-age cannot be "6d"'],
  ["bridge --min-age 1.5m", '--min-age cannot be "1.5m"'],
  ["ghost --min-age", "--min-age"],
  ["ghost --window soon", '--window cannot be "soon"'],
  ["ghost --today 2026-02-30", "YYYY-MM-DD"],
  ["ghost --seed 1.5", "--seed"],
  ["ghost --dryrun", "--dry-run"],
  ["ghost stray", "too many arguments"],
  ["ghost --own Jornal", 'no folder "Jornal"'],
  [`ghost --own ${PAST_NOTE}`, "no folder"],
  ["ghost --own ..", "inside the vault"],
  ["ghost --note Missing.md", "no note at Missing.md"],
  ["ghost --note ../Outside.md", "../Outside.md"],
  ["ghost --note Clippings/Sheds.md", "Clippings/Sheds.md is not used"],
  ["ghost --bridge --more", "--bridge"],
  ["ghost --config-dir .missing", ".missing"],
  ["inspect Missing.md", "no note at Missing.md"],
  ["summon", "unknown command"],
])("%s exits 2 and touches nothing", async (line, cause) => {
  const vault = folderWith({ ...ONE_PAIR, "Clippings/Sheds.md": "Sheds are best left alone. #garden\n" });
  const [command, ...flags] = line.split(" ");
  expect(await refusalOf(vault, today(command, vault, ...flags))).toEqual([2, expect.stringContaining(cause)]);
});

test.each(["missing", PAST_NOTE, `${PAST_NOTE}/below`])("%s is refused as a vault", async (path) => {
  const parent = folderWith(ONE_PAIR);
  expect(await refusalOf(parent, ["install", join(parent, path)])).toEqual([2, expect.stringContaining("no folder")]);
});

test("help exits 0 when asked for, and 2 in place of a command", async () => {
  const usage = expect.stringContaining("Usage: revenant");
  expect(await revenant(["--help"])).toEqual({ status: 0, stdout: usage, stderr: "" });
  expect(await revenant([])).toEqual({ status: 2, stdout: "", stderr: usage });
});

const helpFor = async (words) => (await revenant([...words, "--help"])).stdout;
const commandsIn = (help) => help.split("Commands:")[1]?.match(/(?<=^ {2})(?!help |revenant )[a-z-]+/gm) ?? [];

test("help lists ghost and bridge first, and every subcommand's has an example of it", async () => {
  const commands = commandsIn(await helpFor([]));
  expect(commands.slice(0, 2)).toEqual(["ghost", "bridge"]);
  const paths = commands.map((name) => [name]);
  for (const words of paths) {
    const help = await helpFor(words);
    expect(help).toMatch(new RegExp(`^Example:\\n .*revenant ${words.join(" ")} `, "m"));
    paths.push(...commandsIn(help).map((name) => [...words, name]));
  }
  expect(paths).toContainEqual(["aphorisms", "find"]);
});
