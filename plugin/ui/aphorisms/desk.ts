import { type App, Notice } from "obsidian";
import type { AphorismAction, AphorismAnswer } from "../../../pkg/revenant.js";
import type { Core, RunOptions } from "../../core/core";
import { Queue } from "../../core/queue";
import { reveal } from "../../obsidian/open-notes";
import { occasion } from "../occasion";
import { LINGER_MS, withProgress } from "../notices";

/** What every aphorism dialog works through. */
export class Desk {
  /** Two finds at once would offer the same quotes. */
  private readonly runs = new Queue();
  /** What was typed into entry forms that were dismissed, by the quote that each began with. */
  readonly unsavedForms = new Map<string, { value: string; checked: boolean }[]>();

  constructor(
    readonly app: App,
    readonly core: Core,
  ) {}

  run(action: AphorismAction, options: RunOptions = {}): Promise<AphorismAnswer> {
    return this.runs.add(() =>
      withProgress((onProgress) =>
        this.core.run({ kind: "aphorisms", occasion: occasion(), action }, { onProgress, ...options }),
      ),
    );
  }

  /** The categories, thinkers and pending runs, which come with every answer. */
  overview(): Promise<AphorismAnswer> {
    return this.run({ kind: "path", create: false });
  }

  async openNote(which: "path" | "preferencesPath", line?: number): Promise<void> {
    const answer = await this.run({ kind: "path", create: true });
    await reveal(this.app, answer[which], line && line - 1);
  }

  /** Says what a write did, and what the check after it found. */
  announce({ message, quotes, remarks, problems }: AphorismAnswer): void {
    const marked = quotes.filter(({ marks }) => marks.length > 0);
    const lines = [
      message,
      ...new Set(marked.map(({ author, marks }) => `${author || "Unknown"}: ${marks.join(", ")}.`)),
      ...remarks,
      ...problems.slice(0, 1).map(({ line, message }) => `Problem 1 of ${problems.length}, line ${line}: ${message}`),
    ];
    new Notice(lines.join("\n"), lines.length > 1 ? LINGER_MS : undefined);
  }
}
