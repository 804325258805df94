import type { AttachedFile } from "../../../pkg/revenant.js";
import { checkBeforeReading } from "../../core/attachments";
import { messageOf } from "../../core/message-of";
import { iconButton } from "./controls";

export async function readAttached(file: File): Promise<AttachedFile> {
  try {
    checkBeforeReading(file.size);
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    throw new Error(`${file.name} cannot be attached: ${messageOf(error).replace(/\.$/, "")}.`, { cause: error });
  }
}

/** The files that go with the next request: picked, pasted into the pane or dropped on it. */
export class AttachmentTray {
  private files: File[] = [];
  private readonly list: HTMLElement;
  private readonly picker: HTMLInputElement;

  constructor(
    parent: HTMLElement,
    pane: HTMLElement,
    private readonly refocus: () => void,
  ) {
    this.list = parent.createDiv("revenant-attachments");
    this.picker = parent.createEl("input", { attr: { type: "file", multiple: "", hidden: "" } });
    this.picker.addEventListener("change", () => {
      this.add(this.picker.files ?? []);
      // Or the same file could not be picked again.
      this.picker.value = "";
    });
    pane.addEventListener("paste", (event) => {
      // An office program puts a picture of the copied text beside the text.
      const isText = ["text/plain", "text/html"].every((type) => event.clipboardData?.getData(type).trim());
      if (!isText) this.addFrom(event, event.clipboardData);
    });
    pane.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      pane.addClass("is-drop-target");
    });
    pane.addEventListener("dragleave", () => pane.toggleClass("is-drop-target", false));
    pane.addEventListener("drop", (event) => {
      pane.toggleClass("is-drop-target", false);
      this.addFrom(event, event.dataTransfer);
    });
  }

  pick(): void {
    this.picker.click();
  }

  add(files: Iterable<File>): void {
    this.hold([...this.files, ...files]);
  }

  take(): File[] {
    const { files } = this;
    this.hold([]);
    return files;
  }

  private addFrom(event: Event, transfer: DataTransfer | null): void {
    if (!transfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    this.add(transfer.files);
  }

  private hold(files: File[]): void {
    this.files = files;
    this.list.empty();
    for (const file of files) {
      const chip = this.list.createDiv("revenant-attachment");
      chip.createSpan({ text: file.name });
      iconButton(chip, "x", `Remove ${file.name}`, () => {
        this.hold(this.files.filter((other) => other !== file));
        this.refocus();
      });
    }
  }
}
