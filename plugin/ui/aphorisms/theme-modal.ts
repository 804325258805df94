import type { Desk } from "./desk";
import { Dialog } from "./dialog";
import { textField } from "./parts";
import { PickModal } from "./pick-modal";

export class ThemeModal extends Dialog {
  constructor(desk: Desk) {
    super(desk, "Find an aphorism by theme");
  }

  override onOpen(): void {
    const theme = textField(this.contentEl, "Theme", "A word or a sentence, such as patience");
    const edition = textField(this.contentEl, "Edition", "Optional: the title to record the run under");
    const usage = textField(this.contentEl, "Use", "Optional: where the quote will stand");
    const find = async (): Promise<void> => {
      if (!theme.value.trim()) return this.say("Type a theme first.", true);
      const answer = await PickModal.run(this.desk, { theme: theme.value, edition: edition.value, usage: usage.value });
      if (answer.outcome === "nothing-fits") return this.say(answer.message);
      this.close();
      PickModal.showFound(this.desk, answer, usage.value);
    };
    for (const input of [theme, edition, usage]) this.onEnter(input, find);
    this.action(this.footer, "Find", find).setCta();
    theme.focus();
  }
}
