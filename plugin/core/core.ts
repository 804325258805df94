import {
  type Answer,
  type Change,
  type Command,
  type Edit,
  type Engine,
  type Reactions,
  type Services,
  type Settings,
  type Splice,
  mentionAtEnd,
  modelServices,
  splice,
} from "../../pkg/revenant.js";
import { Performer, type User } from "./effects";
import { Feed, type Progress } from "./feed";
import { type Host, SETTINGS_FILE } from "./host";
import { isTrap, newEngine, rebuildInstance } from "./instance";
import { Pacer } from "./pacer";
import { Queue } from "./queue";

export type AnswerTo<C extends Command> = Extract<Answer, { kind: C["kind"] }>["value"];

export interface RunOptions extends User {
  onProgress?: Progress;
  /** Called before each request to a model, with its number. */
  onRequest?: (count: number) => void;
}

const SLOW_EFFECTS = ["choose", "send", "stream", "receive", "approve", "ask"];

interface Loaded {
  engine: Engine;
  feed: Feed;
}

/** The core takes a field that is left out, but not every one that is undefined. */
function withoutGaps<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(given.map(([name, field]) => [name, withoutGaps(field)])) as T;
}

/** The wasm engine over a host. Nothing is loaded until it is needed, and notes only for a run. */
export class Core {
  private loaded?: Promise<Loaded>;
  private feed?: Feed;
  private areSettingsStale = true;
  private readonly settingsQueue = new Queue();
  private readonly feedQueue = new Queue();
  private readonly listeners = new Set<() => void>();

  constructor(readonly host: Host) {}

  run<C extends Command>(command: C, { onProgress, onRequest, ...user }: RunOptions = {}): Promise<AnswerTo<C>> {
    const drive = async (engine: Engine): Promise<AnswerTo<C>> => {
      const performer = new Performer(this.host, user);
      try {
        let requests = 0;
        await this.host.pause();
        let step = engine.start(withoutGaps(command));
        while (step.kind === "waiting") {
          if (["send", "stream"].includes(step.effect.kind)) onRequest?.(++requests);
          const event = await performer.perform(step.effect);
          // The user or a model can take long, and a mute may come meanwhile.
          if (SLOW_EFFECTS.includes(step.effect.kind)) await this.settingsQueue.add(() => this.refreshSettings(engine));
          // A setting may have changed meanwhile, and the engine would apply it to every note at once.
          while (!engine.catchUp()) await performer.pacer.breathe();
          step = engine.resume(step.run, event);
        }
        // The last step and the drawing of its answer would be one long task.
        await this.host.pause();
        return step.answer.value as AnswerTo<C>;
      } finally {
        performer.finish();
      }
    };
    const readsNotes = !["list-models", "test-model", "list-conversations"].includes(command.kind);
    if (readsNotes) return this.withIndex(drive, onProgress);
    return this.withEngine(({ engine, feed }) => feed.catchUp().then(() => drive(engine)));
  }

  edit(path: string, edit: Edit): Promise<Splice> {
    return this.withEngine(() => this.host.edit(path, (present) => splice(edit, present)));
  }

  reactionsAt(text: string, line: number): Promise<Reactions | undefined> {
    return this.withIndex((engine) => engine.reactionsAt(text, line));
  }

  settings(): Promise<Settings> {
    return this.withEngine(({ engine }) => engine.settings());
  }

  services(): Promise<Services> {
    return this.catchingTraps(() => Promise.resolve(modelServices()));
  }

  /** Cheap enough for every key, since it needs no notes. */
  mentionAtEnd(text: string): Promise<string | undefined> {
    return this.catchingTraps(() => Promise.resolve(mentionAtEnd(text)));
  }

  /** Rejects as `changeSettings` would, and changes nothing. */
  checkChange(change: Change): Promise<void> {
    return this.withEngine(({ engine }) => engine.checkChange(change));
  }

  /** Changes the settings without saving them. Resolves to the changes that take these back. */
  overrideSettings(changes: Change[]): Promise<Change[]> {
    return this.withEngine(({ engine }) => engine.changeSettings(changes));
  }

  /** Changes and saves the settings. Resolves to the changes that take these back. */
  changeSettings(changes: Change[]): Promise<Change[]> {
    return this.withSettings(async (engine) => {
      const undo = engine.changeSettings(changes);
      try {
        await this.host.writeSettings(engine.storedSettings());
      } catch (error) {
        engine.changeSettings(undo);
        throw error;
      }
      this.notify();
      return undo;
    });
  }

  /** The changes hold even if they cannot be saved, so that what was muted stays muted. */
  followRename(from: string, to: string): Promise<void> {
    this.markChanged(to);
    return this.withSettings(async (engine) => {
      const changes = engine.changesAfterRename(from, to);
      if (changes.length === 0) return;
      engine.changeSettings(changes);
      this.notify();
      await this.host.writeSettings(engine.storedSettings());
    });
  }

  markChanged(path: string): void {
    this.feed?.markChanged(path);
  }

  markSettingsChanged(): void {
    this.areSettingsStale = true;
    this.notify();
  }

  /** Returns the function that ends the subscription. */
  onSettingsChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  private withIndex<T>(work: (engine: Engine) => T | Promise<T>, onProgress?: Progress): Promise<T> {
    return this.withEngine(async ({ engine, feed }) => {
      await this.feedQueue.add(() => feed.update(onProgress));
      return work(engine);
    });
  }

  /** Starts once every earlier change of the settings is through. */
  private withEngine<T>(work: (loaded: Loaded) => T | Promise<T>): Promise<T> {
    return this.catchingTraps(async (loaded) => {
      await this.settingsQueue.add(() => this.refreshSettings(loaded.engine));
      return work(loaded);
    });
  }

  /** Keeps everything later waiting until `change` is through. */
  private withSettings<T>(change: (engine: Engine) => Promise<T>): Promise<T> {
    return this.catchingTraps(({ engine }) =>
      this.settingsQueue.add(() => this.refreshSettings(engine).then(() => change(engine))),
    );
  }

  private async catchingTraps<T>(work: (loaded: Loaded) => Promise<T>): Promise<T> {
    const loading = (this.loaded ??= this.load());
    try {
      return await work(await loading);
    } catch (error) {
      if (!isTrap(error)) throw error;
      if (this.loaded === loading) this.restart();
      throw new Error(
        "Revenant's engine crashed and has been restarted. No note was damaged. Please run again, and report it if it recurs.",
        { cause: error },
      );
    }
  }

  private async load(): Promise<Loaded> {
    const engine = await newEngine(new Pacer(this.host)).catch((error: unknown) => {
      this.loaded = undefined;
      throw error;
    });
    this.feed = new Feed(this.host, engine);
    await this.host.pause();
    return { engine, feed: this.feed };
  }

  /** Settings that cannot be read stay stale, so nothing runs without them and nothing overwrites them. */
  private async refreshSettings(engine: Engine): Promise<void> {
    if (!this.areSettingsStale) return;
    // Cleared first, so that a change during the read is not forgotten.
    this.areSettingsStale = false;
    try {
      engine.loadSettings(await this.host.readConfig(SETTINGS_FILE));
    } catch (error) {
      this.areSettingsStale = true;
      throw error;
    }
  }

  private restart(): void {
    rebuildInstance();
    this.loaded = undefined;
    this.areSettingsStale = true;
  }
}
