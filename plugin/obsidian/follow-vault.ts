import { Notice, type Plugin } from "obsidian";
import type { Core } from "../core/core";
import { messageOf } from "../core/message-of";

/** A change only marks its note. Reading waits for the next run, which also notices deletions. */
export function followVault(plugin: Plugin, core: Core): void {
  const { vault } = plugin.app;
  plugin.registerEvent(vault.on("create", ({ path }) => core.markChanged(path)));
  plugin.registerEvent(vault.on("modify", ({ path }) => core.markChanged(path)));

  // A folder raises an event for everything in it, and one warning is enough.
  let hasWarned = false;
  plugin.registerEvent(
    vault.on("rename", ({ path }, oldPath) => {
      core.followRename(oldPath, path).then(
        () => (hasWarned = false),
        (error: unknown) => {
          if (!hasWarned) new Notice(`Revenant could not follow the rename of ${oldPath}. ${messageOf(error)}`, 0);
          hasWarned = true;
        },
      );
    }),
  );
}
