import { Option } from "commander";
import type { Change, SettingRefusal, Settings } from "../../pkg/revenant.js";

type Scope = "all" | "ghost" | "bridge" | "ask" | "aphorisms" | "wikiquote" | "drift";

interface SettingFlag {
  key: keyof Settings;
  /** A trailing `...` makes it repeatable. */
  syntax: string;
  scope: Scope;
  help: string;
  /** What a flag without a value sets. */
  value?: string;
  /** Its values join the setting's, where otherwise they replace them. */
  adds?: boolean;
}

/** Flags that override a setting for one run. */
const FLAGS: SettingFlag[] = [
  {
    key: "ownFolders",
    scope: "all",
    syntax: "--own <folder>...",
    help: "a folder of your own writing; . is the whole vault",
  },
  {
    key: "ownTypes",
    scope: "all",
    syntax: "--own-type <type>...",
    adds: true,
    help: "a value of type: that marks your own writing",
  },
  {
    key: "createdKeys",
    scope: "all",
    syntax: "--date-key <property>...",
    adds: true,
    help: "a property that holds the day a note was written",
  },
  {
    key: "dayOrder",
    scope: "all",
    syntax: "--day-order <order>",
    help: "how to read 05/03/2024: day-first or month-first",
  },
  {
    key: "updatedMakesCurrent",
    scope: "all",
    syntax: "--updated-makes-current",
    value: "true",
    help: "let a recent updated: make a note current",
  },
  {
    key: "ignoreUpdated",
    scope: "all",
    syntax: "--ignore-updated",
    value: "true",
    help: "ignore updated: altogether",
  },
  {
    key: "minAge",
    scope: "all",
    syntax: "--min-age <age>",
    help: "how old a quoted note must be, in weeks (6w) or months (6m)",
  },
  { key: "windowDays", scope: "all", syntax: "--window <days>", help: "how many days back count as now" },
  {
    key: "mentions",
    scope: "ghost",
    syntax: "--mentions",
    value: "true",
    help: "also pair notes on rare names in plain words",
  },
  { key: "minStrength", scope: "ghost", syntax: "--min-strength <level>", help: "any, position or firm" },
  { key: "restDays", scope: "ghost", syntax: "--rest <days>", help: "days before a quote may return" },
  {
    key: "holdPainful",
    scope: "all",
    syntax: "--include-painful",
    value: "false",
    help: "do not hold back painful topics",
  },
  {
    key: "technicalFolders",
    scope: "bridge",
    syntax: "--technical-folder <folder>...",
    adds: true,
    help: "a folder of technical notes",
  },
  {
    key: "technicalTags",
    scope: "bridge",
    syntax: "--technical-tag <tag>...",
    adds: true,
    help: "a tag of technical notes",
  },
  {
    key: "personalFolders",
    scope: "bridge",
    syntax: "--personal-folder <folder>...",
    adds: true,
    help: "a folder of personal notes",
  },
  {
    key: "personalTags",
    scope: "bridge",
    syntax: "--personal-tag <tag>...",
    adds: true,
    help: "a tag of personal notes",
  },
  { key: "aphorismsPath", scope: "aphorisms", syntax: "--collection <path>", help: "the note that holds the quotes" },
  {
    key: "aphorismPreferencesPath",
    scope: "aphorisms",
    syntax: "--preferences <path>",
    help: "the note with your themes, thinkers and categories",
  },
  {
    key: "allowWikiquote",
    scope: "wikiquote",
    syntax: "--wikiquote",
    value: "true",
    help: "allow sending the author's name to Wikiquote",
  },
  { key: "wikiquoteUrl", scope: "wikiquote", syntax: "--wikiquote-url <url>", help: "the address of Wikiquote's API" },
  {
    key: "driftDailyNotes",
    scope: "drift",
    syntax: "--skip-daily-notes",
    value: "false",
    help: "leave out daily notes",
  },
  {
    key: "modelUrl",
    scope: "all",
    syntax: "--model-url <url>",
    help: "a language model's server; its key comes from REVENANT_API_KEY",
  },
  { key: "modelName", scope: "all", syntax: "--model <name>", help: "the model on that server" },
  { key: "modelApi", scope: "all", syntax: "--model-api <api>", help: "openai (the default) or anthropic" },
  {
    key: "modelTimeoutSeconds",
    scope: "all",
    syntax: "--model-timeout <seconds>",
    help: "how long to wait for a reply",
  },
  {
    key: "modelContextTokens",
    scope: "ask",
    syntax: "--context-tokens <count>",
    help: "how much the model's context holds",
  },
];

/** The parser of a flag that can be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function optionOf({ syntax, help }: SettingFlag): Option {
  if (!syntax.endsWith("...")) return new Option(syntax, help);
  return new Option(syntax.slice(0, -3), `${help} (repeatable)`).argParser(collect);
}

export function settingOptions(...scopes: Scope[]): Option[] {
  return FLAGS.filter(({ scope }) => scopes.includes(scope)).map(optionOf);
}

export function changesFrom(options: Record<string, unknown>): Change[] {
  return FLAGS.flatMap((flag): Change[] => {
    const given = options[optionOf(flag).attributeName()] as string | string[] | true | undefined;
    if (given === undefined) return [];
    const values = [given].flat().map((value) => flag.value ?? String(value));
    if (flag.adds) return values.map((value) => ({ operation: "add", key: flag.key, value }));
    return [{ operation: "set", key: flag.key, value: values.join("\n") }];
  });
}

/** As one word for a shell. */
export function quoted(value: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
}

/** The flags that make `changes` to `settings`, ready to paste into a shell. */
export function flagsFor(changes: Change[], settings: Settings): string {
  const words = changes.flatMap(({ operation, key, value }) => {
    const flag = FLAGS.find((candidate) => candidate.key === key);
    if (!flag) return [];
    const name = optionOf(flag).long;
    if (flag.value !== undefined) return [name];
    // A flag that replaces a list has to repeat what the list holds now.
    const kept = operation === "add" && !flag.adds ? [settings[key]].flat().map(String) : [];
    return [...kept, value].map((item) => `${name} ${quoted(item)}`);
  });
  return [...new Set(words)].join(" ");
}

/** The core's error names the setting; the user typed the flag. */
export function inFlagTerms(message: string, refusal?: SettingRefusal): string {
  const flag = FLAGS.find(({ key }) => key === refusal?.key);
  return flag ? message.replace(flag.key, optionOf(flag).long ?? flag.key) : message;
}
