import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";

const RELEASE_FILES = ["main.js", "manifest.json", "styles.css"];

export interface Installation {
  folder: string;
  files: string[];
}

/** Copies the plugin, which ships beside this program. Settings stay, and enabling it is left to the user. */
export function install(configFolder: string, dryRun: boolean): Installation {
  const folder = join(configFolder, "plugins", "revenant");
  if (!dryRun) {
    mkdirSync(folder, { recursive: true });
    for (const file of RELEASE_FILES) copyFileSync(join(__dirname, file), join(folder, file));
  }
  return { folder, files: RELEASE_FILES };
}
