import type { App } from "obsidian";
import type { SearchHit, Settings, Transcript, TranscriptItem } from "../../../pkg/revenant.js";
import { messageOf } from "../../core/message-of";
import { type Item, inLatestTurn } from "../../core/transcript";
import { reveal } from "../../obsidian/open-notes";
import { PinnedChecklist, drawChecklist, isDone } from "./checklist";
import { drawChanges } from "./diffs";
import { icon } from "./controls";
import { link } from "./links";
import { drawNodes } from "./reply";
import { drawWelcome } from "./welcome";

/** A reader who is this close to the end is following along. */
const FOLLOWING_PX = 48;

/** The conversation as it scrolls, and the plan that stays in sight below it. */
export class TranscriptLog {
  private readonly scroller: HTMLElement;
  private readonly welcomeEl: HTMLElement;
  private readonly list: HTMLElement;
  /** What is not part of the conversation, and goes with its next change: a draft, an error, search hits. */
  private readonly passing: HTMLElement;
  private readonly status: HTMLElement;
  private readonly pinned: PinnedChecklist;
  private drawn = new Map<string, HTMLElement>();
  private draft?: Text;

  constructor(
    private readonly app: App,
    parent: HTMLElement,
    private readonly undo: (turn: number) => unknown,
  ) {
    this.scroller = parent.createDiv("revenant-chat-scroll");
    this.welcomeEl = this.scroller.createDiv("revenant-welcome revenant-muted");
    this.list = this.scroller.createDiv({ cls: "revenant-chat-items", attr: { role: "log" } });
    this.passing = this.scroller.createDiv("revenant-chat-items");
    this.status = this.scroller.createDiv({ cls: "revenant-chat-status revenant-muted", attr: { role: "status" } });
    this.pinned = new PinnedChecklist(parent);
  }

  welcome(settings: Settings): void {
    drawWelcome(this.welcomeEl, settings);
  }

  /** `failure` is the remark, if any, with which the turn failed. */
  show(transcript: Transcript, failure?: string): void {
    const plan = inLatestTurn(transcript, "plan").find(({ steps }) => !steps.every(isDone));
    this.following(() => {
      this.clearPassing();
      this.pinned.show(plan);
      const elements = this.reconcile(transcript.items.filter((item) => item !== plan));
      const remark = elements.filter((element) => element.matches(".revenant-remark")).pop();
      if (remark && remark.textContent === failure) remark.addClass("is-failure");
    });
  }

  /** Until the core has it, which on first use takes reading the vault. */
  showRequest(request: Item<"request">): void {
    this.clearPassing();
    this.following(() => this.drawItem(this.passing.createDiv(), request));
    this.scrollToEnd();
  }

  showDraft(text: string): void {
    this.following(() => {
      const draft = (this.draft ??= this.startDraft());
      // Appending keeps what the reader has selected.
      if (text.startsWith(draft.data)) draft.appendData(text.slice(draft.length));
      else draft.data = text;
    });
    this.setStatus("Writing…");
  }

  showError(error: unknown): void {
    this.clearPassing();
    this.passing.createDiv({ cls: "revenant-remark is-failure", text: messageOf(error), attr: { role: "alert" } });
    this.scrollToEnd();
  }

  showHits(explanation: string, hits: SearchHit[]): void {
    // The explanation stays in sight, however many hits follow it.
    this.following(() => this.passing.createDiv({ cls: "revenant-remark", text: explanation }));
    if (hits.length === 0) this.passing.createDiv({ text: "No note matches." });
    for (const { path, line, snippet } of hits) {
      const hit = this.passing.createDiv({ attr: { dir: "auto" } });
      link(hit, path.replace(/\.md$/, ""), () => reveal(this.app, path, line));
      hit.createDiv({ cls: "revenant-muted", text: snippet });
    }
  }

  /** Shows a card until `ask` is answered. `refocus` is called if the focus would go with it. */
  async withCard<T>(ask: (card: HTMLElement) => Promise<T>, refocus: () => void): Promise<T> {
    const card = this.passing.createDiv({ cls: "revenant-chat-card revenant-prompt", attr: { role: "group" } });
    const answer = ask(card);
    this.setStatus("Waiting for you");
    this.scroller.scrollTop = card.offsetTop;
    try {
      return await answer;
    } finally {
      if (card.contains(card.ownerDocument.activeElement)) refocus();
      card.remove();
      this.setStatus("Working…");
      this.scrollToEnd();
    }
  }

  setStatus(text: string): void {
    if (this.status.textContent !== text) this.following(() => this.status.setText(text));
  }

  setBusy(isBusy: boolean): void {
    this.list.setAttribute("aria-busy", String(isBusy));
    this.holdUndo();
    this.setStatus(isBusy ? "Working…" : "");
  }

  scrollToEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  private following(change: () => void): void {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    change();
    this.welcomeEl.hidden = this.list.hasChildNodes() || this.passing.hasChildNodes();
    if (scrollHeight - scrollTop - clientHeight < FOLLOWING_PX) this.scrollToEnd();
  }

  private clearPassing(): void {
    this.passing.empty();
    this.draft = undefined;
  }

  private startDraft(): Text {
    const draft = this.passing.createDiv("revenant-draft");
    draft.createDiv({ cls: "revenant-label", text: "Draft, not yet checked" });
    return draft.createDiv({ attr: { dir: "auto" } }).appendChild(draft.ownerDocument.createTextNode(""));
  }

  private holdUndo(): void {
    const isBusy = this.list.getAttribute("aria-busy") === "true";
    for (const button of this.list.querySelectorAll<HTMLButtonElement>(".revenant-undo")) button.disabled = isBusy;
  }

  /** An item that has not changed keeps its element, and with it what is selected, focused and unfolded. */
  private reconcile(items: TranscriptItem[]): HTMLElement[] {
    const wanted = new Map<string, HTMLElement>();
    const repeats = new Map<string, number>();
    for (const item of items) {
      const content = JSON.stringify(item);
      const repeat = (repeats.get(content) ?? 0) + 1;
      repeats.set(content, repeat);
      const key = repeat + content;
      wanted.set(key, this.drawn.get(key) ?? this.drawItem(createDiv(), item));
    }
    for (const [key, element] of this.drawn) if (!wanted.has(key)) element.remove();
    let next = this.list.firstChild;
    for (const element of wanted.values()) {
      if (element === next) next = next.nextSibling;
      else this.list.insertBefore(element, next);
    }
    this.drawn = wanted;
    this.holdUndo();
    return [...wanted.values()];
  }

  private drawItem(element: HTMLElement, item: TranscriptItem): HTMLElement {
    switch (item.kind) {
      case "request":
        element.addClass("revenant-chat-request");
        element.createDiv({ text: item.text, attr: { dir: "auto" } });
        for (const name of item.attachments) iconLine(element.createDiv(), "paperclip", name);
        break;
      case "reply":
        element.addClass("revenant-reply");
        drawNodes(this.app, element, item.reply.nodes);
        break;
      case "action":
        element.addClass("revenant-action");
        element.toggleClass("is-failed", item.failed);
        iconLine(element, item.failed ? "x" : "dot", item.label);
        break;
      case "plan":
        drawChecklist(element.createEl("details", "revenant-plan"), item);
        break;
      case "changes":
        drawChanges(this.app, element, item, () => this.undo(item.turn));
        break;
      case "remark":
        element.addClass("revenant-remark");
        element.setText(item.text);
    }
    return element;
  }
}

function iconLine(line: HTMLElement, name: string, text: string): void {
  line.addClass("revenant-icon-line");
  icon(line, name);
  line.createSpan({ text });
}
