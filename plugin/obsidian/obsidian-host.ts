import { type App, type Plugin, moment, normalizePath } from "obsidian";
import type { DateRequest, ListedFile, Splice } from "../../pkg/revenant.js";
import { formatDate } from "../core/dates";
import {
  type Host,
  type HttpAnswer,
  type HttpRequest,
  type HttpStream,
  type Listed,
  type NoteFile,
  SETTINGS_FILE,
  TEMPLATER_LOCAL_SETTINGS,
  applySplice,
} from "../core/host";
import { editingView, markdownViews } from "./open-notes";
import { Streams, sendWhole } from "./requests";
import { withTemplater } from "./templater";
import { Turns } from "./turns";
import { VaultFiles } from "./vault-files";

/** A vault through Obsidian's public API alone, so that it works on phones too. */
export class ObsidianHost implements Host {
  private readonly app: App;
  private readonly files: VaultFiles;
  private readonly streams = new Streams();
  private readonly turns = new Turns();

  constructor(private readonly plugin: Plugin) {
    this.app = plugin.app;
    this.files = new VaultFiles(plugin.app);
  }

  async list(): Promise<Listed[]> {
    // Until then the vault lists only some of its files.
    await new Promise<void>((resolve) => this.app.workspace.onLayoutReady(resolve));
    return this.app.vault.getMarkdownFiles().map(({ path, stat }) => ({ path, size: stat.size }));
  }

  openNotes(): string[] {
    return markdownViews(this.app).flatMap(({ file }) => (file ? [file.path] : []));
  }

  /** As bytes, because `vault.read` would garble a file that is not UTF-8. */
  async read(path: string): Promise<NoteFile | undefined> {
    const file = this.app.vault.getFileByPath(normalizePath(path));
    if (!file) return undefined;
    const bytes = new Uint8Array(await this.app.vault.readBinary(file));
    return { bytes, unsaved: editingView(this.app, file)?.editor.getValue() };
  }

  async readConfig(path: string): Promise<Uint8Array | undefined> {
    if (path === TEMPLATER_LOCAL_SETTINGS) {
      const stored: unknown = this.app.loadLocalStorage(path);
      return stored
        ? new TextEncoder().encode(typeof stored === "string" ? stored : JSON.stringify(stored))
        : undefined;
    }
    const { adapter, configDir } = this.app.vault;
    // The plugin's folder may have another name than its id. `loadData` would not say why it cannot read the file.
    const { dir } = this.plugin.manifest;
    const file = normalizePath(path === SETTINGS_FILE && dir ? `${dir}/data.json` : `${configDir}/${path}`);
    return (await adapter.exists(file)) ? new Uint8Array(await adapter.readBinary(file)) : undefined;
  }

  writeSettings(text: string): Promise<void> {
    return this.plugin.saveData(JSON.parse(text));
  }

  async create(wanted: string, text: string, patienceMs: number): Promise<boolean> {
    const { vault } = this.app;
    const path = normalizePath(wanted);
    await this.files.makeFolderFor(path);
    const create = (): Promise<void> => this.files.unlessPresent(path, () => vault.create(path, text));
    return patienceMs > 0 ? withTemplater(this.app, path, patienceMs, create) : create().then(() => true);
  }

  readPart(path: string, offset: number, length: number): Promise<Uint8Array | undefined> {
    return this.files.readPart(path, offset, length);
  }

  listFiles(folder: string): Promise<ListedFile[]> {
    return Promise.resolve(this.files.list(folder));
  }

  add(path: string, text: string, isRival: (name: string) => boolean): Promise<boolean> {
    return this.files.add(path, text, isRival);
  }

  move(from: string, to: string): Promise<boolean> {
    return this.files.move(from, to);
  }

  trash(path: string): Promise<void> {
    return this.files.trash(path);
  }

  listFolders(): Promise<string[]> {
    return Promise.resolve(this.app.vault.getAllFolders().map(({ path }) => path));
  }

  removeEmptyFolder(path: string): Promise<void> {
    return this.files.removeEmptyFolder(path);
  }

  async edit(path: string, change: (present: string) => Splice): Promise<Splice> {
    const file = this.app.vault.getFileByPath(normalizePath(path));
    if (!file) throw new Error("the note is no longer there");
    // A view that has just left editing mode may still hold unsaved text.
    if (!editingView(this.app, file)) for (const view of markdownViews(this.app, file)) await view.save();

    const view = editingView(this.app, file);
    if (view) {
      const { editor } = view;
      const splice = change(editor.getValue());
      const selections = editor.listSelections();
      const isTypingHere = editor.posToOffset(editor.getCursor()) === splice.from;
      editor.replaceRange(splice.text, editor.offsetToPos(splice.from), editor.offsetToPos(splice.to));
      if (isTypingHere && splice.from === splice.to) {
        // The cursor stays with the user's sentence, unless the new text has taken its empty line.
        if (/^([\r\n]|$)/.test(splice.text)) editor.setSelections(selections);
        else editor.setCursor(editor.offsetToPos(splice.from + splice.text.length));
      }
      await view.save();
      return splice;
    }

    let splice: Splice | undefined;
    await this.app.vault.process(file, (present) => applySplice(present, (splice = change(present))));
    if (!splice) throw new Error("Obsidian did not open the note");
    return splice;
  }

  /** In the app's own language, as Daily Notes would. */
  format(date: DateRequest): string {
    return formatDate((moment as unknown as () => moment.Moment)(), date);
  }

  key(name: string): string | undefined {
    return (name && this.app.secretStorage.getSecret(name)) || undefined;
  }

  send(request: HttpRequest): Promise<HttpAnswer> {
    return sendWhole(request);
  }

  stream(request: HttpRequest, stop: AbortSignal): Promise<HttpStream> {
    return this.streams.open(request, stop);
  }

  sleep(ms: number, stop: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const timer = window.setTimeout(resolve, ms);
      stop.addEventListener("abort", () => window.clearTimeout(timer));
    });
  }

  pause(): Promise<void> {
    return this.turns.next();
  }
}
