import type { Settings } from "../../../pkg/revenant.js";

const MARKS = { "@": "names a note", "#": "names a tag", "/": "names a folder" };

/** What an empty conversation shows. */
export function drawWelcome(parent: HTMLElement, { modelUrl, modelName }: Settings): void {
  const paragraphs = modelUrl
    ? [
        "Ask about your notes, or say what to do with them. Quotations are checked, and changes can be undone.",
        `Your requests, the open note's name and whatever the assistant reads go to ${modelName || "the model"} at ${modelUrl}.`,
      ]
    : [
        "The assistant needs a language model that can call tools. Set one up in Revenant's settings, under Language model.",
        "Until then, what you type here searches your notes, on this device.",
      ];
  parent.empty();
  for (const text of paragraphs) parent.createEl("p", { text });
  if (!modelUrl) return;
  for (const [mark, meaning] of Object.entries(MARKS)) {
    const row = parent.createDiv();
    row.createEl("kbd", { text: mark });
    row.appendText(` ${meaning}`);
  }
}
