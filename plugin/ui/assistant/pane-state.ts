import type { App } from "obsidian";

const KEY = "revenant-assistant";
const DEFAULTS = { text: "", conversation: "", plan: false, readOnly: false };

type Values = typeof DEFAULTS;

/** What outlasts closing the pane or the app. It stays on this device. */
export class PaneState {
  constructor(private readonly app: App) {}

  get values(): Values {
    return { ...DEFAULTS, ...(this.app.loadLocalStorage(KEY) as Partial<Values> | null) };
  }

  change(changes: Partial<Values>): void {
    this.app.saveLocalStorage(KEY, { ...this.values, ...changes });
  }
}
