import "./dom.mjs";
import * as api from "./api.mjs";
import { Disk, nextTask } from "./disk.mjs";
import { FileManager } from "./file-manager.mjs";
import { CommandPalette } from "./palette.mjs";
import { SecretStorage } from "./secrets.mjs";
import { SettingsWindow } from "./settings-window.mjs";
import { enableTemplater } from "./templater.mjs";
import { Vault } from "./vault.mjs";
import { watchWasm } from "./wasm-watch.mjs";
import { Workspace } from "./workspace.mjs";

export class App {
  commands = [];
  secretStorage = new SecretStorage();
  viewFactories = new Map();
  wasm = watchWasm();
  #localStorage = new Map();
  #ribbon = document.body.createDiv("ribbon");

  constructor({ files, configDir = ".obsidian", hasDeclarativeSettings = true, hasTemplater = false }) {
    this.hasDeclarativeSettings = hasDeclarativeSettings;
    this.disk = new Disk(files);
    this.vault = new Vault(this.disk, configDir);
    this.fileManager = new FileManager(this);
    this.workspace = new Workspace(this, document.body);
    document.body.toggleClass("is-mobile", api.Platform.isMobile);
    document.body.toggleClass("is-phone", api.Platform.isPhone);
    document.body.createDiv("notice-container");
    this.addRibbonButton("⚙", "Settings", () => new SettingsWindow(this).open());
    document.addEventListener("keydown", (event) => {
      if (!event.ctrlKey || event.key !== "p") return;
      event.preventDefault();
      new CommandPalette(this).open();
    });
    if (hasTemplater) this.workspace.onLayoutReady(() => enableTemplater(this));
  }

  /** As on a phone, there is no Node. */
  async loadPlugin(source, manifest) {
    const module = {};
    const require = (name) => {
      if (name !== "obsidian") throw new Error(`Cannot find module '${name}'`);
      return api;
    };
    new Function("module", "require", source)(module, require);
    const dir = `${this.vault.configDir}/plugins/${manifest.id}`;
    this.plugin = new module.exports.default(this, { ...manifest, dir });
    await this.plugin.onload();
    // The app reads the vault's folders after it has loaded its plugins.
    await nextTask();
    for (const file of this.vault.getMarkdownFiles()) this.vault.trigger("create", file);
    this.workspace.finishLayout();
  }

  addRibbonButton(symbol, label, callback) {
    const button = this.#ribbon.createDiv({ text: symbol, attr: { role: "button", "aria-label": label } });
    button.addEventListener("click", callback);
    return button;
  }

  loadLocalStorage(key) {
    return this.#localStorage.get(key) ?? null;
  }

  saveLocalStorage(key, value) {
    this.#localStorage.set(key, value);
  }
}
