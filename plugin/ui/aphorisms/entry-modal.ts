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

/** The form for a new entry, or for `old`. */
export class EntryModal extends Dialog {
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
    button(this.footer, "Cancel", () => this.close());
    text.focus();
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
    this.close();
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
