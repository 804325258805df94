// What `require("obsidian")` gives.

export { default as moment } from "moment";
export { ButtonComponent, Setting } from "./controls.mjs";
export { debounce } from "./debounce.mjs";
export { Modal } from "./modal.mjs";
export { Notice } from "./notice.mjs";
export { Plugin } from "./plugin.mjs";
export { PluginSettingTab } from "./settings-window.mjs";
export { normalizePath } from "./vault.mjs";
export { ItemView, MarkdownView } from "./views.mjs";
