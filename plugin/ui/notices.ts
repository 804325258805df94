import { ButtonComponent, Notice } from "obsidian";
import type { Suggestion } from "../../pkg/revenant.js";
import type { Core } from "../core/core";
import type { Progress } from "../core/feed";
import { messageOf } from "../core/message-of";
import { grouped } from "./grouped";

/** Long enough to read and to reach a button. */
export const LINGER_MS = 20_000;

/** Starts work from a click or command, and shows its failure. */
export function attempt(work: () => Promise<unknown>): void {
  work().catch((error: unknown) => new Notice(`Revenant: ${messageOf(error)}`, LINGER_MS));
}

export function button(parent: HTMLElement, label: string, work: () => unknown): ButtonComponent {
  return new ButtonComponent(parent).setButtonText(label).onClick(() => attempt(async () => await work()));
}

export function progressText(done: number, total: number): string {
  return `Reading your notes: ${grouped(done)} of ${grouped(total)}`;
}

/** Shows a notice only if the work reports progress, which quick work never does. */
export async function withProgress<T>(work: (onProgress: Progress, hide: () => void) => Promise<T>): Promise<T> {
  let notice: Notice | undefined;
  const hide = (): void => notice?.hide();
  try {
    return await work((done, total) => (notice ??= new Notice("", 0)).setMessage(progressText(done, total)), hide);
  } finally {
    hide();
  }
}

/** Changes the settings, and offers to take the change back. */
export async function applyWithUndo(core: Core, { label, changes }: Suggestion, effect = "Saved"): Promise<void> {
  const undo = await core.changeSettings(changes);
  const content = createFragment();
  content.createDiv({ text: `${label}. ${effect}.` });
  button(content.createDiv("revenant-buttons"), "Undo", () => core.changeSettings(undo));
  new Notice(content, LINGER_MS);
}
