import { MarkdownView, Plugin } from "obsidian";
import { Core } from "./core/core";
import { followVault } from "./obsidian/follow-vault";
import { ObsidianHost } from "./obsidian/obsidian-host";
import { Actions, placeOfCursor } from "./ui/actions";
import { registerEntryMenu } from "./ui/entry-menu";
import { InspectionView } from "./ui/inspection-view";
import { NoteInspectionModal } from "./ui/note-inspection-modal";
import { attempt } from "./ui/notices";
import { PastYouView } from "./ui/past-you-view";
import { RequestsModal } from "./ui/requests-modal";
import { SettingsTab } from "./ui/settings-tab";

export default class Revenant extends Plugin {
  private readonly core = new Core(new ObsidianHost(this));

  /** Only registers. The wasm and the notes are loaded on first use. */
  override onload(): void {
    const { app, core } = this;
    const actions = new Actions(app, core);
    const askAbout = (note: string): Promise<void> => actions.summon({ note });
    const always = (): true => true;
    // Not the active view's file: a side pane may have the focus.
    const openNote = (): string | undefined => {
      const file = app.workspace.getActiveFile();
      return file?.extension === "md" ? file.path : undefined;
    };
    const openView = (): MarkdownView | undefined => app.workspace.getActiveViewOfType(MarkdownView) ?? undefined;

    this.command("summon-ghost-self", "Summon ghost-self", always, () => actions.summon());
    this.command("write-bridge", "Write today's bridge", always, () => actions.bridge());
    this.command("preview-ghost-self", "Preview ghost-self", always, () => actions.summon({ preview: true }));
    this.command("more-ghost-self", "More from ghost-self", always, () => actions.summon({ more: true }));
    this.command("ask-past-you", "Ask past-you about this note", openNote, askAbout);
    this.command("reply-to-past-you", "Reply to past-you", openView, (view) => actions.reply(placeOfCursor(view)));
    this.command("entry-options", "Mute or rate this entry", openView, (view) =>
      actions.showOptions(placeOfCursor(view)),
    );
    this.command(
      "undo-last-write",
      "Undo the last write",
      () => actions.canUndo || undefined,
      () => actions.undo(),
    );
    this.command("open-past-you", "Open the past-you pane", always, () => PastYouView.show(app));
    this.command("inspect-vault", "Show how your vault is read", always, () => InspectionView.show(app));
    this.command("inspect-note", "Show how this note is read", openNote, (note) =>
      NoteInspectionModal.show(app, core, note),
    );

    this.command("show-requests", "Show what would be sent", always, () => RequestsModal.show(app, core));

    this.addRibbonIcon("waypoints", "Write today's bridge", () => attempt(() => actions.bridge()));
    this.registerView(PastYouView.type, (leaf) => new PastYouView(leaf, core, askAbout));
    this.registerView(InspectionView.type, (leaf) => new InspectionView(leaf, core));
    this.addSettingTab(new SettingsTab(app, this, core));
    registerEntryMenu(this, actions);
    app.workspace.onLayoutReady(() => followVault(this, core));
  }

  override onExternalSettingsChange(): void {
    this.core.markSettingsChanged();
  }

  /** A command that is offered whenever `subject` gives something to act on. */
  private command<T>(
    id: string,
    name: string,
    subject: () => T | undefined,
    work: (subject: T) => Promise<void>,
  ): void {
    const checkCallback = (checking: boolean): boolean => {
      const present = subject();
      if (present !== undefined && !checking) attempt(() => work(present));
      return present !== undefined;
    };
    this.addCommand({ id, name, checkCallback });
  }
}
