import { type App, type MarkdownView, Notice, type TFile } from "obsidian";
import type { Command, Edit, GhostOptions, Reactions, Summary } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { Queue } from "../core/queue";
import { reveal, revealEntry, watchTyping } from "../obsidian/open-notes";
import { offerCapture } from "./capture/save";
import { EmptyOutcomeModal } from "./empty-outcome-modal";
import { EntryOptionsModal } from "./entry-options-modal";
import { InspectionView } from "./inspection-view";
import { withModelProgress } from "./model-progress";
import { withProgress } from "./notices";
import { occasion } from "./occasion";
import { PreviewModal } from "./preview-modal";
import { showResult } from "./result-notice";

type Writing = Extract<Command, { kind: "ghost" | "bridge" }>;

/** A text that holds an entry, the line of that entry, and the note that it is in. */
export interface EntryPlace {
  path: string;
  text: string;
  line: number;
}

export function placeOfCursor(view: MarkdownView): EntryPlace {
  return { path: view.file?.path ?? "", text: view.editor.getValue(), line: view.editor.getCursor().line };
}

/** With the file and not its path, which a rename would outdate. */
interface Write {
  file: TFile;
  undo: Edit;
}

/** What commands, buttons and menus do. */
export class Actions {
  private writes: Write[] = [];
  /** A second run would add to a new note that Templater has yet to rewrite, and lose its entry. */
  private readonly runs = new Queue();

  constructor(
    private readonly app: App,
    private readonly core: Core,
  ) {}

  async summon(options: GhostOptions = {}): Promise<void> {
    const preview = options.preview ?? (await this.core.settings()).preview;
    await this.write({ kind: "ghost", occasion: occasion(), options: { ...options, preview } });
  }

  bridge(): Promise<void> {
    return this.write({ kind: "bridge", occasion: occasion() });
  }

  get canUndo(): boolean {
    return this.writes.length > 0;
  }

  async undo(write = this.writes[this.writes.length - 1]): Promise<void> {
    if (!write) return;
    await this.core.edit(write.file.path, write.undo);
    this.writes = this.writes.filter((other) => other !== write);
    new Notice("Removed from today's note.");
  }

  async reply(place: EntryPlace): Promise<void> {
    const { reply } = await this.reactionsAt(place);
    const view = await reveal(this.app, place.path, place.line, "source");
    const { line } = await this.core.edit(place.path, reply);
    if (!view) return;
    const cursor = { line, ch: view.editor.getLine(line).length };
    view.editor.setCursor(cursor);
    view.editor.scrollIntoView({ from: cursor, to: cursor }, true);
    view.editor.focus();
  }

  async showOptions(place: EntryPlace): Promise<void> {
    const offer = await offerCapture(this.app, this.core, place.text, place.line);
    new EntryOptionsModal(this.app, this.core, await this.reactionsAt(place), offer).open();
  }

  private async reactionsAt({ text, line }: EntryPlace): Promise<Reactions> {
    const reactions = await this.core.reactionsAt(text, line);
    if (!reactions) throw new Error("This note has no entry from past-you.");
    return reactions;
  }

  private run(command: Writing): Promise<Summary> {
    return withProgress((onProgress, hideProgress) =>
      withModelProgress(({ cancel, onRequest }) =>
        this.core.run(command, {
          cancel,
          onProgress,
          onRequest: (count) => {
            hideProgress();
            onRequest?.(count);
          },
          choose: (choices) => {
            hideProgress();
            return new PreviewModal(this.app, this.core, choices).choose();
          },
        }),
      ),
    );
  }

  private async write(command: Writing): Promise<void> {
    const hasTyped = watchTyping(this.app);
    const summary = await this.runs.add(() => this.run(command));
    if (summary.outcome === "cancelled") return;
    const ghost = command.kind === "ghost" ? command.options : undefined;
    const showHeld = ghost && ((): Promise<void> => this.summon({ ...ghost, held: true }));
    if (summary.outcome !== "written" && summary.outcome !== "duplicate") {
      const inspect = (): Promise<void> => InspectionView.show(this.app);
      new EmptyOutcomeModal(this.app, this.core, summary, {
        retry: () => this.write(command),
        inspect,
        showHeld,
      }).open();
      return;
    }

    const file = this.app.vault.getFileByPath(summary.dailyNote);
    const write = file && summary.undo ? { file, undo: summary.undo } : undefined;
    // An earlier day's entries are no longer a slip to take back.
    if (write) this.writes = [...this.writes.filter((earlier) => earlier.file === file), write];
    const bridge = ghost ? undefined : summary.entries[0];
    showResult(summary, {
      capture: bridge && (await offerCapture(this.app, this.core, bridge.markdown, 0)),
      reply: (place) => this.reply(place),
      showOptions: (place) => this.showOptions(place),
      undo: write && (() => this.undo(write)),
      more: ghost && (() => this.summon({ ...ghost, more: true, held: false })),
      showHeld,
    });
    const first = { path: summary.dailyNote, line: summary.line ?? undefined, markdown: summary.entries[0]?.markdown };
    await revealEntry(this.app, first, hasTyped());
  }
}
