import { Setting } from "./controls.mjs";
import { Modal } from "./modal.mjs";

function drawDefinitions({ app, containerEl }) {
  containerEl.empty();
  for (const { heading, items } of app.settingDefinitions) {
    new Setting(containerEl).setName(heading).setHeading();
    for (const { name, desc, render } of items) render(new Setting(containerEl).setName(name).setDesc(desc));
  }
}

export class PluginSettingTab {
  containerEl = createDiv("vertical-tab-content");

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
