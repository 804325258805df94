import type { DateRequest, ListedFile, Splice } from "../../pkg/revenant.js";

/** A Markdown file, or something that could not be listed. It has no times: the core must not see any. */
export type Listed = { path: string; size: number } | { path: string; fault: string };

export interface NoteFile {
  bytes: Uint8Array;
  /** The editor's text, if the note is open. */
  unsaved?: string;
}

/** A POST if it has a body, else a GET. */
export interface HttpRequest {
  url: string;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpAnswer {
  status: number;
  headers: [string, string][];
  body: string;
}

/** An answer whose body is still arriving. */
export interface HttpStream extends Omit<HttpAnswer, "body"> {
  /** Resolves to the next piece of the body, or to undefined at its end. */
  next(): Promise<string | undefined>;
}

/** What the core needs from the place it runs in. Paths are relative to the vault, with forward slashes. */
export interface Host {
  list(): Promise<Listed[]>;
  /** Notes whose text may be ahead of their files. */
  openNotes(): string[];
  read(path: string): Promise<NoteFile | undefined>;
  /** Up to `length` bytes from `offset`. */
  readPart(path: string, offset: number, length: number): Promise<Uint8Array | undefined>;
  /** The visible files of any type under a folder, which is empty for the whole vault, or the file at that path. */
  listFiles(folder: string): Promise<ListedFile[]>;
  /** Creates a file, or resolves to false if `isRival` holds for a name in its folder. The two are one step. */
  add(path: string, text: string, isRival: (name: string) => boolean): Promise<boolean>;
  /** Leaves links as they are. Resolves to false if `to` is taken. */
  move(from: string, to: string): Promise<boolean>;
  trash(path: string): Promise<void>;
  /** Every visible folder, empty or not. */
  listFolders(): Promise<string[]>;
  /** Leaves a folder that holds anything, even a hidden file. */
  removeEmptyFolder(path: string): Promise<void>;
  /** `path` is relative to the config folder. */
  readConfig(path: string): Promise<Uint8Array | undefined>;
  writeSettings(text: string): Promise<void>;
  /** Leaves an existing file as it is. Resolves to false if Templater had not rewritten the note in time. */
  create(path: string, text: string, patienceMs: number): Promise<boolean>;
  /** Calls `change` with the note's present text and applies the result, as one atomic step. */
  edit(path: string, change: (present: string) => Splice): Promise<Splice>;
  format(date: DateRequest, locale: string): string;
  /** The model's key, if one is kept under this name. */
  key(name: string): string | undefined;
  /** Resolves for any status. Once `stop` fires, the result is ignored. */
  send(request: HttpRequest, stop: AbortSignal): Promise<HttpAnswer>;
  /** As `send`, but resolves once the answer begins, where the platform allows. */
  stream(request: HttpRequest, stop: AbortSignal): Promise<HttpStream>;
  /** Never resolves once `stop` fires. */
  sleep(ms: number, stop: AbortSignal): Promise<void>;
  /** Lets the interface draw. */
  pause(): Promise<void>;
}

export const SETTINGS_FILE = "plugins/revenant/data.json";
/** Not a file: the key under which Templater keeps its creation trigger in local storage. */
export const TEMPLATER_LOCAL_SETTINGS = "templater-local-settings";

/** Most disks ignore letter case and the form of accents. */
export function isSameName(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

export function applySplice(text: string, splice: Splice): string {
  return text.slice(0, splice.from) + splice.text + text.slice(splice.to);
}
