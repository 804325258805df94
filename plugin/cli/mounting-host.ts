import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { ListedFile } from "../../pkg/revenant.js";
import type { NoteFile } from "../core/host";
import { FolderHost } from "./folder-host";
import { pathWithin } from "./walk";

/** Where the core finds what is mounted. Obsidian allows no colon in a name, so this hides no folder of the vault. */
const MOUNT = "outside:";

/** A vault, and one file or folder from outside it that can be listed and read. Writes never reach it. */
export class MountingHost extends FolderHost {
  /** The path under which the core knows it. */
  readonly mounted: string;
  private readonly outside: FolderHost;
  private readonly folder: string;

  /** `path` is absolute. */
  constructor(vault: string, configName: string | undefined, path: string) {
    super(vault, configName);
    const isFolder = statSync(path).isDirectory();
    this.outside = new FolderHost(isFolder ? path : dirname(path));
    // Every folder keeps its name, so that one called Clippings stays excluded. The core refuses a leading dot.
    const names = this.outside.vault.split(sep).filter(Boolean);
    this.folder = [MOUNT, ...names.map((name) => name.replace(/^\./, "_"))].join("/");
    this.mounted = isFolder ? this.folder : `${this.folder}/${basename(path)}`;
  }

  override read(path: string): Promise<NoteFile | undefined> {
    return this.holds(path) ? this.outside.read(this.within(path)) : super.read(path);
  }

  override readPart(path: string, offset: number, length: number): Promise<Uint8Array | undefined> {
    return this.holds(path)
      ? this.outside.readPart(this.within(path), offset, length)
      : super.readPart(path, offset, length);
  }

  override async listFiles(folder: string): Promise<ListedFile[]> {
    if (!this.holds(folder)) return super.listFiles(folder);
    const root = realpathSync(this.vault);
    // Under a second name, a file of the vault would escape its folder's rules.
    const isOutside = ({ path }: ListedFile): boolean =>
      pathWithin(root, realpathSync(join(this.outside.vault, path))) === undefined;
    const files = await this.outside.listFiles(this.within(folder));
    return files.filter(isOutside).map(({ path, size }) => ({ path: `${this.folder}/${path}`, size }));
  }

  private holds(path: string): boolean {
    return `${path}/`.startsWith(`${this.mounted}/`);
  }

  private within(path: string): string {
    return path.slice(this.folder.length + 1);
  }
}
