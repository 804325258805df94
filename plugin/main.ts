import { Plugin } from "obsidian";
import { Core } from "./core/core";
import { followVault } from "./obsidian/follow-vault";
import { ObsidianHost } from "./obsidian/obsidian-host";
import { Actions, placeOfCursor } from "./ui/actions";
import { registerAphorisms } from "./ui/aphorisms/register";
import { registerAssistant } from "./ui/assistant/register";
import { registerCapture } from "./ui/capture/register";
import { Commands } from "./ui/commands";
import { registerDrift } from "./ui/drift/register";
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
  override async onload(): Promise<void> {
    const { app, core } = this;
    // Parsing this file takes most of what one task may on a slow phone.
    await core.host.pause();
    const actions = new Actions(app, core);
    const askAbout = (note: string): Promise<void> => actions.summon({ note });
    const commands = new Commands(this, core);
    const { always, openNote, openView } = commands;

    commands.add("summon-ghost-self", "Summon ghost-self", always, () => actions.summon());
    commands.add("write-bridge", "Write today's bridge", always, () => actions.bridge());
    commands.add("preview-ghost-self", "Preview ghost-self", always, () => actions.summon({ preview: true }));
    commands.add("more-ghost-self", "More from ghost-self", always, () => actions.summon({ more: true }));
    commands.add("ask-past-you", "Ask past-you about this note", openNote, askAbout);
    commands.add("reply-to-past-you", "Reply to past-you", openView, (view) => actions.reply(placeOfCursor(view)));
    commands.add("entry-options", "Mute or rate this entry", openView, (view) =>
      actions.showOptions(placeOfCursor(view)),
    );
    commands.add(
      "undo-last-write",
      "Undo the last write",
      () => actions.canUndo || undefined,
      () => actions.undo(),
    );
    commands.add("open-past-you", "Open the past-you pane", always, () => PastYouView.show(app));
    commands.add("inspect-vault", "Show how your vault is read", always, () => InspectionView.show(app));
    commands.add("inspect-note", "Show how this note is read", openNote, (note) =>
      NoteInspectionModal.show(app, core, note),
    );

    commands.add("show-requests", "Show what would be sent", always, () => RequestsModal.show(app, core));
    registerCapture(this, core, commands);
    registerAphorisms(this, core, commands);
    registerDrift(this, core, commands);
    registerAssistant(this, core, commands);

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
}
