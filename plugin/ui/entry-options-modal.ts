import type { App } from "obsidian";
import type { Reactions, Suggestion } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import type { CaptureOffer } from "./capture/save";
import { UnfocusedModal } from "./focus";
import { applyWithUndo, button } from "./notices";

const EFFECTS: Record<string, string> = {
  notMyWords: "This paragraph will never be quoted as yours",
  dullQuotes: "This quote will not return, and its topic will return less",
  dullTopics: "This topic will return less",
  settledTopics: "This topic will not return",
};

/** Feedback on an entry, and ways to mute what it came from. */
export class EntryOptionsModal extends UnfocusedModal {
  constructor(
    app: App,
    private readonly core: Core,
    private readonly reactions: Reactions,
    private readonly capture?: CaptureOffer,
  ) {
    super(app);
  }

  override onOpen(): void {
    const { title, feedback, mutes } = this.reactions;
    this.setTitle(`What comes back: ${title}`);
    if (this.capture) {
      const { label, accept } = this.capture;
      button(this.contentEl.createDiv("revenant-choices"), label, () => {
        this.close();
        return accept();
      });
    }
    const ratings = this.contentEl.createDiv("revenant-ratings");
    for (const suggestion of feedback) {
      const effect = EFFECTS[suggestion.changes[0]?.key ?? ""] ?? "Saved";
      this.offer(ratings, suggestion, effect);
      ratings.createDiv({ cls: "revenant-muted", text: `${effect}.` });
    }
    if (mutes.length === 0) return;
    this.contentEl.createEl("p", { text: "Muted notes are never used. You can unmute them in the settings." });
    const list = this.contentEl.createDiv("revenant-choices");
    for (const mute of mutes) this.offer(list, mute, "Done");
  }

  private offer(parent: HTMLElement, suggestion: Suggestion, effect: string): void {
    button(parent, suggestion.label, () => {
      this.close();
      return applyWithUndo(this.core, suggestion, effect);
    });
  }
}
