import { Component } from "./events.mjs";

export class Plugin extends Component {
  constructor(app, manifest) {
    super();
    this.app = app;
    this.manifest = manifest;
  }

  addCommand(command) {
    this.app.commands.push(command);
  }

  addRibbonIcon(_icon, title, callback) {
    return this.app.addRibbonButton("◇", title, callback);
  }

  registerView(type, factory) {
    this.app.viewFactories.set(type, factory);
  }

  addSettingTab(tab) {
    this.app.settingTab = tab;
    // Asked for at once, to make the rows searchable.
    this.app.settingDefinitions = this.app.hasDeclarativeSettings ? tab.getSettingDefinitions() : [];
  }

  async loadData() {
    return JSON.parse(this.app.disk.files.get(`${this.manifest.dir}/data.json`) ?? "null");
  }

  saveData(data) {
    return this.app.disk.write(`${this.manifest.dir}/data.json`, JSON.stringify(data, null, 2));
  }
}
