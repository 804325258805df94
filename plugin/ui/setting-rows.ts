import type { Settings } from "../../pkg/revenant.js";
import { MODEL_ROWS } from "./model-rows";
import type { Row } from "./setting-row";

const row = (key: keyof Settings, name: string, description: string, more: Partial<Row> = {}): Row => ({
  key,
  name,
  description,
  ...more,
});

export const SECTIONS: { heading: string; rows: Row[] }[] = [
  {
    heading: "Ghost-self",
    rows: [
      row("minAge", "Minimum age", "How old a note must be to be quoted, in weeks (6w) or months (6m)."),
      row("windowDays", "Current window", "How many days back count as now."),
      row("entriesPerRun", "Entries per run", "From 1 to 20."),
      row("quoteSentences", "Quote length", "The most that is quoted.", {
        options: { 1: "One sentence", 2: "Two sentences" },
      }),
      row("minStrength", "Minimum strength", "Higher levels write only when past-you takes a position.", {
        options: { any: "Any", position: "A position", firm: "A firm position" },
      }),
      row("restDays", "Rest before a quote returns", "In days."),
      row(
        "mentions",
        "Match plain-word mentions",
        "Also pair notes that use the same rare name, without a tag or link.",
      ),
      row(
        "holdPainful",
        "Hold back painful topics",
        "A death, a breakup or a serious illness comes back only if you ask.",
      ),
      row("preview", "Preview before writing", "See then and now side by side, and choose."),
    ],
  },
  {
    heading: "Bridge",
    rows: [
      row("bridgeRecencyDays", "Recency", "Prefer notes from this many days back."),
      row("technicalFolders", "Technical folders", "One a line. Case, a number prefix and the plural do not matter."),
      row("technicalTags", "Technical tags", "A tag covers those nested under it."),
      row("personalFolders", "Personal folders", "Daily notes are personal wherever they are."),
      row("personalTags", "Personal tags", "A note that is both technical and personal is left out."),
    ],
  },
  { heading: "Language model", rows: MODEL_ROWS },
  {
    heading: "Bridge capture",
    rows: [
      row("captureOn", "Use bridge capture", "Record how one project feeds another, and see the map."),
      row("projects", "More projects", "Those without a note, one a line, as a name or as a code, a colon and a name."),
    ],
  },
  {
    heading: "Aphorisms",
    rows: [
      row("aphorismsOn", "Use aphorisms", "Find a fitting quote for a draft that you have not used lately."),
      row("aphorismsPath", "Collection", "The note that holds the quotes and their history."),
      row("aphorismPreferencesPath", "Preferences", "The note with your themes, thinkers and approved categories."),
      row("allowWikiquote", "Allow Wikiquote", "Sends an author's name there when you research them or add a quote."),
      row("wikiquoteUrl", "Wikiquote's address", "Change it for another language's edition."),
    ],
  },
  {
    heading: "Drift",
    rows: [
      row("driftOn", "Use drift", "Sample past conversations around a note, as raw material for ideas."),
      row("conversationsFolder", "Conversations folder", "Markdown transcripts, and exports of ChatGPT and Claude."),
      row("driftDailyNotes", "Include daily notes", "As conversations with yourself."),
    ],
  },
  {
    heading: "Assistant",
    rows: [
      row("assistantOn", "Use the assistant", "A chat that answers from the vault and acts on it."),
      row("assistantReadOnly", "Always read-only", "It can then change nothing."),
      row("memory", "Memory", "Conventions that it keeps between conversations.", {
        options: { on: "On", "read-only": "Read-only", off: "Off" },
      }),
      row("assistantStepCap", "Step limit", "The most requests to the model in one turn."),
      row(
        "modelContextTokens",
        "Context size",
        "How many tokens the model holds. With 0, it is estimated from the address.",
      ),
    ],
  },
  {
    heading: "Today's note",
    rows: [
      row("heading", "Heading", "Entries go at the end of this section."),
      row("dailyFolder", "Folder", "Leave empty to follow your daily notes.", { placeholder: "Detected" }),
      row("dailyFormat", "Name format", "Such as YYYY-MM-DD.", { placeholder: "Detected" }),
      row("dailyTemplate", "Template", "Used if today's note does not exist yet.", { placeholder: "Detected" }),
    ],
  },
  {
    heading: "Your own writing",
    rows: [
      row(
        "ownFolders",
        "Own folders",
        "Every dated note in these may be quoted as you. One a line; a dot is the whole vault.",
      ),
      row("ownTypes", "Own types", "Values of the type property, besides daily, decision and project."),
      row("createdKeys", "Date properties", "Tried in order when a note has no other date."),
      row("dayOrder", "Day order", "How to read 05/03/2024.", {
        options: { unset: "Skip if unclear", "day-first": "5 March", "month-first": "3 May" },
      }),
      row(
        "updatedMakesCurrent",
        "An update makes a note current",
        "Off, because sync and lint tools rewrite the updated property in bulk.",
      ),
      row("ignoreUpdated", "Ignore the updated property", "For vaults in which a tool has overwritten it."),
    ],
  },
  {
    heading: "Muted",
    rows: [
      row("mutedNotes", "Notes", "Names or paths, one a line. The property revenant: false does the same."),
      row("mutedFolders", "Folders", "A name counts at any depth; begin with a slash for one at the top."),
      row("mutedTags", "Tags", "Notes with these tags, or tags nested under them."),
      row(
        "mutedPeople",
        "People",
        "Notes that link to them, and their own notes. Write a name with a comma as a link.",
      ),
      row("mutedWords", "Words", "Notes that hold these words or phrases."),
      row("mutedDates", "Dates", "Days, months, years or ranges.", { placeholder: "2023-03..2023-06-15" }),
      row("muteExcludedFiles", "Excluded files", "Also mute what the app's own excluded files setting hides."),
      row("ignoredTopics", "Ignored topics", "Tags and links that never join two notes. Their notes stay in use."),
    ],
  },
  {
    heading: "Your feedback",
    rows: [
      row("notMyWords", "Not my words", "Never quoted as you. Delete a line to take it back."),
      row("dullQuotes", "Dull quotes", "These do not return."),
      row("dullTopics", "Dull topics", "These return less."),
      row("settledTopics", "Settled topics", "These do not return."),
    ],
  },
  {
    heading: "Other people's text and machinery",
    rows: [
      row(
        "othersFolders",
        "Folders of other people's text",
        "Clippings folders and flagged notes are always left out.",
      ),
      row("othersTags", "Tags of other people's text", "One a line."),
      row("othersCategories", "Categories of other people's text", "Values of the category or categories property."),
      row("othersProperties", "Properties of generated text", "A note that has one of these is left out."),
      row("machineryFolders", "Machinery folders", "Your configured template folders are left out too."),
      row("skipCopies", "Leave out copies", "Sync conflicts and backups."),
    ],
  },
];
