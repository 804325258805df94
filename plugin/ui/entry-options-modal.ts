import type { App, EventRef } from "obsidian";
import type { Reactions, Suggestion } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import type { CaptureOffer } from "./capture/save";
import { UnfocusedModal } from "./focus";
import { applyWithUndo, button } from "./notices";
import { drawRatings } from "./ratings";

/** Feedback on an entry, and ways to mute what it came from. */
export class EntryOptionsModal extends UnfocusedModal {
  private following?: EventRef;

  constructor(
    app: App,
    private readonly core: Core,
    private readonly reactions: Reactions,
    private readonly capture?: CaptureOffer,
  ) {
    super(app);
  }

  override onOpen(): void {
    const { title, quotes, feedback, mutes } = this.reactions;
    this.following = this.app.vault.on("rename", ({ path }, oldPath) => this.followRename(oldPath, path));
    this.setTitle(`What comes back: ${title}`);
    for (const text of quotes) this.contentEl.createEl("p", { cls: "revenant-side", text, attr: { dir: "auto" } });
    if (this.capture) {
      const { label, accept } = this.capture;
      button(this.contentEl.createDiv("revenant-choices"), label, () => {
        this.close();
        return accept();
      });
    }
    drawRatings(this.contentEl, feedback, (suggestion, effect) => this.apply(suggestion, effect));
    if (mutes.length === 0) return;
    this.contentEl.createEl("p", { text: "Muted notes are never used. You can unmute them in the settings." });
    const list = this.contentEl.createDiv("revenant-choices");
    for (const mute of mutes) button(list, mute.label, () => this.apply(mute, "Done"));
  }

  override onClose(): void {
    if (this.following) this.app.vault.offref(this.following);
  }

  /** Sync may rename a note or its folder while the dialog is open, and muting the old path would mute nothing. */
  private followRename(from: string, to: string): void {
    for (const change of this.reactions.mutes.flatMap(({ changes }) => changes)) {
      if (change.key === "mutedNotes" && change.value === from) change.value = to;
      if (change.key === "mutedFolders" && change.value === `/${from}`) change.value = `/${to}`;
    }
  }

  private apply(suggestion: Suggestion, effect: string): Promise<void> {
    this.close();
    return applyWithUndo(this.core, suggestion, effect);
  }
}
