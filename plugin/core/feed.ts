import { type Engine, configFiles, maxNoteBytes, warmUp } from "../../pkg/revenant.js";
import { type Host, type Listed, type NoteFile, TEMPLATER_LOCAL_SETTINGS } from "./host";
import { messageOf } from "./message-of";
import { Pacer } from "./pacer";

export type Progress = (done: number, total: number) => void;

/** How many files are read at once. */
const BATCH = 32;
/** Each report makes the app lay out and draw. */
const REPORT_MS = 200;

/** Keeps an engine's index in step with the vault, reading only what has changed. */
export class Feed {
  private fed = new Set<string>();
  private readonly changed = new Set<string>();
  private readonly maxBytes = maxNoteBytes();

  constructor(
    private readonly host: Host,
    private readonly engine: Engine,
  ) {}

  markChanged(path: string): void {
    this.changed.add(path);
  }

  async update(onProgress?: Progress): Promise<void> {
    for (const file of [...configFiles(), TEMPLATER_LOCAL_SETTINGS]) {
      this.engine.setConfigFile(file, await this.host.readConfig(file));
    }
    if (this.fed.size === 0) for (let step = 0; warmUp(step); step++) await this.host.pause();
    await this.catchUp();
    await this.host.pause();
    const listed = await this.host.list();
    await this.host.pause();
    const present = new Set(listed.map(({ path }) => path));
    // A run may have put in a new note by itself, which only its mark tells of.
    const gone = [...this.fed, ...this.changed].filter((path) => !present.has(path));
    const open = this.host.openNotes();
    const due = listed.filter(({ path }) => !this.fed.has(path) || this.changed.has(path) || open.includes(path));
    this.changed.clear();
    // Text that was typed and then discarded raises no event, so an open note is always read once more.
    for (const path of open) this.changed.add(path);
    await this.remove(gone);
    if (this.fed.size === 0) this.makeRoom(due);
    await this.feed(due, onProgress);
    this.fed = present;
  }

  /** Applies changed settings in slices, which the engine would otherwise do all at once. */
  async catchUp(): Promise<void> {
    const pacer = new Pacer(this.host);
    while (!this.engine.catchUp()) await pacer.breathe();
  }

  private makeRoom(files: Listed[]): void {
    const sizeOf = (file: Listed): number => ("size" in file && file.size <= this.maxBytes ? file.size : 0);
    const bytes = files.reduce((sum, file) => sum + sizeOf(file), 0);
    this.engine.makeRoom(files.length, bytes);
  }

  private async remove(paths: string[]): Promise<void> {
    const pacer = new Pacer(this.host);
    for (const path of paths) {
      this.engine.remove(path);
      await pacer.breathe();
    }
  }

  private async feed(due: Listed[], onProgress?: Progress): Promise<void> {
    const pacer = new Pacer(this.host);
    let reportedAt = -Infinity;
    await this.host.pause();
    for (let done = 0; done < due.length; done += BATCH) {
      const batch = await Promise.all(due.slice(done, done + BATCH).map((file) => this.read(file)));
      for (const put of batch) {
        put();
        if (!pacer.isDue) continue;
        // For a few notes, a report would only make a view lose its place.
        if (due.length > BATCH && performance.now() - reportedAt >= REPORT_MS) {
          reportedAt = performance.now();
          onProgress?.(done, due.length);
        }
        await pacer.breathe();
      }
    }
  }

  /** Reads a file, and returns the step that hands it to the engine. */
  private async read(listed: Listed): Promise<() => void> {
    const { path } = listed;
    if ("fault" in listed) return () => this.engine.putUnreadable(path, listed.fault);
    if (listed.size > this.maxBytes) return () => this.engine.putTooLarge(path);
    try {
      const file = await this.host.read(path);
      return () => (file ? this.engine.put(path, latestBytes(file)) : this.engine.remove(path));
    } catch (error) {
      // It may be readable next time, as when a cloud drive has fetched it.
      this.changed.add(path);
      return () => this.engine.putUnreadable(path, messageOf(error));
    }
  }
}

function latestBytes({ bytes, unsaved }: NoteFile): Uint8Array {
  return unsaved === undefined ? bytes : new TextEncoder().encode(unsaved);
}
