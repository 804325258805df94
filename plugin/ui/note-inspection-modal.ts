import { type App, Modal } from "obsidian";
import type { NoteInspection } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { localToday } from "../core/dates";
import { reveal } from "../obsidian/open-notes";
import { applyWithUndo, button, withProgress } from "./notices";

/** How one note is read, and why. */
export class NoteInspectionModal extends Modal {
  static async show(app: App, core: Core, note: string): Promise<void> {
    const inspection = await withProgress((onProgress) =>
      core.run({ kind: "inspect-note", today: localToday(), note }, { onProgress }),
    );
    new NoteInspectionModal(app, core, inspection).open();
  }

  private constructor(
    app: App,
    private readonly core: Core,
    private readonly note: NoteInspection,
  ) {
    super(app);
  }

  override onOpen(): void {
    const { path, explanation, kind, date, tags, links, topics, quotable, excluded } = this.note;
    this.setTitle("How this note is read");
    this.modalEl.addClass("revenant-dialog");
    this.contentEl.createEl("p", { text: explanation.join(" ") });
    const facts = this.contentEl.createEl("dl", "revenant-facts");
    for (const [name, value] of Object.entries({
      Note: path,
      Kind: kind,
      Date: date,
      Tags: tags.map((tag) => `#${tag}`).join(", "),
      Links: links.join(", "),
      Topics: topics.join(", "),
    })) {
      facts.createEl("dt", { text: name });
      facts.createEl("dd", { text: value || "None" });
    }
    if (quotable.length > 0) {
      const details = this.contentEl.createEl("details", "revenant-group");
      details.createEl("summary", { text: `Sentences that could be quoted (${quotable.length})` });
      const list = details.createEl("ul");
      for (const text of quotable) list.createEl("li", { text });
    }
    const footer = this.modalEl.createDiv("modal-button-container");
    button(footer, "Open note", () => reveal(this.app, path).then(() => this.close()));
    if (excluded !== null) return;
    button(footer, "Mute note", () => {
      this.close();
      return applyWithUndo(
        this.core,
        { label: `Muted ${path}`, changes: [{ operation: "add", key: "mutedNotes", value: path }] },
        "It will not be used",
      );
    });
  }
}
