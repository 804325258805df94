import { type App, Modal } from "obsidian";
import type { Outcome, Summary } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { button } from "./notices";

const TITLES: Partial<Record<Outcome, string>> = {
  "no-current-notes": "Nothing recent to react to",
  "vault-too-young": "No past to ask yet",
  "no-topic-overlap": "Then and now share no topic",
  "no-quote": "Nothing to quote",
  "no-pair": "No two notes to bridge",
};

interface NextSteps {
  retry: () => Promise<void>;
  inspect: () => Promise<void>;
  showHeld?: () => Promise<void>;
}

/** Says why nothing was written, and offers the change that would help. */
export class EmptyOutcomeModal extends Modal {
  constructor(
    app: App,
    private readonly core: Core,
    private readonly summary: Summary,
    private readonly next: NextSteps,
  ) {
    super(app);
  }

  override onOpen(): void {
    const { outcome, message, remarks, suggestions, report } = this.summary;
    this.setTitle(TITLES[outcome] ?? "Nothing was written");
    for (const text of [message, ...remarks]) this.contentEl.createEl("p", { cls: "revenant-report", text });
    if (suggestions.length > 0)
      this.contentEl.createEl("p", { text: "This would help. Revenant saves it in its settings and runs again:" });

    const list = this.contentEl.createDiv("revenant-choices");
    suggestions.forEach(({ label, changes }, index) => {
      const choice = this.closingButton(list, label, () => this.core.changeSettings(changes).then(this.next.retry));
      if (index === 0) choice.setCta();
    });
    if (this.next.showHeld && report.held > 0) this.closingButton(list, "Preview held topics", this.next.showHeld);
    this.closingButton(list, "See how Revenant reads your vault", this.next.inspect);
  }

  private closingButton(parent: HTMLElement, label: string, work: () => Promise<void>): ReturnType<typeof button> {
    return button(parent, label, () => {
      this.close();
      return work();
    });
  }
}
