import type { App, Setting } from "obsidian";
import type { Change, Services, Settings } from "../../pkg/revenant.js";
import type { Core } from "../core/core";

/** A row's control follows from its setting's type, unless it brings its own. Rules and defaults live in the core. */
export interface Row {
  key?: keyof Settings;
  control?: (setting: Setting, context: RowContext) => void;
  name: string;
  description: string;
  placeholder?: string;
  options?: Record<string, string>;
}

/** What a row with a control of its own can use. */
export interface RowContext {
  app: App;
  core: Core;
  settings: Settings;
  services: Services;
  /** Saves what was typed so far, then these changes, and draws the tab anew if there are any. */
  save: (changes?: Change[]) => Promise<void>;
  /** Throws if a row of the model shows a value that was refused, and so is not the one in force. */
  checkTyped: () => void;
}
