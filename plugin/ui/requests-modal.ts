import type { App } from "obsidian";
import type { Summary } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { UnfocusedModal } from "./focus";
import { button, withProgress } from "./notices";
import { occasion } from "./occasion";

/** Exactly what a run would send to the model. Showing it sends nothing. */
export class RequestsModal extends UnfocusedModal {
  static async show(app: App, core: Core): Promise<void> {
    if ((await core.settings()).modelUrl === "") throw new Error("No model is set up, so nothing is ever sent.");
    const unsent = { ...occasion(), showRequests: true };
    const runs = await withProgress(async (onProgress) => ({
      "Ghost-self": await core.run({ kind: "ghost", occasion: unsent, options: {} }, { onProgress }),
      "The bridge (its two notes are drawn anew each time)": await core.run({ kind: "bridge", occasion: unsent }),
    }));
    new RequestsModal(app, runs).open();
  }

  private constructor(
    app: App,
    private readonly runs: Record<string, Summary>,
  ) {
    super(app);
  }

  override onOpen(): void {
    this.setTitle("What would be sent");
    this.modalEl.addClass("revenant-dialog", "revenant-preview");
    this.contentEl.createEl("p", {
      cls: "revenant-muted",
      text: "Nothing has been sent. Your key, if you have set one, goes in a header.",
    });
    for (const [title, { model }] of Object.entries(this.runs)) {
      this.contentEl.createEl("h3", { text: title });
      if (!model) this.contentEl.createEl("p", { text: "Nothing: there is no new entry to write." });
      for (const { url, body } of model?.unsent ?? []) {
        this.contentEl.createDiv({ cls: "revenant-label revenant-address", text: `POST ${url}` });
        this.contentEl.createEl("pre", { cls: "revenant-request", text: readable(body ?? "") });
      }
    }
    button(this.modalEl.createDiv("modal-button-container"), "Close", () => this.close());
  }
}

/** Undoes JSON's escapes of line breaks, quotation marks and backslashes, as the server will. */
function readable(json: string): string {
  return json.replace(/\\[n"\\]/g, (escape) => (escape === "\\n" ? "\n" : escape.slice(1)));
}
