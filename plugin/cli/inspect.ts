import type { Command } from "commander";
import { noteText, vaultText, withFlags } from "./print";
import { settingOptions } from "./setting-flags";
import { type Options, insideVault, occasionOf, open, print, subcommand } from "./subcommand";

export function addInspect(program: Command): void {
  const usage = {
    syntax: "inspect <vault> [path]",
    description: "show how the vault, or one note, is read, and why",
    example: "inspect ~/Notes Journal/2025-01-14.md",
  };
  subcommand(program, usage, settingOptions("all")).action(runInspect);
}

async function runInspect(vault: string, path: string | undefined, options: Options): Promise<void> {
  const core = await open(vault, options);
  const { today } = occasionOf(options);
  if (path === undefined) {
    const inspection = withFlags(await core.run({ kind: "inspect-vault", today }), await core.settings());
    print(options, inspection, vaultText(inspection));
  } else {
    const inspection = await core.run({ kind: "inspect-note", today, note: insideVault(vault, path) });
    print(options, inspection, noteText(inspection));
  }
}
