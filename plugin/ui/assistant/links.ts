import { type App, Keymap } from "obsidian";
import { attempt } from "../notices";

/** It has no address, so that nothing but `open` can follow it. */
export function link(parent: HTMLElement, text: string, open: (event: MouseEvent | KeyboardEvent) => unknown): void {
  const anchor = parent.createEl("a", { cls: "revenant-note-link", text, attr: { role: "link", tabindex: 0 } });
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    attempt(async () => await open(event));
  };
  anchor.addEventListener("click", follow);
  anchor.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
}

/** `subpath` names a heading or a block, with its `#`. */
export function noteLink(app: App, parent: HTMLElement, text: string, path: string, subpath = ""): void {
  link(parent, text, (event) => {
    // Obsidian would create the note.
    if (!app.vault.getFileByPath(path)) throw new Error(`${path} is no longer there.`);
    return app.workspace.openLinkText(path + subpath, "", Keymap.isModEvent(event));
  });
}
