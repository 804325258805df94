import { type App, type TFile, normalizePath } from "obsidian";
import type { ListedFile } from "../../pkg/revenant.js";
import { isSameName } from "../core/host";
import { Queue } from "../core/queue";
import { markdownViews } from "./open-notes";

/** How long a file that is read in parts stays in memory after the last of them. */
const KEEP_MS = 5_000;

const folderOf = (path: string): string => path.split("/").slice(0, -1).join("/");

/** Files of any type: listing, adding, moving and trashing them. */
export class VaultFiles {
  /** Obsidian checks for a name and then writes, so two writes at once could both pass. */
  private readonly changes = new Queue();
  private held?: { path: string; bytes: Uint8Array; timer?: number };

  constructor(private readonly app: App) {}

  list(folder: string): ListedFile[] {
    const files = this.app.vault.getFiles().filter(({ path }) => !folder || `${path}/`.startsWith(`${folder}/`));
    return files.map(({ path, stat }) => ({ path, size: stat.size }));
  }

  /** Obsidian reads only whole files. */
  async readPart(path: string, offset: number, length: number): Promise<Uint8Array | undefined> {
    const file = this.app.vault.getFileByPath(normalizePath(path));
    if (!file) return undefined;
    window.clearTimeout(this.held?.timer);
    if (this.held?.path !== path || offset === 0) this.held = undefined;
    const held = (this.held ??= { path, bytes: new Uint8Array(await this.app.vault.readBinary(file)) });
    held.timer = window.setTimeout(() => (this.held = undefined), KEEP_MS);
    return held.bytes.subarray(offset, offset + length);
  }

  add(wanted: string, text: string, isRival: (name: string) => boolean): Promise<boolean> {
    const path = normalizePath(wanted);
    return this.changes.add(async () => {
      if (this.namesBeside(path).some(isRival)) return false;
      await this.makeFolderFor(path);
      await this.app.vault.create(path, text);
      return true;
    });
  }

  /** Not through the file manager, which may ask the user or leave links as they are. The core updates them. */
  move(from: string, wanted: string): Promise<boolean> {
    const to = normalizePath(wanted);
    return this.changes.add(async () => {
      const file = await this.saved(from);
      const isRival = (other: TFile): boolean => other !== file && isSameName(other.path, to);
      if (this.app.vault.getFiles().some(isRival)) return false;
      await this.makeFolderFor(to);
      await this.app.vault.rename(file, to);
      return true;
    });
  }

  trash(path: string): Promise<void> {
    return this.changes.add(async () => this.app.fileManager.trashFile(await this.saved(path)));
  }

  /** The adapter is asked, since a folder's children leave out hidden files. */
  removeEmptyFolder(path: string): Promise<void> {
    return this.changes.add(async () => {
      const folder = this.app.vault.getFolderByPath(normalizePath(path));
      if (!folder) return;
      const { files, folders } = await this.app.vault.adapter.list(folder.path);
      if (files.length + folders.length === 0) await this.app.fileManager.trashFile(folder);
    });
  }

  async makeFolderFor(path: string): Promise<void> {
    const folder = folderOf(path);
    if (folder) await this.unlessPresent(folder, () => this.app.vault.createFolder(folder));
  }

  /** Obsidian refuses to create what exists, and sync or another run may get there first. */
  async unlessPresent(path: string, create: () => Promise<unknown>): Promise<void> {
    const isPresent = (): boolean => this.app.vault.getAbstractFileByPath(path) !== null;
    try {
      if (!isPresent()) await create();
    } catch (error) {
      if (!isPresent()) throw error;
    }
  }

  private namesBeside(path: string): string[] {
    return this.app.vault.getFolderByPath(folderOf(path) || "/")?.children.map(({ name }) => name) ?? [];
  }

  /** With whatever was typed into it now on the disk. */
  private async saved(path: string): Promise<TFile> {
    const file = this.app.vault.getFileByPath(normalizePath(path));
    if (!file) throw new Error("it is no longer there");
    for (const view of markdownViews(this.app, file)) await view.save();
    return file;
  }
}
