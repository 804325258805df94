// What `require("obsidian")` gives.

export { default as moment } from "moment";
export { ButtonComponent, Setting } from "./controls.mjs";
export { debounce } from "./debounce.mjs";
export { DropdownComponent } from "./dropdown-component.mjs";
export { AbstractInputSuggest } from "./input-suggest.mjs";
export { FuzzySuggestModal } from "./fuzzy-suggest-modal.mjs";
export { setIcon } from "./icons.mjs";
export { Keymap } from "./keymap.mjs";
export { Modal } from "./modal.mjs";
export { Notice } from "./notice.mjs";
export { Platform } from "./platform.mjs";
export { Plugin } from "./plugin.mjs";
export { PluginSettingTab } from "./settings-window.mjs";
export { requestUrl } from "./request-url.mjs";
export { Scope } from "./scope.mjs";
export { SecretComponent } from "./secrets.mjs";
export { TextAreaComponent } from "./text-area-component.mjs";
export { TextComponent } from "./text-component.mjs";
export { normalizePath } from "./vault.mjs";
export { ItemView, MarkdownView } from "./views.mjs";

/** Declarative settings came with 1.13. */
export function requireApiVersion(version) {
  const running = window.app.hasDeclarativeSettings ? "1.13.0" : "1.11.4";
  return running.localeCompare(version, "en", { numeric: true }) >= 0;
}
