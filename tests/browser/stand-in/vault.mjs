import { Events } from "./events.mjs";

const bytesOf = (text) => new TextEncoder().encode(text);
const parentOf = (path) => path.split("/").slice(0, -1).join("/");
const isHidden = (path) => path.split("/").some((part) => part.startsWith("."));

export function normalizePath(path) {
  const slashed = path.replace(/[\\/]+/g, "/").replace(/^\/|\/$/g, "");
  return slashed.replace(/[\u00a0\u202f]/g, " ").normalize("NFC") || "/";
}

export class TFolder {
  constructor(path) {
    this.path = path;
  }

  get name() {
    return this.path.split("/").pop();
  }
}

class Stat {
  constructor(size) {
    this.size = size;
  }

  get mtime() {
    throw new Error("File times change with every sync, and must not be read.");
  }

  get ctime() {
    return this.mtime;
  }
}

export class TFile {
  #disk;
  #measured;

  constructor(path, disk) {
    this.path = path;
    this.#disk = disk;
  }

  get name() {
    return this.path.split("/").pop();
  }

  get extension() {
    return this.path.slice(this.path.lastIndexOf(".") + 1);
  }

  get basename() {
    return this.path.replace(/^.*\/|\.[^.]*$/g, "");
  }

  /** The app keeps these in memory, so they are worked out only when the file has changed. */
  get stat() {
    const content = this.#disk.files.get(this.path);
    if (this.#measured?.content !== content) this.#measured = { content, stat: new Stat(bytesOf(content).length) };
    return this.#measured.stat;
  }
}

export class Vault extends Events {
  #disk;
  #entries = new Map();

  constructor(disk, configDir) {
    super();
    this.#disk = disk;
    this.configDir = configDir;
    this.adapter = {
      exists: async (path) => disk.files.has(path),
      readBinary: async (path) => bytesOf(await disk.read(path)).buffer,
      list: async (folder) => {
        const inside = (paths) => paths.filter((path) => parentOf(path) === folder);
        return { files: inside([...disk.files.keys()]), folders: inside(this.getAllFolders().map(({ path }) => path)) };
      },
    };
    for (const path of disk.files.keys()) {
      if (isHidden(path)) continue;
      this.#addFolders(parentOf(path));
      this.#entries.set(path, new TFile(path, disk));
    }
  }

  getAbstractFileByPath(path) {
    return this.#entries.get(path) ?? null;
  }

  getFileByPath(path) {
    return this.#entries.get(path) instanceof TFile ? this.#entries.get(path) : null;
  }

  getFolderByPath(path) {
    if (path !== "/" && !(this.#entries.get(path) instanceof TFolder)) return null;
    return { path, children: [...this.#entries.values()].filter((entry) => (parentOf(entry.path) || "/") === path) };
  }

  getAllFolders() {
    return [...this.#entries.values()].filter((entry) => entry instanceof TFolder);
  }

  getFiles() {
    return [...this.#entries.values()].filter((entry) => entry instanceof TFile);
  }

  getMarkdownFiles() {
    return [...this.#entries.values()].filter((entry) => entry.extension === "md");
  }

  read(file) {
    return this.#disk.read(file.path);
  }

  readBinary(file) {
    return this.adapter.readBinary(file.path);
  }

  async create(path, text) {
    if (this.#disk.files.has(path)) throw new Error("File already exists.");
    if (parentOf(path) && !this.#entries.has(parentOf(path)))
      throw new Error(`ENOENT: no such directory for '${path}'`);
    await this.#disk.write(path, text);
    const file = this.getFileByPath(path) ?? new TFile(path, this.#disk);
    this.#entries.set(path, file);
    this.trigger("create", file);
    return file;
  }

  async createFolder(path) {
    if (this.#entries.has(path)) throw new Error("Folder already exists.");
    this.#addFolders(path);
    this.trigger("create", this.#entries.get(path));
  }

  async modify(file, text) {
    await this.process(file, () => text);
  }

  async process(file, change) {
    const text = await this.#disk.change(file.path, change);
    this.trigger("modify", file);
    return text;
  }

  async delete(file) {
    this.#disk.files.delete(file.path);
    this.#entries.delete(file.path);
    this.trigger("delete", file);
  }

  /** A folder's event is followed by one for everything in it. */
  async rename({ path: from }, to) {
    const moves = [...this.#entries].filter(([path]) => `${path}/`.startsWith(`${from}/`));
    for (const [oldPath, entry] of moves) {
      entry.path = to + oldPath.slice(from.length);
      this.#entries.delete(oldPath);
      this.#entries.set(entry.path, entry);
      if (entry instanceof TFolder) continue;
      this.#disk.files.set(entry.path, this.#disk.files.get(oldPath));
      this.#disk.files.delete(oldPath);
    }
    for (const [oldPath, entry] of moves) this.trigger("rename", entry, oldPath);
  }

  #addFolders(path) {
    if (!path || this.#entries.has(path)) return;
    this.#addFolders(parentOf(path));
    this.#entries.set(path, new TFolder(path));
  }
}
