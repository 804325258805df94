import { Editor } from "./editor.mjs";
import { Component } from "./events.mjs";
import { Menu } from "./menu.mjs";
import { Notice } from "./notice.mjs";

export class ItemView extends Component {
  constructor(leaf) {
    super();
    this.leaf = leaf;
    this.app = leaf.app;
    this.containerEl = createDiv("workspace-leaf-content");
    this.contentEl = this.containerEl.createDiv("view-content");
  }

  async onOpen() {}

  async onClose() {}

  onResize() {}
}

/** It never saves on a timer, so that typed text stays unsaved for as long as a test needs. */
export class MarkdownView extends ItemView {
  #area = this.contentEl.createEl("textarea", { cls: "editor", attr: { "aria-label": "Editor", spellcheck: false } });
  #saved;
  editor = new Editor(this.#area);

  constructor(leaf, file) {
    super(leaf);
    this.file = file;
  }

  getViewType() {
    return "markdown";
  }

  getDisplayText() {
    return this.file.basename;
  }

  getMode() {
    return this.#area.readOnly ? "preview" : "source";
  }

  setMode(mode) {
    this.#area.readOnly = mode === "preview";
  }

  async onOpen() {
    this.#show(await this.app.vault.read(this.file));
    this.registerEvent(this.app.vault.on("modify", (file) => file === this.file && this.#followDisk()));
    this.#area.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const menu = new Menu().addItem((item) => item.setTitle("Select all").onClick(() => this.#area.select()));
      this.app.workspace.trigger("editor-menu", menu, this.editor, this);
      menu.showAtMouseEvent(event);
    });
  }

  async save() {
    const text = this.#area.value;
    if (text === this.#saved) return;
    await this.app.vault.process(this.file, () => (this.#saved = text));
  }

  #show(text) {
    this.#area.value = text;
    this.#saved = this.#area.value;
    this.#area.setSelectionRange(0, 0);
  }

  /** The worst that is reported of the app: unsaved text wins over what was written behind its back. */
  #followDisk() {
    const text = this.app.disk.files.get(this.file.path);
    if (text === this.#saved) return;
    if (this.#area.value === this.#saved) this.#show(text);
    else new Notice(`${this.file.path} has been modified externally.`);
  }
}

/** What a background tab holds until it is first shown. */
export class DeferredView extends ItemView {
  constructor(leaf, path) {
    super(leaf);
    this.path = path;
  }

  getViewType() {
    return "markdown";
  }

  getDisplayText() {
    return this.app.vault.getFileByPath(this.path).basename;
  }
}
