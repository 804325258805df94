import type { App } from "obsidian";
import type { Outcome, Summary } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { UnfocusedModal } from "./focus";
import { button } from "./notices";

const WORDING: Partial<Record<Outcome, { title: string; reason: string }>> = {
  "no-current-notes": {
    title: "Nothing recent to react to",
    reason: "Revenant found no recent note that it knows to be your own dated writing.",
  },
  "vault-too-young": {
    title: "No past to ask yet",
    reason: "None of the notes that Revenant knows to be your own is old enough to be quoted.",
  },
  "no-topic-overlap": {
    title: "Then and now share no topic",
    reason: "Past-you speaks up when an old note shares a tag or link with what you are writing now.",
  },
  "no-quote": {
    title: "Nothing to quote",
    reason: "Old and new notes share a topic, but there is no sentence on it that may be quoted now.",
  },
  "no-pair": {
    title: "No two notes to bridge",
    reason: "A bridge joins a technical note to a personal one. Revenant tells them apart by folder and tag.",
  },
};

interface NextSteps {
  retry: () => Promise<void>;
  inspect: () => Promise<void>;
  showHeld?: () => Promise<void>;
}

/** Says why nothing was written, and offers the change that would help. */
export class EmptyOutcomeModal extends UnfocusedModal {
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
    const wording = WORDING[outcome];
    this.setTitle(wording?.title ?? "Nothing was written");
    const hasChanged = report.quotesDropped > 0;
    const reason = hasChanged ? "A note changed or moved after its quote was chosen." : wording?.reason;
    for (const text of [reason ?? [], remarks].flat()) this.contentEl.createEl("p", { text });
    if (suggestions.length > 0) {
      const subject = suggestions.length === 1 ? "This" : "Any one of these";
      this.contentEl.createEl("p", { text: `${subject} would help. A click saves it and runs again.` });
    }

    const list = this.contentEl.createDiv("revenant-choices");
    suggestions.forEach(({ label, changes }, index) => {
      const choice = this.closingButton(list, label, () => this.core.changeSettings(changes).then(this.next.retry));
      if (index === 0) choice.setCta();
    });
    if (hasChanged) this.closingButton(list, "Try again", this.next.retry);
    if (this.next.showHeld && report.held > 0) this.closingButton(list, "Preview held topics", this.next.showHeld);
    this.closingButton(list, "See how Revenant reads your vault", this.next.inspect);
    this.contentEl.createEl("p", { cls: "revenant-report", text: message });
  }

  private closingButton(parent: HTMLElement, label: string, work: () => Promise<void>): ReturnType<typeof button> {
    return button(parent, label, () => {
      this.close();
      return work();
    });
  }
}
