import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import moment from "moment/min/moment-with-locales";
import type { DateRequest, Splice } from "../../pkg/revenant.js";
import { formatDate } from "../core/dates";
import type { Host, HttpAnswer, HttpRequest, Listed, NoteFile } from "../core/host";
import { exchange } from "./http";
import { createFile, editFile } from "./safe-write";
import { causeOf, codeOf } from "./system-error";
import { UsageError } from "./usage-error";
import { isFolder, walk } from "./walk";

const USUAL_CONFIG_FOLDER = ".obsidian";

/** A vault as a plain folder. */
export class FolderHost implements Host {
  readonly inApp = false;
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
    return Promise.resolve(walk(this.vault));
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

  send(request: HttpRequest, stop: AbortSignal): Promise<HttpAnswer> {
    return exchange(request, stop);
  }

  sleep(ms: number, stop: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      stop.addEventListener("abort", () => clearTimeout(timer));
    });
  }

  pause(): Promise<void> {
    return Promise.resolve();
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

/** Puts a system error into plain words. */
async function explained<T>(work: () => T | Promise<T>, lead = ""): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw codeOf(error) ? new Error(lead + causeOf(error), { cause: error }) : error;
  }
}
