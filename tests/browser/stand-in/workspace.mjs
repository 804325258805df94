import { Events } from "./events.mjs";
import { DeferredView, MarkdownView } from "./views.mjs";

class WorkspaceLeaf {
  constructor(app, split) {
    this.app = app;
    this.split = split;
    this.tab = split.firstChild.createDiv({ cls: "workspace-tab", attr: { role: "tab" } });
    this.tab.addEventListener("click", () => app.workspace.revealLeaf(this));
    this.element = split.createDiv("workspace-leaf");
    this.element.hidden = true;
    this.element.addEventListener("mousedown", () => app.workspace.setActiveLeaf(this));
    this.element.addEventListener("keydown", (event) => this.#swallowHotkey(event), true);
  }

  /** The app has a hotkey on Mod+Enter, which a view never sees unless its scope claims it. */
  #swallowHotkey(event) {
    if (event.key !== "Enter" || !event.ctrlKey || this.view.scope?.claims("Mod+Enter")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  getViewState() {
    return { type: this.view.getViewType(), state: { file: this.view.file?.path ?? this.view.path } };
  }

  async setViewState({ type, active }) {
    await this.show(this.app.viewFactories.get(type)(this));
    if (active) this.app.workspace.setActiveLeaf(this);
  }

  async openFile(file, { eState, state } = {}) {
    if (this.view?.file !== file) await this.show(new MarkdownView(this, file));
    if (state?.mode) this.view.setMode(state.mode);
    this.app.workspace.setActiveLeaf(this);
    const { editor } = this.view;
    editor.focus();
    if (eState?.line === undefined) return;
    editor.setCursor({ line: eState.line, ch: 0 });
    editor.scrollIntoView({ from: editor.getCursor() });
  }

  async detach() {
    this.tab.remove();
    this.element.remove();
    await this.#closeView();
  }

  async #closeView() {
    await this.view?.save?.();
    this.view?.unload();
    await this.view?.onClose();
  }

  async show(view) {
    await this.#closeView();
    await view.onOpen();
    this.view = view;
    this.element.replaceChildren(view.containerEl);
    this.tab.setText(view.getDisplayText());
  }
}

export class Workspace extends Events {
  #app;
  #leaves = [];
  #active;
  #activeFile = null;
  #waitingForLayout = [];

  constructor(app, parent) {
    super();
    this.#app = app;
    [this.main, this.right] = ["mod-root", "mod-right"].map((side) => parent.createDiv(`workspace-split ${side}`));
    for (const split of [this.main, this.right]) split.createDiv("workspace-tabs");
    this.right.hidden = true;
  }

  onLayoutReady(callback) {
    if (this.#waitingForLayout) this.#waitingForLayout.push(callback);
    else callback();
  }

  finishLayout() {
    const waiting = this.#waitingForLayout;
    this.#waitingForLayout = undefined;
    for (const callback of waiting) callback();
  }

  restoreBackgroundTab(path) {
    const leaf = this.getLeaf("tab");
    return leaf.show(new DeferredView(leaf, path));
  }

  getLeaf(isNew) {
    const inFront = this.#leaves.find(({ view, element }) => view instanceof MarkdownView && !element.hidden);
    return (!isNew && inFront) || this.#addLeaf(this.main);
  }

  /** Takes only a whole path, and scrolls to a heading. The app would create a note that is missing. */
  async openLinkText(linktext, _sourcePath, isNew) {
    const [path, heading] = linktext.split("#");
    const file = this.#app.vault.getFileByPath(path) ?? (await this.#app.vault.create(path, ""));
    const lines = (await this.#app.vault.read(file)).split("\n");
    const line = lines.findIndex((text) => heading && /^#+ (.*)/.exec(text)?.[1] === heading);
    await this.getLeaf(isNew).openFile(file, line < 0 ? {} : { eState: { line } });
  }

  getRightLeaf() {
    return this.#addLeaf(this.right);
  }

  getLeavesOfType(type) {
    return this.#leaves.filter(({ view, element }) => element.isConnected && view?.getViewType() === type);
  }

  getActiveViewOfType(type) {
    return this.#active?.view instanceof type ? this.#active.view : null;
  }

  getActiveFile() {
    return this.#activeFile;
  }

  setActiveLeaf(leaf) {
    this.#active = leaf;
    this.#bringToFront(leaf);
    const file = leaf.view?.file;
    if (!file || file === this.#activeFile) return;
    this.#activeFile = file;
    this.trigger("file-open", file);
  }

  async revealLeaf(leaf) {
    leaf.split.hidden = false;
    if (leaf.split === this.main) this.setActiveLeaf(leaf);
    else this.#bringToFront(leaf);
  }

  #bringToFront(leaf) {
    const wasHidden = leaf.element.hidden;
    for (const other of this.#leaves.filter(({ split }) => split === leaf.split)) {
      other.element.hidden = other !== leaf;
      other.tab.setAttribute("aria-selected", other === leaf);
    }
    if (wasHidden) leaf.view?.onResize();
  }

  #addLeaf(split) {
    this.#leaves.push(new WorkspaceLeaf(this.#app, split));
    return this.#leaves.at(-1);
  }
}
