import { closeSync, existsSync, openSync, readFileSync, readSync, readdirSync, realpathSync, rmdirSync } from "node:fs";
import { dirname, join, parse, relative } from "node:path";
import moment from "moment/min/moment-with-locales";
import type { DateRequest, ListedFile, Splice } from "../../pkg/revenant.js";
import { formatDate } from "../core/dates";
import {
  type Host,
  type HttpAnswer,
  type HttpRequest,
  type HttpStream,
  type Listed,
  type NoteFile,
  isSameName,
} from "../core/host";
import { bodyOf } from "../core/network";
import { openStream } from "./http";
import { addFile, createFile, editFile, moveFile } from "./safe-write";
import { causeOf, codeOf } from "./system-error";
import { UsageError } from "./usage-error";
import { isFolder, walk } from "./walk";

const USUAL_CONFIG_FOLDER = ".obsidian";

/** A vault as a plain folder. */
export class FolderHost implements Host {
  readonly configFolder: string;

  constructor(
    readonly vault: string,
    configName?: string,
  ) {
    if (!isFolder(vault)) throw new UsageError(`There is no folder at ${vault}. Give the path of a vault.`);
    if (configName !== undefined && !(/^\.[^./\\][^/\\]*$/.test(configName) && existsSync(join(vault, configName)))) {
      throw new UsageError(`The vault has no config folder named ${configName}. Its name begins with a dot.`);
    }
    this.configFolder = join(vault, configName ?? findConfigFolder(vault));
  }

  list(): Promise<Listed[]> {
    return Promise.resolve(walk(this.vault, (name) => /\.md$/i.test(name)).listed);
  }

  openNotes(): string[] {
    return [];
  }

  read(path: string): Promise<NoteFile | undefined> {
    return explained(() => {
      const bytes = readIfPresent(join(this.vault, path));
      return bytes && { bytes };
    });
  }

  readPart(path: string, offset: number, length: number): Promise<Uint8Array | undefined> {
    return explained(() => readPartOf(join(this.vault, path), offset, length));
  }

  listFiles(folder: string): Promise<ListedFile[]> {
    return explained(() => walk(this.vault, () => true, folder).listed.filter((listed) => "size" in listed));
  }

  add(path: string, text: string, isRival: (name: string) => boolean): Promise<boolean> {
    return explained(() => addFile(this.placeFor(path), text, isRival));
  }

  move(from: string, to: string): Promise<boolean> {
    return explained(() => moveFile(join(this.vault, from), this.placeFor(to)));
  }

  /** Into the vault's own trash folder, as Obsidian does. */
  async trash(path: string): Promise<void> {
    const { name, ext } = parse(path);
    const inTrash = (count: number): string => join(this.vault, ".trash", `${name}${count ? ` ${count}` : ""}${ext}`);
    for (let count = 0; !(await explained(() => moveFile(join(this.vault, path), inTrash(count)))); count++);
  }

  listFolders(): Promise<string[]> {
    return explained(() => walk(this.vault, () => false).folders);
  }

  removeEmptyFolder(path: string): Promise<void> {
    return explained(() => {
      const folder = this.placeFor(path);
      if (isFolder(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
    });
  }

  /** A linked folder could take a new file out of the vault, into a hidden folder, or round a folder's rules. */
  private placeFor(path: string): string {
    const file = join(this.vault, path);
    let folder = dirname(file);
    while (!existsSync(folder)) folder = dirname(folder);
    if (!isSameName(relative(realpathSync(this.vault), realpathSync(folder)), relative(this.vault, folder)))
      throw new Error("its folder is a symbolic link");
    return file;
  }

  readConfig(path: string): Promise<Uint8Array | undefined> {
    return explained(() => readIfPresent(join(this.configFolder, path)), `Could not read ${path}: `);
  }

  writeSettings(): Promise<void> {
    return Promise.reject(new Error("The command line never saves settings."));
  }

  async create(path: string, text: string): Promise<boolean> {
    await explained(() => createFile(join(this.vault, path), text));
    return true;
  }

  edit(path: string, change: (present: string) => Splice): Promise<Splice> {
    return explained(() => editFile(join(this.vault, path), change));
  }

  format(date: DateRequest, locale: string): string {
    return formatDate(moment().locale(locale), date);
  }

  key(): string | undefined {
    return process.env.REVENANT_API_KEY;
  }

  async send(request: HttpRequest, stop: AbortSignal): Promise<HttpAnswer> {
    const stream = await openStream(request, stop);
    return { ...stream, body: await bodyOf(stream) };
  }

  stream(request: HttpRequest, stop: AbortSignal): Promise<HttpStream> {
    return openStream(request, stop);
  }

  sleep(ms: number, stop: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      stop.addEventListener("abort", () => clearTimeout(timer));
    });
  }

  /** Lets Ctrl-C through. */
  pause(): Promise<void> {
    return new Promise((resolve) => setImmediate(resolve));
  }
}

/** Users can rename the config folder. The one with Revenant's settings wins, then the usual one. */
function findConfigFolder(vault: string): string {
  const hidden = [
    USUAL_CONFIG_FOLDER,
    ...readdirSync(vault)
      .filter((name) => name.startsWith("."))
      .sort(),
  ];
  const holding = (...files: string[]): string | undefined =>
    hidden.find((name) => files.some((file) => existsSync(join(vault, name, file))));
  return (
    holding("plugins/revenant/data.json") ??
    holding("app.json", "daily-notes.json", "core-plugins.json") ??
    USUAL_CONFIG_FOLDER
  );
}

function readIfPresent(file: string): Uint8Array | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

function readPartOf(file: string, offset: number, length: number): Uint8Array | undefined {
  if (!existsSync(file)) return undefined;
  const [descriptor, bytes] = [openSync(file, "r"), new Uint8Array(length)];
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a system error into plain words. */
async function explained<T>(work: () => T | Promise<T>, lead = ""): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw codeOf(error) ? new Error(lead + causeOf(error), { cause: error }) : error;
  }
}
