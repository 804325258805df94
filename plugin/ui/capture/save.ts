import { type App, Notice } from "obsidian";
import type { CaptureRequest } from "../../../pkg/revenant.js";
import type { Core } from "../../core/core";
import { occasion } from "../occasion";
import { LINGER_MS, button } from "../notices";
import { CapturesView } from "./captures-view";

export async function saveCapture(app: App, core: Core, request: CaptureRequest): Promise<void> {
  const { message } = await core.run({ kind: "capture", occasion: occasion(), request });
  const content = createFragment();
  for (const text of message.split("\n")) content.createDiv({ text });
  button(content.createDiv("revenant-buttons"), "Show bridges", () => CapturesView.show(app));
  new Notice(content, LINGER_MS);
}

export interface CaptureOffer {
  label: string;
  accept: () => Promise<void>;
}

/** For the entry at a line of `text`, if it is a day's bridge between two projects. */
export async function offerCapture(
  app: App,
  core: Core,
  text: string,
  line: number,
): Promise<CaptureOffer | undefined> {
  if (!(await core.settings()).captureOn) return undefined;
  const request = await core.run({ kind: "offer-capture", text, line });
  if (!request) return undefined;
  return { label: `Capture as ${request.source} → ${request.target}`, accept: () => saveCapture(app, core, request) };
}
