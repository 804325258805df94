import type { Completion } from "../../../pkg/revenant.js";

export interface Completer {
  /** What is being typed at the end of `text`, if it is something to complete. */
  mentionAtEnd: (text: string) => Promise<string | undefined>;
  complete: (typed: string) => Promise<Completion[]>;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

let lists = 0;

/** Completes `@note`, `#tag` and `/folder` at the cursor. Obsidian's own suggester does not take a text area. */
export class Completions {
  private readonly list: HTMLElement;
  private offered: Completion[] = [];
  private selected = 0;
  /** The text before the cursor at the last key, until the list is closed. */
  private followed?: string;
  /** What the list should be for. */
  private wanted?: string;
  private isLooking = false;

  constructor(
    parent: HTMLElement,
    private readonly field: HTMLTextAreaElement,
    private readonly completer: Completer,
  ) {
    const id = `revenant-completions-${++lists}`;
    this.list = parent.createDiv({ cls: "revenant-completions", attr: { id, role: "listbox", tabindex: -1 } });
    // The field keeps the focus, and a phone its keyboard.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    field.setAttribute("aria-autocomplete", "list");
    field.setAttribute("aria-controls", id);
    field.addEventListener("input", () => void this.follow());
    field.addEventListener("blur", () => this.close());
    field.addEventListener("click", () => this.close());
    this.close();
  }

  /** Whether the key was one for the list. */
  takes({ key, shiftKey, isComposing }: KeyboardEvent): boolean {
    const count = this.offered.length;
    if (count === 0 || isComposing || shiftKey) return false;
    const step = STEPS[key];
    if (step) this.offer(this.offered, (this.selected + step + count) % count);
    else if (key === "Enter" || key === "Tab") return this.accept(this.selected);
    else if (key === "Escape") this.close();
    else {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) this.close();
      return false;
    }
    return true;
  }

  close(): void {
    this.wanted = this.followed = undefined;
    this.offer([], 0);
  }

  private beforeCursor(): string {
    return this.field.value.slice(0, this.field.selectionStart);
  }

  private async follow(): Promise<void> {
    const before = (this.followed = this.beforeCursor());
    const typed = await this.completer.mentionAtEnd(before).catch(() => undefined);
    if (this.followed !== before) return;
    this.wanted = typed;
    await this.look();
  }

  /** One look-up at a time, and then one for whatever was typed meanwhile. */
  private async look(): Promise<void> {
    const typed = this.wanted;
    if (typed === undefined) return this.close();
    if (this.isLooking) return;
    this.isLooking = true;
    // What stops a look-up stops the request too, and is reported then.
    const found = await this.completer.complete(typed).catch(() => []);
    this.isLooking = false;
    if (this.wanted === typed) this.offer(found, 0);
    else if (this.wanted !== undefined) await this.look();
  }

  private offer(offered: Completion[], selected: number): void {
    [this.offered, this.selected] = [offered, selected];
    this.list.empty();
    this.list.hidden = offered.length === 0;
    this.field.removeAttribute("aria-activedescendant");
    for (const [index, { label }] of offered.entries()) {
      const attr = { id: `${this.list.id}-${index}`, role: "option", "aria-selected": index === selected };
      const option = this.list.createDiv({ text: label, attr });
      option.addEventListener("click", () => this.accept(index));
      if (index !== selected) continue;
      this.field.setAttribute("aria-activedescendant", attr.id);
      option.scrollIntoView({ block: "nearest" });
    }
  }

  private accept(index: number): boolean {
    const [completion, typed, end] = [this.offered[index], this.wanted, this.field.selectionStart];
    this.close();
    if (!completion || typed === undefined || !this.beforeCursor().endsWith(typed)) return false;
    this.field.setRangeText(`${completion.text} `, end - typed.length, end, "end");
    this.field.dispatchEvent(new Event("input"));
    return true;
  }
}
