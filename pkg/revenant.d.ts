/* tslint:disable */
/* eslint-disable */
/**
 * A POST if it has a body, else a GET.
 */
export interface Request {
    url: string;
    headers: [string, string][];
    body: string | null;
    /**
     * If the host has a key under this name, it adds the header `keyHeader` with `keyPrefix` and the key.
     */
    keyName: string;
    keyHeader: string;
    keyPrefix: string;
    timeoutMs: number;
}

/**
 * A command's result, under the command's own kind.
 */
export type Answer = { kind: "ghost"; value: Summary } | { kind: "bridge"; value: Summary } | { kind: "timeline"; value: Timeline } | { kind: "inspect-vault"; value: VaultInspection } | { kind: "inspect-note"; value: NoteInspection } | { kind: "list-models"; value: string[] } | { kind: "test-model"; value: string };

/**
 * A place in a note, and what stands there as plain text.
 */
export interface Excerpt {
    path: string;
    date: string;
    text: string;
    line: number;
}

/**
 * Flat, so that a field's name is all that a settings row, a flag or a suggested change needs.
 */
export interface Settings {
    minAge: string;
    windowDays: number;
    entriesPerRun: number;
    quoteSentences: number;
    minStrength: Strength;
    restDays: number;
    mentions: boolean;
    holdPainful: boolean;
    preview: boolean;
    bridgeRecencyDays: number;
    technicalFolders: string[];
    technicalTags: string[];
    personalFolders: string[];
    personalTags: string[];
    /**
     * No model is used while this is empty.
     */
    modelUrl: string;
    modelApi: ModelApi;
    modelName: string;
    /**
     * The name of a secret in Obsidian's secret storage. The key itself is never a setting.
     */
    modelKeyName: string;
    modelTimeoutSeconds: number;
    heading: string;
    /**
     * These three are detected when empty.
     */
    dailyFolder: string;
    dailyFormat: string;
    dailyTemplate: string;
    ownFolders: string[];
    ownTypes: string[];
    createdKeys: string[];
    dayOrder: DayOrder;
    updatedMakesCurrent: boolean;
    ignoreUpdated: boolean;
    ignoredTopics: string[];
    othersFolders: string[];
    othersTags: string[];
    othersCategories: string[];
    othersProperties: string[];
    machineryFolders: string[];
    skipCopies: boolean;
    muteExcludedFiles: boolean;
    mutedNotes: string[];
    mutedFolders: string[];
    mutedTags: string[];
    mutedPeople: string[];
    mutedWords: string[];
    mutedDates: string[];
    notMyWords: string[];
    dullQuotes: string[];
    dullTopics: string[];
    settledTopics: string[];
}

/**
 * How to read `05/03/2024`.
 */
export type DayOrder = "unset" | "day-first" | "month-first";

/**
 * Notes that are left out for one reason.
 */
export interface Group {
    reason: string;
    paths: string[];
}

/**
 * One change to a text. Offsets count UTF-16 units, as JavaScript does.
 */
export interface Splice {
    from: number;
    to: number;
    text: string;
    /**
     * The line to show afterwards, from 0.
     */
    line: number;
}

/**
 * One change to one setting, with the value as a person would type it.
 */
export interface Change {
    operation: Operation;
    key: keyof Settings;
    value: string;
}

/**
 * One entry for the user to accept, change or drop.
 */
export interface Choice {
    topic: string;
    /**
     * Held back as painful: not written, or even shown, unless the user asks.
     */
    held: boolean;
    /**
     * The best first.
     */
    drafts: Draft[];
}

/**
 * The host has removed the key from it, should the server have echoed it.
 */
export interface Response {
    status: number;
    headers: [string, string][];
    body: string;
    /**
     * In milliseconds since 1970, for a `Retry-After` that is a date.
     */
    receivedAt: number;
}

/**
 * The host's answer to an effect. Any effect may be answered by `failed`.
 */
export type Event = { kind: "file"; bytes: Uint8Array; unsaved?: string } | { kind: "missing" } | { kind: "created"; settled: boolean } | { kind: "edited"; splice: Splice } | { kind: "formatted"; texts: string[] } | { kind: "chosen"; drafts: (number | null)[] } | { kind: "response"; response: Response } | { kind: "timed-out" } | { kind: "cancelled" } | { kind: "resumed" } | { kind: "failed"; cause: string };

/**
 * The least that past-you must say for an entry to be written.
 */
export type Strength = "any" | "position" | "firm";

/**
 * What every run that writes to today's note is told.
 */
export interface Occasion {
    /**
     * The local calendar day, as `YYYY-MM-DD`.
     */
    today: string;
    seed?: number;
    dryRun?: boolean;
    /**
     * Other plugins are running, so Templater can fill in a template.
     */
    inApp?: boolean;
    /**
     * Reports what would go to the model, and neither sends nor writes anything.
     */
    showRequests?: boolean;
}

/**
 * What the core asks of the host.
 */
export type Effect = { kind: "read"; path: string } | { kind: "create"; path: string; text: string; patience: number } | { kind: "edit"; path: string; edit: Edit } | { kind: "format"; dates: DateRequest[]; locale: string } | { kind: "choose"; choices: Choice[] } | { kind: "send"; request: Request } | { kind: "wait"; ms: number } | { kind: "pause" };

/**
 * What the model did in one run.
 */
export interface ModelReport {
    replies: number;
    /**
     * What the prose guard found in each reply that it refused.
     */
    refusals: Flaw[];
    /**
     * Why the built-in voice wrote an entry instead.
     */
    fallbacks: string[];
    /**
     * What would have been sent, if the user asked only to see it.
     */
    unsent: Request[];
}

export interface DateRequest {
    day: string;
    /**
     * Added to the day, in one of moment's units.
     */
    offset: number;
    unit: string;
    /**
     * A moment format.
     */
    format: string;
}

export interface Draft {
    then: Excerpt;
    now: Excerpt;
    why: string;
    /**
     * Empty when a model will write it, since nothing is sent before the user has chosen.
     */
    prose: string;
}

export interface GhostOptions {
    /**
     * Takes this one note as the present, whatever its kind or date.
     */
    note?: string | undefined;
    /**
     * A full set of new entries, even if today's note has some.
     */
    more?: boolean;
    /**
     * Asks the user before writing.
     */
    preview?: boolean;
}

export interface KindCounts {
    daily: number;
    decision: number;
    project: number;
    own: number;
}

export interface Moment {
    excerpt: Excerpt;
    stance: StanceKind;
    /**
     * Painful, so not shown until the user asks.
     */
    held: boolean;
}

export interface Month {
    /**
     * `YYYY-MM`.
     */
    month: string;
    past: number;
    current: number;
    /**
     * Too old to be current and too young to be past.
     */
    between: number;
}

export interface NoteInspection {
    path: string;
    kind: Kind | null;
    /**
     * The date by which it is cited.
     */
    date: string | null;
    /**
     * The date by which it counts as current.
     */
    effectiveDate: string | null;
    tags: string[];
    /**
     * The paths that its links resolve to, or their text where there is no such note.
     */
    links: string[];
    /**
     * Why it is outside the boundary or cannot be read.
     */
    excluded: string | null;
    /**
     * Those of its tags and links by which it can be paired.
     */
    topics: string[];
    /**
     * The sentences that could be quoted from it.
     */
    quotable: string[];
    /**
     * The reading in plain sentences.
     */
    explanation: string[];
}

export interface Reactions {
    /**
     * The topic, or "Bridge".
     */
    title: string;
    reply: Edit;
    /**
     * "Not my words", "Dull" and "Settled".
     */
    feedback: Suggestion[];
    mutes: Suggestion[];
}

export interface Report {
    written: number;
    quotesVerified: number;
    quotesDropped: number;
    skippedNoDate: number;
    skippedDuplicate: number;
    /**
     * Painful topics that would otherwise have been written.
     */
    held: number;
}

export interface Suggestion {
    /**
     * What the change does, worded for a button.
     */
    label: string;
    changes: Change[];
}

export interface Summary {
    outcome: Outcome;
    message: string;
    dailyNote: string;
    entries: WrittenEntry[];
    report: Report;
    /**
     * Null unless a model is set up and there was something to draft.
     */
    model: ModelReport | null;
    /**
     * What else the user should know, a sentence each.
     */
    remarks: string[];
    /**
     * After an empty outcome, changes that would help. The best comes first.
     */
    suggestions: Suggestion[];
    /**
     * The line of the first new entry, or else of the day's first, from 0.
     */
    line: number | null;
    /**
     * Takes the write back.
     */
    undo: Edit | null;
}

export interface Timeline {
    /**
     * The most promising first.
     */
    topics: TopicHistory[];
}

export interface TopicHistory {
    topic: string;
    /**
     * The oldest first.
     */
    moments: Moment[];
}

export interface VaultInspection {
    /**
     * Markdown files, readable or not.
     */
    notes: number;
    /**
     * Notes inside the boundary, by kind.
     */
    kinds: KindCounts;
    /**
     * Those of them that have a usable date, and of these the current and the past ones.
     */
    usable: number;
    current: number;
    past: number;
    today: string;
    windowStart: string;
    /**
     * Past notes are dated before this day.
     */
    pastBefore: string;
    /**
     * Usable notes by month, up to today's and without gaps.
     */
    timeline: Month[];
    dailyFolder: string;
    dailyFormat: string;
    /**
     * Outside the boundary.
     */
    excluded: Group[];
    /**
     * Unreadable, or the user's own and without a usable date.
     */
    skipped: Group[];
    /**
     * Inside the boundary, but not known to be the user's own writing.
     */
    withoutKind: Group[];
    /**
     * Notes whose frontmatter is not valid YAML, and was read line by line.
     */
    recovered: string[];
    warnings: string[];
    suggestions: Suggestion[];
}

export type Command = { kind: "ghost"; occasion: Occasion; options: GhostOptions } | { kind: "bridge"; occasion: Occasion } | { kind: "timeline"; today: string; note: string } | { kind: "inspect-vault"; today: string } | { kind: "inspect-note"; today: string; note: string } | { kind: "list-models" } | { kind: "test-model" };

export type Edit = { kind: "append"; heading: string; day: string; entries: string[] } | { kind: "replace"; expected: string; with: string } | { kind: "reply"; heading: string; lead: string };

export type Flaw = "empty" | "cut-off" | "live-syntax" | "not-one-paragraph" | "markup" | "link" | "quotation" | "length" | "no-question" | "no-mapping" | "number" | "name";

export type Kind = "daily" | "decision" | "project" | "own";

export type ModelApi = "openai" | "anthropic";

export type Operation = "set" | "add" | "remove";

export type Outcome = "written" | "duplicate" | "no-current-notes" | "vault-too-young" | "no-topic-overlap" | "no-quote" | "no-pair" | "cancelled";

export type Speaker = "built-in" | "model";

export type StanceKind = "refusal" | "decision" | "plan" | "prediction" | "preference" | "aversion" | "belief" | "verdict" | "worry" | "question" | "observation";

export type Step = { kind: "done"; answer: Answer } | { kind: "waiting"; run: number; effect: Effect };

export type WrittenEntry = { topic: string; past: string; current: string; quotes: string[]; voice: Speaker; markdown: string; met: string; score: number } | { technical: string; personal: string; quotes: string[]; voice: Speaker; markdown: string };


export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Applies all of the changes or none, and returns those that take them back.
     */
    changeSettings(changes: Change[]): Change[];
    /**
     * The changes that keep the settings true after a note or folder is renamed.
     */
    changesAfterRename(from: string, to: string): Change[];
    /**
     * Throws what `changeSettings` would, and changes nothing.
     */
    checkChange(change: Change): void;
    /**
     * Reads `data.json`. Without it, the defaults hold.
     */
    loadSettings(stored?: Uint8Array | number[] | null): void;
    constructor();
    /**
     * Records a note over `maxNoteBytes`, which the host need not read.
     */
    putTooLarge(path: string): void;
    /**
     * Records a file or folder that the host could not read.
     */
    putUnreadable(path: string, cause: string): void;
    /**
     * Adds or replaces a note.
     */
    put(path: string, bytes: Uint8Array | number[]): void;
    /**
     * What can be done with the entry nearest to a line of `text`, counted from 0.
     */
    reactionsAt(text: string, line: number): Reactions | undefined;
    remove(path: string): void;
    resume(run: number, event: Event): Step;
    /**
     * Passes on one of `configFiles`, or its absence.
     */
    setConfigFile(file: string, bytes?: Uint8Array | number[] | null): void;
    settings(): Settings;
    start(command: Command): Step;
    /**
     * The text of `data.json`.
     */
    storedSettings(): string;
}

export function __wbg_reset_state(): void;

/**
 * The files of Obsidian's config folder that `setConfigFile` takes.
 */
export function configFiles(): string[];

export function maxNoteBytes(): number;

/**
 * Works out an edit against a note's present text. Call it and apply the result in one synchronous step.
 */
export function splice(edit: Edit, present: string): Splice;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly configFiles: () => [number, number];
    readonly engine_changeSettings: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_changesAfterRename: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly engine_checkChange: (a: number, b: any) => [number, number];
    readonly engine_loadSettings: (a: number, b: number, c: number) => [number, number];
    readonly engine_new: () => number;
    readonly engine_put: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly engine_putTooLarge: (a: number, b: number, c: number) => void;
    readonly engine_putUnreadable: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly engine_reactionsAt: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly engine_remove: (a: number, b: number, c: number) => void;
    readonly engine_resume: (a: number, b: number, c: any) => [number, number, number];
    readonly engine_setConfigFile: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly engine_settings: (a: number) => [number, number, number];
    readonly engine_start: (a: number, b: any) => [number, number, number];
    readonly engine_storedSettings: (a: number) => [number, number];
    readonly maxNoteBytes: () => number;
    readonly splice: (a: any, b: number, c: number) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
