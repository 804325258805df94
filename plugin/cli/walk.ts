import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import type { Listed } from "../core/host";
import { causeOf, codeOf } from "./system-error";

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The folders and the wanted files under a vault, or at or under one path in it, without hidden ones. */
export function walk(
  vault: string,
  isWanted: (name: string) => boolean,
  within = "",
): { listed: Listed[]; folders: string[] } {
  const listed: Listed[] = [];
  const folders: string[] = [];
  const covered = [realpathSync(vault)];
  const isWithin = (path: string, folder: string): boolean => `${path}${sep}`.startsWith(`${folder}${sep}`);

  /** As in Obsidian, a link is followed only to what is not yet in the vault: a second name could dodge a folder's rules. */
  function mayFollow(path: string): boolean {
    const target = realpathSync(join(vault, path));
    if (isWithin(realpathSync(join(vault, path, "..")), target) || covered.some((folder) => isWithin(folder, target))) {
      listed.push({ path, fault: "a loop of symbolic links" });
      return false;
    }
    if (covered.some((folder) => isWithin(target, folder))) return false;
    covered.push(target);
    return true;
  }

  function visit(folder: string): void {
    if (folder) folders.push(folder);
    const entries = readdirSync(join(vault, folder), { withFileTypes: true }).sort((one, other) =>
      one.name < other.name ? -1 : 1,
    );
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (within && !`${path}/`.startsWith(`${within}/`) && !within.startsWith(`${path}/`)) continue;
      const isListed = isWanted(entry.name);
      try {
        if (entry.isSymbolicLink() ? !mayFollow(path) : !isListed && !entry.isDirectory()) continue;
        const stats = statSync(join(vault, path));
        if (stats.isDirectory()) visit(path);
        else if (stats.isFile() && isListed) listed.push({ path, size: stats.size });
      } catch (error) {
        if (isListed || codeOf(error) !== "ENOENT") listed.push({ path, fault: causeOf(error) });
      }
    }
  }

  visit("");
  return { listed, folders };
}

/** The path from `folder`, with forward slashes, unless it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep);
  return parts[0] === ".." || isAbsolute(parts.join(sep)) ? undefined : parts.join("/");
}
