import type { Aphorism, AphorismAnswer, AphorismDraft, AphorismFields } from "../../../pkg/revenant.js";
import { button } from "../notices";
import type { Desk } from "./desk";
import { Dialog } from "./dialog";
import { muted, textArea, textField, tickBox } from "./parts";
import { ask } from "./question-modal";

const OVERRULINGS = {
  "needs-approval": { title: "Approve a new category?", yes: "Approve", fields: { approve: true } },
  "near-duplicate": { title: "Keep both versions?", yes: "Save anyway", fields: { force: true } },
  "not-in-source": { title: "Save it as unchecked?", yes: "Save anyway", fields: { force: true } },
};

/** The form for a new entry, or for `old`. Only Save and Cancel end it: after Escape it opens as it was left. */
export class EntryModal extends Dialog {
  private isEnded = false;
  private pristine = "";

  static async add(desk: Desk, selection = "", onSaved?: () => unknown): Promise<void> {
    const { draft, categories } = await desk.run({ kind: "draft", selection });
    new EntryModal(desk, categories, { draft, onSaved }).open();
  }

  constructor(
    desk: Desk,
    private readonly categories: string[],
    private readonly start: { draft?: AphorismDraft | null; old?: Aphorism; onSaved?: () => unknown },
  ) {
    super(desk, start.old ? "Edit the aphorism" : "Add an aphorism");
  }

  override onOpen(): void {
    const { draft, old } = this.start;
    const form = this.contentEl;
    const text = textArea(form, "Quote", (old ?? draft)?.text);
    const author = textField(form, "Author", "Who said it", (old ?? draft)?.author);
    const source = textField(
      form,
      "Source",
      old ? "Only to change it" : "A work, or a [[note]] with the words",
      draft?.source,
    );
    if (!old) muted(form, "With no source, the author is recorded as unknown. A note is checked for the exact words.");
    const disputed = tickBox(form, "The attribution is contested");

    const group = form.createEl("fieldset", "revenant-aphorism-categories");
    group.createEl("legend", { cls: "revenant-label", text: "Categories" });
    const oldThemes = old?.themes ?? [];
    const boxes = this.categories.map((name) => ({ name, box: tickBox(group, name) }));
    for (const { name, box } of boxes) box.checked = oldThemes.includes(name);
    const newCategory = textField(form, "New category", "You will be asked to approve it");
    const oldWords = oldThemes.filter((theme) => !this.categories.includes(theme));
    const words = textField(form, "Theme words", "Patience, long term", oldWords.join(", "));
    const context = textArea(form, "Context", old?.context);

    // An empty list would mean no change, and a list of one empty item means none.
    const filing = (): AphorismFields => ({
      categories: [...boxes.filter(({ box }) => box.checked).map(({ name }) => name), newCategory.value],
      themes: words.value.split(","),
    });
    const filedAtFirst = JSON.stringify(filing());
    const save = (): Promise<void> =>
      this.save({
        text: text.value,
        author: author.value,
        source: source.value,
        context: context.value,
        disputed: disputed.checked,
        ...(JSON.stringify(filing()) !== filedAtFirst && filing()),
      });
    for (const input of [author, source, newCategory, words]) this.onEnter(input, save);
    this.action(this.footer, "Save", save).setCta();
    button(this.footer, "Cancel", () => this.end());
    this.pristine = JSON.stringify(this.typed());
    const unsaved = this.desk.unsavedForms.get(this.key);
    // A category that was approved meanwhile has shifted the fields, but never the first three.
    const fitting = unsaved?.length === this.inputs().length ? unsaved : unsaved?.slice(0, 3);
    this.inputs().forEach((input, index) => Object.assign(input, fitting?.[index]));
    text.focus();
  }

  override onClose(): void {
    super.onClose();
    const typed = this.typed();
    if (this.isEnded || JSON.stringify(typed) === this.pristine) this.desk.unsavedForms.delete(this.key);
    else this.desk.unsavedForms.set(this.key, typed);
  }

  private get key(): string {
    return this.start.old ? `edit ${this.start.old.text}` : `add ${this.start.draft?.text ?? ""}`;
  }

  private inputs(): HTMLInputElement[] {
    return Array.from(this.contentEl.querySelectorAll<HTMLInputElement>("input, textarea"));
  }

  private typed(): { value: string; checked: boolean }[] {
    return this.inputs().map(({ value, checked }) => ({ value, checked }));
  }

  private end(): void {
    this.isEnded = true;
    this.close();
  }

  private async save(fields: AphorismFields): Promise<void> {
    const answer = await this.send(fields);
    const { outcome, message } = answer;
    if (outcome === "duplicate" || outcome === "nothing-fits") return this.say(message, true);
    if (outcome !== "done") {
      const { fields: overruling, ...question } = OVERRULINGS[outcome];
      const isYes = await ask(this.app, { ...question, draw: (content) => content.setText(message) });
      return isYes ? this.save({ ...fields, ...overruling }) : undefined;
    }
    this.end();
    this.desk.announce(answer);
    await this.start.onSaved?.();
  }

  private async send(fields: AphorismFields): Promise<AphorismAnswer> {
    const { old } = this.start;
    const answer = await this.desk.run(
      old ? { kind: "edit", quote: old.text, number: old.number, fields } : { kind: "add", ...fields },
      { onRequest: () => this.say("Asking Wikiquote…") },
    );
    this.say("");
    return answer;
  }
}
