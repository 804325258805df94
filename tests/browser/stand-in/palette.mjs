import { Modal } from "./modal.mjs";

/** Lists the commands that are available just now. */
export class CommandPalette extends Modal {
  onOpen() {
    for (const { name, checkCallback } of this.app.commands.filter((command) => command.checkCallback(true))) {
      const option = this.contentEl.createDiv({ cls: "menu-item", text: name, attr: { role: "option" } });
      // The editor keeps the focus, as it gets it back in the app.
      option.addEventListener("mousedown", (event) => event.preventDefault());
      option.addEventListener("click", () => {
        this.close();
        checkCallback(false);
      });
    }
  }
}
