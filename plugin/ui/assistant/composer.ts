import { type ButtonComponent, Platform } from "obsidian";
import { AttachmentTray } from "./attachment-tray";
import { type Completer, Completions } from "./completions";
import { iconButton, singleClickButton } from "./controls";
import { isSubmit } from "./keys";
import type { PaneState } from "./pane-state";

export interface Message {
  text: string;
  files: File[];
  plan: boolean;
  readOnly: boolean;
}

interface Handlers extends Completer {
  send: (message: Message) => void;
  stop: () => void;
}

/** Where a request is written. It can be typed in at any time, and what it holds is kept with every key. */
export class Composer {
  private readonly field: HTMLTextAreaElement;
  private readonly tray: AttachmentTray;
  private readonly completions: Completions;
  private readonly plan: HTMLInputElement;
  private readonly readOnly: HTMLInputElement;
  private readonly action: ButtonComponent;
  private isBusy = false;
  private isHeldReadOnly = false;

  constructor(
    pane: HTMLElement,
    private readonly kept: PaneState,
    private readonly handlers: Handlers,
  ) {
    const box = pane.createDiv("revenant-composer");
    this.tray = new AttachmentTray(box, pane, () => this.takeFocusBack());
    this.field = box.createEl("textarea", {
      attr: { rows: 2, dir: "auto", placeholder: "Ask, or say what to do", "aria-label": "Request" },
    });
    this.field.value = kept.values.text;
    this.field.addEventListener("input", () => kept.change({ text: this.field.value }));
    this.field.addEventListener("keydown", (event) => this.onKey(event));
    this.completions = new Completions(box, this.field, handlers);

    const row = box.createDiv("revenant-composer-row");
    iconButton(row, "paperclip", "Attach files", () => this.tray.pick());
    this.plan = this.addToggle(row, "plan", "Plan");
    this.readOnly = this.addToggle(row, "readOnly", "Read-only");
    // One button, so that the focus stays on it.
    this.action = singleClickButton(row, "Send", () => (this.isBusy ? handlers.stop() : this.send())).setCta();
    this.refresh();
  }

  focus(): void {
    this.field.focus();
  }

  /** Not on a phone, where the keyboard would cover the reply. */
  takeFocusBack(): void {
    if (!Platform.isMobile) this.focus();
  }

  /** Returns a request that came to nothing, ahead of whatever has been typed since. */
  giveBack(text: string, files: File[]): void {
    this.tray.add(files);
    if (!text) return;
    const { value, selectionStart, selectionEnd } = this.field;
    const returned = value ? `${text}\n\n` : text;
    this.setText(returned + value);
    this.field.setSelectionRange(returned.length + selectionStart, returned.length + selectionEnd);
  }

  setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.refresh();
  }

  /** As the setting "Always read-only" says. */
  holdReadOnly(isHeld: boolean): void {
    this.isHeldReadOnly = isHeld;
    this.refresh();
  }

  /** The toggles are fixed during a turn, since they would not change it. */
  private refresh(): void {
    const { plan, readOnly } = this.kept.values;
    this.action.setButtonText(this.isBusy ? "Stop" : "Send");
    this.plan.checked = plan;
    this.plan.disabled = this.isBusy;
    this.readOnly.checked = readOnly || this.isHeldReadOnly;
    this.readOnly.disabled = this.isBusy || this.isHeldReadOnly;
  }

  private addToggle(row: HTMLElement, key: "plan" | "readOnly", name: string): HTMLInputElement {
    const label = row.createEl("label");
    const box = label.createEl("input", { attr: { type: "checkbox" } });
    label.appendText(name);
    box.addEventListener("change", () => this.kept.change({ [key]: box.checked }));
    return box;
  }

  private onKey(event: KeyboardEvent): void {
    if (this.completions.takes(event)) return event.preventDefault();
    if (!isSubmit(event)) return;
    event.preventDefault();
    if (!this.isBusy) this.send();
  }

  private send(): void {
    const text = this.field.value.trim();
    if (!text) return this.focus();
    this.completions.close();
    this.setText("");
    this.handlers.send({ text, files: this.tray.take(), plan: this.plan.checked, readOnly: this.readOnly.checked });
  }

  private setText(text: string): void {
    this.field.value = text;
    this.kept.change({ text });
  }
}
