import { Setting } from "./controls.mjs";
import { Modal } from "./modal.mjs";

export class PluginSettingTab {
  containerEl = createDiv("vertical-tab-content");

  constructor(app) {
    this.app = app;
  }

  getSettingDefinitions() {
    return [];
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
    for (const { heading, items } of this.app.settingDefinitions) {
      new Setting(tab.containerEl).setName(heading).setHeading();
      for (const { name, desc, render } of items) render(new Setting(tab.containerEl).setName(name).setDesc(desc));
    }
  }

  onClose() {
    this.app.settingTab.hide();
  }
}
