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
     * Without a `keyHeader`, no key is sent.
     */
    keyName: string;
    keyHeader: string;
    keyPrefix: string;
    timeoutMs: number;
}

/**
 * A `quote` is an entry's text, some of its words, or its number. A view gives the whole text and the `number` that it
 * showed, so that no other entry is taken if the note has changed since.
 */
export type AphorismAction = ({ kind: "find" } & FindRequest) | ({ kind: "select" } & SelectRequest) | ({ kind: "add" } & AphorismFields) | { kind: "edit"; quote: string; number?: number; fields: AphorismFields } | { kind: "remove"; quote: string; number?: number } | { kind: "draft"; selection: string } | ({ kind: "search" } & AphorismQuery) | { kind: "research"; thinker: string; keep: string[] } | { kind: "check"; repair: boolean } | { kind: "path"; create: boolean };

/**
 * A command's result, under the command's own kind.
 */
export type Answer = { kind: "ghost"; value: Summary } | { kind: "bridge"; value: Summary } | { kind: "timeline"; value: Timeline } | { kind: "inspect-vault"; value: VaultInspection } | { kind: "inspect-note"; value: NoteInspection } | { kind: "list-models"; value: string[] } | { kind: "test-model"; value: string } | { kind: "capture"; value: Captured } | { kind: "draft-capture"; value: CaptureDraft } | { kind: "offer-capture"; value: CaptureRequest | undefined } | { kind: "report-captures"; value: CaptureReport } | { kind: "aphorisms"; value: AphorismAnswer } | { kind: "drift"; value: Drift } | { kind: "save-drift"; value: string } | { kind: "ask"; value: AskAnswer } | { kind: "undo-turn"; value: AskAnswer } | { kind: "open-conversation"; value: Transcript } | { kind: "list-conversations"; value: ListedConversation[] } | { kind: "search"; value: SearchHit[] } | { kind: "complete"; value: Completion[] };

/**
 * A file of any type in the vault.
 */
export interface ListedFile {
    path: string;
    size: number;
}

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
 * A reply with its links repaired and its quotations checked.
 */
export interface CheckedReply {
    /**
     * With a mark after each unverified quotation.
     */
    markdown: string;
    nodes: Node[];
    quotations: CheckedQuotation[];
}

/**
 * Each from 0 to 100.
 */
export interface Scores {
    theme: number;
    tone: number;
    message: number;
    philosophy: number;
    freshness: number;
    total: number;
}

/**
 * Every action gives this shape. What it has no use for is empty.
 */
export interface AphorismAnswer {
    outcome: AphorismOutcome;
    message: string;
    remarks: string[];
    /**
     * Where the collection is, or will be after the first write.
     */
    path: string;
    preferencesPath: string;
    /**
     * There is no such note yet, and the built-in starter stands in.
     */
    isStarter: boolean;
    /**
     * How many entries the collection has.
     */
    size: number;
    categories: string[];
    thinkers: string[];
    /**
     * Those found, or the one that was selected, added, edited or removed.
     */
    quotes: Aphorism[];
    /**
     * The runs that await their pick, the oldest first.
     */
    pending: PendingRun[];
    candidates: ResearchCandidate[];
    /**
     * From the check, which follows every write.
     */
    problems: Problem[];
    /**
     * What would have gone to the model, if the user asked only to see it.
     */
    unsent: Request[];
    draft: AphorismDraft | undefined;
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
    /**
     * Estimated from the server's address when 0.
     */
    modelContextTokens: number;
    captureOn: boolean;
    /**
     * Projects that have no note, each as `Name` or `CODE: Name`.
     */
    projects: string[];
    aphorismsOn: boolean;
    aphorismsPath: string;
    aphorismPreferencesPath: string;
    allowWikiquote: boolean;
    wikiquoteUrl: string;
    driftOn: boolean;
    conversationsFolder: string;
    driftDailyNotes: boolean;
    assistantOn: boolean;
    assistantReadOnly: boolean;
    assistantStepCap: number;
    memory: MemoryMode;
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
 * For each field of a request that holds a project's name.
 */
export interface ProjectCompletions {
    line: ProjectCompletion[];
    source: ProjectCompletion[];
    target: ProjectCompletion[];
}

/**
 * For the dialog: how a request reads so far, and what there is to choose from.
 */
export interface CaptureDraft {
    /**
     * With its line taken apart into fields.
     */
    request: CaptureRequest;
    archetype: string;
    isDefaultArchetype: boolean;
    direction: Direction;
    isDefaultDirection: boolean;
    strength: CaptureStrength;
    isDefaultStrength: boolean;
    /**
     * Why it cannot be saved yet.
     */
    fault: string | undefined;
    /**
     * Names that are no project's. Adding one to the setting `projects` makes it one.
     */
    unknownProjects: string[];
    hasProjects: boolean;
    completions: ProjectCompletions;
    archetypes: Archetype[];
}

/**
 * From the most to the least trusted.
 */
export type Standing = "sourced" | "unsourced" | "disputed" | "misattributed";

/**
 * How to read `05/03/2024`.
 */
export type DayOrder = "unset" | "day-first" | "month-first";

/**
 * In an edit, what is empty stays as it is.
 */
export interface AphorismFields {
    text?: string;
    author?: string;
    /**
     * A work, or a note as a path or link.
     */
    source?: string;
    categories?: string[];
    /**
     * Free words.
     */
    themes?: string[];
    context?: string;
    disputed?: boolean;
    /**
     * The user approves any new category among `categories`.
     */
    approve?: boolean;
    /**
     * In spite of a near-duplicate, or of a source note that lacks the words.
     */
    force?: boolean;
}

/**
 * In each list the largest count comes first.
 */
export interface CaptureCounts {
    total: number;
    projects: Tally[];
    archetypes: Tally[];
    strengths: Tally[];
}

/**
 * It holds three or more of the target's keywords, one or two, or none.
 */
export type Relevance = "direct" | "adjacent" | "tangential";

/**
 * Notes that are left out for one reason.
 */
export interface Group {
    reason: string;
    paths: string[];
}

/**
 * Numbers come as the user gave them, so that a wrong one gets a clear error.
 */
export interface DriftOptions {
    target?: string;
    cycle?: number | undefined;
    depth?: number | undefined;
    recencyBias?: number | undefined;
    randomness?: number | undefined;
    /**
     * A folder or a file, in place of the setting's.
     */
    conversations?: string | undefined;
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
 * Part of a saved conversation's format.
 */
export interface PlanStep {
    task: string;
    criterion: string;
    /**
     * Set once the step is complete.
     */
    outcome: string | undefined;
}

/**
 * The `cause` of the error with which a setting's value is refused.
 */
export interface SettingRefusal {
    key: string;
    reason: string;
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
export type Event = { kind: "file"; bytes: Uint8Array; unsaved?: string } | { kind: "missing" } | { kind: "created"; settled: boolean } | { kind: "edited"; splice: Splice } | { kind: "formatted"; texts: string[] } | { kind: "chosen"; drafts: (number | null)[] } | { kind: "response"; response: Response } | { kind: "streamed"; data: string[]; ended: boolean } | { kind: "listed"; files: ListedFile[] } | { kind: "folders"; paths: string[] } | { kind: "taken" } | { kind: "approved"; approved: boolean } | { kind: "answered"; text?: string } | { kind: "timed-out" } | { kind: "cancelled" } | { kind: "resumed" } | { kind: "failed"; cause: string };

/**
 * The least that past-you must say for an entry to be written.
 */
export type Strength = "any" | "position" | "firm";

/**
 * The user may pick an option or answer in their own words.
 */
export interface Question {
    text: string;
    options: string[];
}

/**
 * The weakest first.
 */
export type CaptureStrength = "theoretical" | "potential" | "active";

/**
 * Up to 30 days old, up to 180, or older or undated.
 */
export type Recency = "recent" | "mid" | "old";

/**
 * What a piece of a note says, as the start of a new entry.
 */
export interface AphorismDraft {
    text: string;
    author: string;
    source: string;
}

/**
 * What the assistant may do with its memory.
 */
export type MemoryMode = "on" | "read-only" | "off";

/**
 * What the core asks of the host.
 */
export type Effect = { kind: "read"; path: string } | { kind: "create"; path: string; text: string; patience: number } | { kind: "edit"; path: string; edit: Edit } | { kind: "read-part"; path: string; offset: number; length: number } | { kind: "list"; folder: string } | { kind: "add"; path: string; text: string; claim: string | undefined } | { kind: "move"; from: string; to: string } | { kind: "trash"; path: string } | { kind: "list-folders" } | { kind: "remove-empty-folder"; path: string } | { kind: "format"; dates: DateRequest[]; locale: string } | { kind: "choose"; choices: Choice[] } | { kind: "send"; request: Request } | { kind: "stream"; request: Request } | { kind: "receive" } | { kind: "approve"; approval: Approval } | { kind: "ask"; question: Question } | { kind: "show"; update: Update } | { kind: "wait"; ms: number } | { kind: "pause" };

/**
 * What the host tells a run: the day, the seed, and whether it may write and send.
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

/**
 * What the user typed: the one-line form, fields, or both. A field overrides the line, and what is empty is detected.
 */
export interface CaptureRequest {
    line?: string;
    source?: string;
    target?: string;
    description?: string;
    archetype?: string;
    direction?: string;
    strength?: string;
    context?: string;
}

/**
 * With any but `Done`, nothing was written.
 */
export type AphorismOutcome = "done" | "nothing-fits" | "duplicate" | "near-duplicate" | "not-in-source" | "needs-approval";

/**
 * With nothing given, every entry in the order of the file.
 */
export interface AphorismQuery {
    words?: string;
    theme?: string;
    author?: string;
}

export interface Aphorism {
    /**
     * Its place in the collection, and its line. Both count from 1.
     */
    number: number;
    line: number;
    text: string;
    author: string;
    themes: string[];
    context: string;
    attribution: Attribution;
    /**
     * What the reader should know before using it, in a few words each.
     */
    marks: string[];
    /**
     * Markdown to put at the cursor.
     */
    insertion: string;
    /**
     * These two come with a find.
     */
    scores: Scores | undefined;
    reason: string | undefined;
}

export interface Approval {
    /**
     * What would be done, as a heading.
     */
    action: string;
    /**
     * Why it needs approval, a sentence each.
     */
    reasons: string[];
    diffs: Diff[];
}

export interface Archetype {
    code: string;
    emoji: string;
    meaning: string;
}

export interface AskAnswer {
    outcome: AskOutcome;
    /**
     * Empty when it was answered.
     */
    message: string;
    transcript: Transcript;
    /**
     * Without a model that can call tools, what a search for the request finds.
     */
    hits: SearchHit[];
    unsent: Request[];
}

export interface AskRequest {
    text?: string;
    /**
     * The saved conversation to go on with.
     */
    conversation?: string | undefined;
    plan?: boolean;
    readOnly?: boolean;
    attachments?: AttachedFile[];
    /**
     * The note that "this note" means.
     */
    openNote?: string | undefined;
}

export interface AttachedFile {
    name: string;
    bytes: Uint8Array;
}

export interface Capture {
    source: string;
    target: string;
    /**
     * A file from elsewhere may name one that Revenant does not know.
     */
    archetype: string;
    emoji: string;
    description: string;
    direction: Direction;
    strength: CaptureStrength;
    context: string | undefined;
    date: string | undefined;
}

export interface CaptureReport {
    /**
     * The alias to which the report is narrowed.
     */
    project: string | undefined;
    /**
     * Every alias that any capture names, in order.
     */
    aliases: string[];
    /**
     * The newest first.
     */
    captures: ListedCapture[];
    /**
     * How many captures to show at a time.
     */
    pageSize: number;
    map: ProjectMap;
    /**
     * The seven days that end today.
     */
    week: CaptureCounts;
    allTime: CaptureCounts;
    unreadable: SkippedFile[];
}

export interface Captured {
    outcome: "written" | "duplicate";
    message: string;
    path: string;
    capture: Capture;
}

export interface CheckedQuotation {
    text: string;
    verified: boolean;
    /**
     * The note that holds it.
     */
    source: string | undefined;
    /**
     * Why the words there are not the user's. It completes "in that note, …".
     */
    caution?: string;
}

export interface Completion {
    label: string;
    /**
     * Takes the place of what was typed.
     */
    text: string;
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

export interface Diff {
    /**
     * Such as "Edit Notes/Plan.md".
     */
    title: string;
    /**
     * The note, if it is there to be opened.
     */
    path: string | undefined;
    /**
     * Each begins with `+`, `-` or a space. A line of `…` stands for unchanged ones.
     */
    lines: string[];
    /**
     * The memory steers every later conversation, so a change to it is shown in full.
     */
    isMemory: boolean;
}

export interface Draft {
    then: Excerpt;
    now: Excerpt;
    why: string;
    /**
     * Empty when a model will write it, since nothing is sent before the user has chosen.
     */
    prose: string;
    /**
     * "Not my words", "Dull" and "Settled".
     */
    feedback: Suggestion[];
}

export interface Drift {
    fragment_bag: FragmentBag;
    yaml: string;
    /**
     * The cycle that drifts further.
     */
    next_cycle: number;
    keywords: string[];
    remarks: string[];
    /**
     * What would have gone to the model, if the user asked only to see it.
     */
    unsent: Request[];
}

export interface FindRequest {
    /**
     * The path of a draft, or else a theme in words.
     */
    note?: string;
    theme?: string;
    edition?: string;
    /**
     * Where the quote will stand.
     */
    usage?: string;
}

export interface Fragment {
    id: string;
    source: FragmentSource;
    recency: Recency;
    relevance: Relevance;
    content: string;
    friction: boolean;
    friction_signal: string | undefined;
    tags: string[];
    synthetic: boolean;
    /**
     * The file that holds its conversation, and that conversation's day.
     */
    origin: string | undefined;
    date: string | undefined;
}

export interface FragmentBag {
    target_skill: string;
    cycle_number: number | undefined;
    total_fragments: number;
    sources: SourceCounts;
    fragments: Fragment[];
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
    /**
     * Offers only the topics that are held back as painful, in a preview.
     */
    held?: boolean;
}

export interface KindCounts {
    daily: number;
    decision: number;
    project: number;
    own: number;
}

export interface ListedCapture extends Capture {
    path: string;
}

export interface ListedConversation {
    path: string;
    /**
     * The day on which it began, its number on that day, and its first words.
     */
    title: string;
}

export interface MapEdge {
    source: string;
    target: string;
    direction: Direction;
    /**
     * Of its strongest capture.
     */
    strength: CaptureStrength;
    /**
     * Of its commonest archetype.
     */
    emoji: string;
    count: number;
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

export interface PendingRun {
    /**
     * Its place in the history, from 1.
     */
    number: number;
    date: string | undefined;
    edition: string;
    quotes: Aphorism[];
}

export interface Problem {
    /**
     * From 1.
     */
    line: number;
    message: string;
    /**
     * Repairing the index mends it.
     */
    isRepairable: boolean;
}

export interface ProjectCompletion {
    label: string;
    /**
     * The field's whole text once this is chosen.
     */
    text: string;
}

export interface ProjectMap {
    /**
     * With how many captures name each, the busiest first.
     */
    projects: Tally[];
    /**
     * One for each pair of projects, the weightiest first.
     */
    edges: MapEdge[];
    /**
     * How many of the edges to draw. One project's never cross, so those are all drawn.
     */
    drawn: number;
    /**
     * A fenced Mermaid block, ready for a note. Empty without captures.
     */
    mermaid: string;
}

export interface Reactions {
    /**
     * The topic, or "Bridge".
     */
    title: string;
    /**
     * As plain text.
     */
    quotes: string[];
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

export interface ResearchCandidate {
    text: string;
    /**
     * As it would be written.
     */
    author: string;
    /**
     * The note's name, or Wikiquote's source line.
     */
    source: string;
    standing: Standing;
    /**
     * What the reader should know before keeping it.
     */
    marks: string[];
    /**
     * The note that holds it. Null for Wikiquote.
     */
    path: string | undefined;
}

export interface SearchHit {
    path: string;
    /**
     * The line that matches best, from 0, and its text.
     */
    line: number;
    snippet: string;
}

export interface SelectRequest {
    /**
     * A number is its place in the run, and `none` frees them all.
     */
    quote?: string;
    /**
     * The run's number and edition. With neither, the latest pending run that offers the quote.
     */
    run?: number | undefined;
    edition?: string;
    placement?: string;
}

export interface Service {
    name: string;
    url: string;
    /**
     * What choosing it does to the settings.
     */
    changes: Change[];
}

export interface Services {
    known: Service[];
    /**
     * Stands for any address that is not known.
     */
    other: Service;
}

export interface SkippedFile {
    path: string;
    cause: string;
}

export interface SourceCounts {
    recent_chats: number;
    conversation_search: number;
    synthetic: number;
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

export interface Tally {
    name: string;
    count: number;
}

export interface Timeline {
    /**
     * The most promising first.
     */
    topics: TopicHistory[];
    /**
     * What is left out, a sentence each.
     */
    remarks: string[];
}

export interface TopicHistory {
    topic: string;
    /**
     * The oldest first.
     */
    moments: Moment[];
}

export interface Transcript {
    /**
     * Where the conversation is saved. Give it with the next request to go on.
     */
    path: string | undefined;
    items: TranscriptItem[];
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

export type AskOutcome = "answered" | "stopped" | "unfinished" | "failed" | "no-model" | "unsent" | "undone";

export type Attribution = "checked" | "unchecked" | "no-source" | "disputed";

export type Command = { kind: "ghost"; occasion: Occasion; options: GhostOptions } | { kind: "bridge"; occasion: Occasion } | { kind: "timeline"; today: string; note: string } | { kind: "inspect-vault"; today: string; inSlices?: boolean } | { kind: "inspect-note"; today: string; note: string } | { kind: "list-models" } | { kind: "test-model" } | { kind: "capture"; occasion: Occasion; request: CaptureRequest } | { kind: "draft-capture"; today: string; request: CaptureRequest } | { kind: "offer-capture"; text: string; line: number } | { kind: "report-captures"; today: string; project?: string } | { kind: "aphorisms"; occasion: Occasion; action: AphorismAction } | { kind: "drift"; occasion: Occasion; options: DriftOptions } | { kind: "save-drift"; occasion: Occasion; bag: FragmentBag } | { kind: "ask"; occasion: Occasion; request: AskRequest } | { kind: "undo-turn"; occasion: Occasion; conversation: string; turn?: number } | { kind: "open-conversation"; conversation: string } | { kind: "list-conversations" } | { kind: "search"; query: string } | { kind: "complete"; typed: string };

export type Direction = "one-way" | "bidirectional";

export type Edit = { kind: "append"; heading: string; day: string; entries: string[] } | { kind: "replace"; expected: string; with: string } | { kind: "patch"; base: string; wanted: string } | { kind: "reply"; heading: string; lead: string } | { kind: "insert"; line: number; block: string } | { kind: "insert-at"; cursor: number; block: string };

export type Flaw = "empty" | "cut-off" | "live-syntax" | "not-one-paragraph" | "markup" | "link" | "quotation" | "length" | "no-question" | "no-mapping" | "number" | "name" | "negation" | "misattribution" | "out-of-role";

export type FragmentSource = "recent_chats" | "conversation_search" | "synthetic";

export type Kind = "daily" | "decision" | "project" | "own";

export type ModelApi = "openai" | "anthropic";

export type Node = { kind: "text"; text: string } | { kind: "element"; tag: "p" | "h4" | "blockquote" | "pre" | "code" | "ul" | "ol" | "li" | "em" | "strong" | "del" | "table" | "thead" | "tr" | "td" | "br" | "hr" | "span"; start: number | undefined; children: Node[] } | { kind: "link"; text: string; target: string; path: string | undefined } | { kind: "verdict"; source: string | undefined; label: string };

export type Operation = "set" | "add" | "remove";

export type Outcome = "written" | "duplicate" | "no-current-notes" | "vault-too-young" | "no-topic-overlap" | "no-quote" | "no-pair" | "cancelled";

export type Speaker = "built-in" | "model";

export type StanceKind = "refusal" | "decision" | "plan" | "prediction" | "preference" | "aversion" | "belief" | "verdict" | "worry" | "question" | "observation";

export type Step = { kind: "done"; answer: Answer } | { kind: "waiting"; run: number; effect: Effect };

export type TranscriptItem = { kind: "request"; text: string; attachments: string[] } | { kind: "reply"; reply: CheckedReply } | { kind: "action"; label: string; failed: boolean } | { kind: "plan"; steps: PlanStep[]; isAbandoned: boolean } | { kind: "changes"; turn: number; diffs: Diff[]; isUndone: boolean } | { kind: "remark"; text: string };

export type Update = { kind: "draft"; text: string } | { kind: "transcript"; transcript: Transcript } | { kind: "working" };

export type WrittenEntry = { topic: string; past: string; current: string; quotes: string[]; voice: Speaker; markdown: string; met: string; score: number } | { technical: string; personal: string; quotes: string[]; voice: Speaker; markdown: string };


export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Does a step of what the next run would do all at once after a change of settings. True once none is left.
     */
    catchUp(): boolean;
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
    /**
     * Makes room at once for new notes of that many bytes in all, which is quicker than growing for each.
     */
    makeRoom(notes: number, bytes: number): void;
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
 * The `@note`, `#tag` or `/folder` with which the text before the cursor ends.
 */
export function mentionAtEnd(text: string): string | undefined;

export function modelServices(): Services;

/**
 * Works out an edit against a note's present text. Call it and apply the result in one synchronous step.
 */
export function splice(edit: Edit, present: string): Splice;

/**
 * Does a step, counted from 0, of what first use would do all at once. False after the last. No result depends on it.
 */
export function warmUp(step: number): boolean;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly configFiles: () => [number, number];
    readonly engine_catchUp: (a: number) => number;
    readonly engine_changeSettings: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_changesAfterRename: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly engine_checkChange: (a: number, b: any) => [number, number];
    readonly engine_loadSettings: (a: number, b: number, c: number) => [number, number];
    readonly engine_makeRoom: (a: number, b: number, c: number) => void;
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
    readonly mentionAtEnd: (a: number, b: number) => [number, number];
    readonly modelServices: () => [number, number, number];
    readonly splice: (a: any, b: number, c: number) => [number, number, number];
    readonly warmUp: (a: number) => number;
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
