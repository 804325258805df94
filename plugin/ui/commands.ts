import { MarkdownView, type Plugin } from "obsidian";
import type { Core } from "../core/core";
import { attempt } from "./notices";

export type Feature = "captureOn" | "aphorismsOn" | "driftOn" | "assistantOn";

/** The command palette. A command is offered while it has something to act on, and its feature is switched on. */
export class Commands {
  /** Read from the stored settings, since the palette cannot wait and the core need not be loaded for it. */
  private switches: Partial<Record<Feature, unknown>> = {};

  constructor(
    private readonly plugin: Plugin,
    core: Core,
  ) {
    // Settings that cannot be read are reported by the first run.
    const refresh = (): void =>
      void plugin.loadData().then(
        (stored: object | null) => (this.switches = stored ?? {}),
        () => undefined,
      );
    plugin.app.workspace.onLayoutReady(refresh);
    plugin.register(core.onSettingsChange(refresh));
  }

  readonly always = (): true => true;

  /** Not the active view's file: a side pane may have the focus. */
  readonly openNote = (): string | undefined => {
    const file = this.plugin.app.workspace.getActiveFile();
    return file?.extension === "md" ? file.path : undefined;
  };

  readonly openView = (): MarkdownView | undefined =>
    this.plugin.app.workspace.getActiveViewOfType(MarkdownView) ?? undefined;

  isOn(feature: Feature): boolean {
    return this.switches[feature] !== false;
  }

  add<T>(
    id: string,
    name: string,
    subject: () => T | undefined,
    work: (subject: T) => unknown,
    feature?: Feature,
  ): void {
    const checkCallback = (checking: boolean): boolean => {
      const present = !feature || this.isOn(feature) ? subject() : undefined;
      if (present !== undefined && !checking) attempt(async () => await work(present));
      return present !== undefined;
    };
    this.plugin.addCommand({ id, name, checkCallback });
  }
}
