/** Obsidian's editor interface over a textarea. */
export class Editor {
  #area;

  constructor(area) {
    this.#area = area;
  }

  getValue() {
    return this.#area.value;
  }

  getLine(line) {
    const text = this.getValue().split("\n")[line];
    if (text === undefined) throw new RangeError(`Invalid line number ${line}`);
    return text;
  }

  posToOffset({ line, ch }) {
    const above = this.getValue().split("\n").slice(0, line);
    return above.reduce((offset, text) => offset + text.length + 1, ch);
  }

  offsetToPos(offset) {
    const lines = this.getValue().slice(0, offset).split("\n");
    return { line: lines.length - 1, ch: lines.at(-1).length };
  }

  getCursor() {
    return this.offsetToPos(this.#area.selectionEnd);
  }

  getSelection() {
    return this.getValue().slice(this.#area.selectionStart, this.#area.selectionEnd);
  }

  setCursor(position) {
    this.setSelections([{ anchor: position, head: position }]);
  }

  listSelections() {
    return [{ anchor: this.offsetToPos(this.#area.selectionStart), head: this.getCursor() }];
  }

  setSelections([{ anchor, head }]) {
    this.#area.setSelectionRange(this.posToOffset(anchor), this.posToOffset(head));
  }

  /** A cursor at the place of an insertion ends up behind it. */
  replaceRange(text, from, to) {
    const [start, end] = [from, to].map((position) => this.posToOffset(position));
    this.#area.setRangeText(text, start, end, this.#area.selectionStart === start ? "end" : "preserve");
  }

  lineCount() {
    return this.getValue().split("\n").length;
  }

  scrollIntoView({ from }) {
    this.#area.dataset.shownLine = this.getLine(from.line);
    this.#area.scrollTop = (from.line - 3) * parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  focus() {
    this.#area.focus();
  }
}
