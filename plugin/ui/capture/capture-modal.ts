import { type App, DropdownComponent, Modal, TextAreaComponent, TextComponent } from "obsidian";
import type { CaptureDraft, CaptureRequest } from "../../../pkg/revenant.js";
import type { Core } from "../../core/core";
import { localToday } from "../../core/dates";
import { messageOf } from "../../core/message-of";
import { labelled } from "../labelled";
import { attempt, button, progressText } from "../notices";
import { ProjectSuggest } from "./project-suggest";
import { saveCapture } from "./save";

/** Outlives the dialog, so that closing it by accident loses nothing. */
export interface Unsaved {
  request: CaptureRequest;
  usesFields: boolean;
}

type Detected = "archetype" | "direction" | "strength";

const CHOICES = {
  direction: { "one-way": "One way", bidirectional: "Both ways" },
  strength: { active: "Active", potential: "Potential", theoretical: "Theoretical" },
};

/** One line or separate fields, with what the core reads in them shown as they are typed. */
export class CaptureModal extends Modal {
  private readonly form = this.contentEl.createDiv("revenant-capture-form");
  private readonly status = this.contentEl.createDiv({ cls: "revenant-capture-status", attr: { role: "status" } });
  private readonly footer = this.modalEl.createDiv("modal-button-container");
  private readonly dropdowns = new Map<Detected, { dropdown: DropdownComponent; note: HTMLElement }>();
  private suggests: ProjectSuggest[] = [];
  private latest?: { asked: string; draft: Promise<CaptureDraft> };
  private isSaving = false;

  constructor(
    app: App,
    private readonly core: Core,
    private readonly unsaved: Unsaved,
  ) {
    super(app);
  }

  override onOpen(): void {
    this.setTitle("Capture a bridge");
    this.modalEl.addClass("revenant-dialog");
    this.form.addEventListener("keydown", (event) => this.saveOnEnter(event));
    this.draw();
  }

  override onClose(): void {
    for (const suggest of this.suggests) suggest.close();
  }

  private draw(): void {
    this.onClose();
    this.suggests = [];
    this.form.empty();
    if (this.unsaved.usesFields) {
      const ends = this.form.createDiv("revenant-capture-row");
      this.addText(ends, "source", "From", "A project");
      this.addText(ends, "target", "To", "Another project");
      new TextAreaComponent(labelled(this.form, "Description"))
        .setPlaceholder("What the first gives the second")
        .setValue(this.unsaved.request.description ?? "")
        .onChange((description) => this.change({ description }));
    } else {
      this.addText(this.form, "line", "Bridge", "Source -> target: what it gives");
    }
    const detected = this.form.createDiv("revenant-capture-row");
    this.addDropdown(detected, "archetype", "Archetype", {});
    this.addDropdown(detected, "direction", "Direction", CHOICES.direction);
    this.addDropdown(detected, "strength", "Strength", CHOICES.strength);
    this.addText(this.form, "context", "Context", "What prompted it (optional)");

    this.footer.empty();
    button(this.footer, "Capture", () => this.save()).setCta();
    if (!this.unsaved.usesFields) button(this.footer, "Use separate fields", () => this.unfold());
    button(this.footer, "Clear", () => {
      this.clear();
      this.draw();
    });
    this.form.querySelector("input")?.focus();
    this.change({});
  }

  private addText(
    parent: HTMLElement,
    key: "line" | "source" | "target" | "context",
    name: string,
    hint: string,
  ): void {
    const { inputEl } = new TextComponent(labelled(parent, name))
      .setPlaceholder(hint)
      .setValue(this.unsaved.request[key] ?? "")
      .onChange((text) => this.change({ [key]: text }));
    if (key === "context") return;
    const complete = (typed: string): Promise<CaptureDraft> => this.draft({ ...this.unsaved.request, [key]: typed });
    this.suggests.push(
      new ProjectSuggest(this.app, inputEl, (typed) =>
        // The status line reports a failure.
        complete(typed).then(
          ({ completions }) => completions[key],
          () => [],
        ),
      ),
    );
  }

  private addDropdown(parent: HTMLElement, key: Detected, name: string, choices: Record<string, string>): void {
    const label = labelled(parent, name);
    const dropdown = new DropdownComponent(label).addOptions(choices).onChange((code) => this.change({ [key]: code }));
    this.dropdowns.set(key, { dropdown, note: label.createSpan("revenant-muted") });
  }

  /** A keystroke asks twice, for the completions and for the rest. */
  private draft(request = this.unsaved.request): Promise<CaptureDraft> {
    const asked = JSON.stringify(request);
    if (this.latest?.asked === asked) return this.latest.draft;
    const onProgress = (done: number, total: number): void => this.say(progressText(done, total));
    const draft = this.core.run({ kind: "draft-capture", today: localToday(), request }, { onProgress });
    this.latest = { asked, draft };
    return draft;
  }

  private change(fields: CaptureRequest): void {
    const request = (this.unsaved.request = { ...this.unsaved.request, ...fields });
    this.draft().then(
      (draft) => request === this.unsaved.request && this.show(draft),
      (error: unknown) => this.say(messageOf(error), "revenant-error"),
    );
  }

  private show(draft: CaptureDraft): void {
    const { source, target, description } = draft.request;
    const isDefault = {
      archetype: draft.isDefaultArchetype,
      direction: draft.isDefaultDirection,
      strength: draft.isDefaultStrength,
    };
    for (const [key, { dropdown, note }] of this.dropdowns) {
      if (dropdown.selectEl.options.length === 0)
        for (const { code, emoji } of draft.archetypes) dropdown.addOption(code, `${emoji} ${code}`);
      dropdown.setValue(draft[key]);
      note.setText(draft.request[key] ? "Your choice" : isDefault[key] ? "The default" : "From your wording");
    }
    const archetype = draft.archetypes.find(({ code }) => code === draft.archetype);
    const invitation = draft.hasProjects
      ? "Name two projects and say what the first gives the second, as in “Garden -> Cookbook: the harvest decides the recipes”."
      : "This vault has no projects yet. Use any two names, as in “Garden -> Cookbook: the harvest decides the recipes”, and you can add them here.";
    // A line has no parts before its colon, and is not found fault with until then.
    const hasBegun = source || target || description;
    this.say(hasBegun ? (draft.fault ?? `${archetype?.emoji} ${archetype?.meaning}.`) : invitation);
    this.offerToAdd(draft.unknownProjects);
  }

  private say(text: string, cls = "revenant-muted"): void {
    this.status.empty();
    this.status.createDiv({ text, cls });
  }

  private offerToAdd(names: string[]): void {
    const buttons = this.status.createDiv("revenant-buttons");
    for (const value of names) {
      button(buttons, `Add “${value}” as a project`, async () => {
        await this.core.changeSettings([{ operation: "add", key: "projects", value }]);
        this.latest = undefined;
        this.change({});
        this.footer.querySelector("button")?.focus();
      });
    }
  }

  /** A line that cannot be taken apart becomes the description. */
  private async unfold(): Promise<void> {
    const typed = this.unsaved.request;
    const { request } = await this.draft();
    if (typed !== this.unsaved.request) return this.unfold();
    this.unsaved.request = { ...request, line: "", description: request.line || request.description };
    this.unsaved.usesFields = true;
    this.draw();
  }

  private clear(): void {
    this.unsaved.request = {};
    this.unsaved.usesFields = false;
  }

  /** Enter also picks a completion, ends a composition, and starts a new line of the description. */
  private saveOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
    if ((event.target as HTMLElement).tagName !== "INPUT" && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    attempt(() => this.save());
  }

  private async save(): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    const { request } = this.unsaved;
    try {
      await saveCapture(this.app, this.core, request);
      // What was typed during a slow save stays in the dialog.
      if (request !== this.unsaved.request) return;
      this.clear();
      this.close();
    } catch (error) {
      const draft = await this.draft().catch(() => undefined);
      this.say(messageOf(error), "revenant-error");
      this.offerToAdd(draft?.unknownProjects ?? []);
      this.status.scrollIntoView({ block: "nearest" });
    } finally {
      this.isSaving = false;
    }
  }
}
