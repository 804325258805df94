import {
  type App,
  type Plugin,
  PluginSettingTab,
  Setting,
  type SettingDefinitionItem,
  debounce,
  requireApiVersion,
} from "obsidian";
import type { Change } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import { messageOf } from "../core/message-of";
import { refusalIn } from "../core/setting-refusal";
import { MODEL_ROWS } from "./model-rows";
import { attempt } from "./notices";
import type { Row } from "./setting-row";
import { SECTIONS } from "./setting-rows";

/** A change rereads every note's rules, so it waits for a pause in typing. The check does not. */
const TYPING_PAUSE_MS = 400;

export class SettingsTab extends PluginSettingTab {
  private readonly pending = new Map<Row, Change>();
  private readonly refused = new Set<Row>();
  private readonly saveSoon = debounce(() => attempt(() => this.save()), TYPING_PAUSE_MS, true);

  constructor(
    app: App,
    plugin: Plugin,
    private readonly core: Core,
  ) {
    super(app, plugin);
  }

  /** From Obsidian 1.13, which makes these rows searchable. */
  override getSettingDefinitions(): SettingDefinitionItem[] {
    return SECTIONS.map(({ heading, rows }) => ({
      type: "group",
      heading,
      items: rows.map((row) => ({
        name: row.name,
        desc: row.description,
        render: (setting: Setting) => this.fill(setting, row),
      })),
    }));
  }

  /** Before Obsidian 1.13. */
  override display(): void {
    this.draw();
  }

  private draw(): void {
    this.containerEl.empty();
    for (const { heading, rows } of SECTIONS) {
      new Setting(this.containerEl).setName(heading).setHeading();
      for (const row of rows) this.fill(new Setting(this.containerEl).setName(row.name).setDesc(row.description), row);
    }
  }

  override hide(): void {
    attempt(() => this.save());
    super.hide();
  }

  /** Returns its cleanup. Obsidian draws a row anew in the same element, and clears only the controls. */
  private fill(setting: Setting, row: Row): () => void {
    let isStale = false;
    this.refused.delete(row);
    const fault = setting.infoEl.createDiv({ cls: "revenant-error", attr: { "aria-live": "polite" } });
    const onChange = (key: Change["key"], typed: string | boolean): void => {
      const change: Change = { operation: "set", key, value: String(typed) };
      this.pending.delete(row);
      this.core.checkChange(change).then(
        () => {
          fault.empty();
          this.refused.delete(row);
          this.pending.set(row, change);
          this.saveSoon();
        },
        (error: unknown) => {
          this.refused.add(row);
          const refusal = refusalIn(error);
          fault.setText(`Not saved: ${refusal ? `${refusal.reason}.` : messageOf(error)}`);
        },
      );
    };
    Promise.all([this.core.settings(), this.core.services()]).then(
      ([settings, services]) => {
        if (isStale) return;
        const { key } = row;
        if (key) addControl(setting, row, settings[key], (typed) => onChange(key, typed));
        row.control?.(setting, {
          app: this.app,
          core: this.core,
          settings,
          services,
          save: (changes) => this.saveAndRedraw(changes),
          checkTyped: () => this.checkTyped(),
        });
      },
      // Settings that cannot be read get no controls, so that nothing overwrites them.
      (error: unknown) => fault.setText(row === SECTIONS[0]?.rows[0] ? messageOf(error) : ""),
    );
    return () => {
      isStale = true;
      for (const added of setting.infoEl.querySelectorAll(".revenant-error, .revenant-answer")) added.remove();
    };
  }

  private checkTyped(): void {
    const row = MODEL_ROWS.find((each) => this.refused.has(each));
    if (row) throw new Error(`Correct "${row.name}" first.`);
  }

  private async save(more: Change[] = []): Promise<void> {
    const changes = [...this.pending.values(), ...more];
    this.pending.clear();
    if (changes.length > 0) await this.core.changeSettings(changes);
  }

  private async saveAndRedraw(changes: Change[] = []): Promise<void> {
    await this.save(changes);
    if (changes.length === 0) return;
    if (requireApiVersion("1.13.0")) this.update();
    else this.draw();
  }
}

function addControl(
  setting: Setting,
  row: Row,
  value: string | number | boolean | string[],
  onChange: (typed: string | boolean) => void,
): void {
  const { options, placeholder = "", name } = row;
  if (options)
    setting.addDropdown((dropdown) => dropdown.addOptions(options).setValue(String(value)).onChange(onChange));
  else if (typeof value === "boolean") setting.addToggle((toggle) => toggle.setValue(value).onChange(onChange));
  else if (Array.isArray(value))
    setting.addTextArea((area) => area.setPlaceholder(placeholder).setValue(value.join("\n")).onChange(onChange));
  else setting.addText((text) => text.setPlaceholder(placeholder).setValue(String(value)).onChange(onChange));
  setting.settingEl.addClass("revenant-setting");
  setting.controlEl.querySelector("input, textarea, select")?.setAttribute("aria-label", name);
}
