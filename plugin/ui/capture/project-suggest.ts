import { AbstractInputSuggest, type App } from "obsidian";
import type { ProjectCompletion } from "../../../pkg/revenant.js";

export class ProjectSuggest extends AbstractInputSuggest<ProjectCompletion> {
  constructor(
    app: App,
    private readonly field: HTMLInputElement,
    private readonly complete: (typed: string) => Promise<ProjectCompletion[]>,
  ) {
    super(app, field);
  }

  protected async getSuggestions(typed: string): Promise<ProjectCompletion[]> {
    const completions = await this.complete(typed);
    // A late answer would offer to replace what has been typed since.
    if (this.getValue() !== typed) return this.getSuggestions(this.getValue());
    return typed === "" ? [] : completions.filter(({ text }) => text !== typed);
  }

  renderSuggestion({ label }: ProjectCompletion, item: HTMLElement): void {
    item.setText(label);
  }

  override selectSuggestion({ text }: ProjectCompletion): void {
    this.setValue(text);
    this.close();
    this.field.dispatchEvent(new Event("input"));
  }
}
