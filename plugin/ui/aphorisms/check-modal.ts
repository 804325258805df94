import type { AphorismAnswer } from "../../../pkg/revenant.js";
import { button } from "../notices";
import type { Desk } from "./desk";
import { Dialog } from "./dialog";
import { muted } from "./parts";

const MOST_SHOWN = 200;

/** What is wrong with the collection. Each problem leads to its line. */
export class CheckModal extends Dialog {
  private onLeave?: () => void;

  static async show(desk: Desk, onLeave?: () => void): Promise<void> {
    const answer = await desk.run({ kind: "check", repair: false });
    const modal = new CheckModal(desk, "Check the collection");
    modal.onLeave = onLeave;
    modal.open();
    modal.draw(answer);
  }

  private draw({ message, problems, path, isStarter }: AphorismAnswer): void {
    this.contentEl.empty();
    this.footer.empty();
    this.contentEl.createDiv({ text: message });
    muted(this.contentEl, isStarter ? "This is the built-in starter collection." : path);
    const list = this.contentEl.createDiv("revenant-choices");
    for (const { line, message } of problems.slice(0, MOST_SHOWN)) {
      this.action(list, `Line ${line}: ${message}`, () => {
        this.close();
        this.onLeave?.();
        return this.desk.openNote("path", line);
      });
    }
    if (problems.length > MOST_SHOWN) muted(this.contentEl, `The first ${MOST_SHOWN} are shown.`);
    const repair = async (): Promise<void> => this.draw(await this.desk.run({ kind: "check", repair: true }));
    if (problems.some(({ isRepairable }) => isRepairable))
      this.action(this.footer, "Repair the index", repair).setCta();
    button(this.footer, "Close", () => this.close()).buttonEl.focus();
  }
}
