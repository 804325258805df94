import { Setting } from "./controls.mjs";
import { Modal } from "./modal.mjs";

/** As in the app, a row that is on screen is used again, with only its controls cleared. */
function drawDefinitions({ app, containerEl, renderedItems }) {
  const draw = (key, name, render) => {
    const { setting = new Setting(containerEl), cleanUp } = renderedItems.get(key) ?? {};
    cleanUp?.();
    setting.controlEl.empty();
    renderedItems.set(key, { setting, cleanUp: render(setting.setName(name)) });
  };
  for (const { heading, items } of app.settingDefinitions) {
    draw(heading, heading, (setting) => void setting.setHeading());
    for (const { name, desc, render } of items) draw(`${heading}/${name}`, name, (row) => render(row.setDesc(desc)));
  }
}

export class PluginSettingTab {
  containerEl = createDiv("vertical-tab-content");
  renderedItems = new Map();

  constructor(app) {
    this.app = app;
  }

  getSettingDefinitions() {
    return [];
  }

  update() {
    if (!this.app.hasDeclarativeSettings) throw new TypeError("update is not a function before Obsidian 1.13");
    this.app.settingDefinitions = this.getSettingDefinitions();
    drawDefinitions(this);
  }

  hide() {
    for (const { cleanUp } of this.renderedItems.values()) cleanUp?.();
    this.renderedItems.clear();
    this.containerEl.empty();
  }
}

export class SettingsWindow extends Modal {
  onOpen() {
    const tab = this.app.settingTab;
    this.modalEl.addClass("mod-settings");
    this.contentEl.append(tab.containerEl);
    if (this.app.settingDefinitions.length === 0) tab.display();
    else drawDefinitions(tab);
  }

  onClose() {
    this.app.settingTab.hide();
  }
}
