import { type App, ItemView, Notice, Scope, type WorkspaceLeaf } from "obsidian";
import type { AskAnswer, Transcript, Update } from "../../../pkg/revenant.js";
import type { Core, RunOptions } from "../../core/core";
import { messageOf } from "../../core/message-of";
import { conversationName } from "../../core/transcript";
import { occasion } from "../occasion";
import { showView } from "../live-view";
import { LINGER_MS, attempt, progressText } from "../notices";
import { readAttached } from "./attachment-tray";
import { Composer, type Message } from "./composer";
import { ConversationPicker } from "./conversation-picker";
import { iconButton } from "./controls";
import { PaneState } from "./pane-state";
import { askApproval, askQuestion } from "./prompts";
import { TranscriptLog } from "./transcript-log";

const NO_CONVERSATION: Transcript = { path: undefined, items: [] };
const UNSAVED = "New conversation";
const SWITCHED_OFF = "The assistant is switched off in Revenant's settings.";

/** The chat pane. It does one thing at a time: a turn, an undo, or opening a conversation. */
export class AssistantView extends ItemView {
  static readonly type = "revenant-assistant";

  static async show(app: App): Promise<void> {
    await showView(app, AssistantView.type, () => app.workspace.getRightLeaf(false));
    const view = app.workspace.getLeavesOfType(AssistantView.type)[0]?.view;
    if (view instanceof AssistantView) view.composer.focus();
  }

  private readonly kept = new PaneState(this.app);
  private readonly nameEl: HTMLElement;
  private readonly switchers: HTMLButtonElement[];
  private readonly log: TranscriptLog;
  private readonly composer: Composer;
  private transcript = NO_CONVERSATION;
  private running?: AbortController;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly core: Core,
    private readonly openNote: () => string | undefined,
  ) {
    super(leaf);
    // Obsidian's hotkey for opening a link in a new tab would swallow these keys.
    this.scope = new Scope(this.app.scope);
    this.scope.register(["Mod"], "Enter", () => true);
    this.contentEl.addClass("revenant-assistant");
    const header = this.contentEl.createDiv("revenant-chat-header");
    this.nameEl = header.createDiv({ cls: "revenant-label", text: UNSAVED });
    this.switchers = [
      iconButton(header, "history", "Reopen a conversation", () => attempt(() => this.pickConversation())),
      iconButton(header, "plus", "New conversation", () => this.startAnew()),
    ];
    this.log = new TranscriptLog(this.app, this.contentEl, (turn) => this.undo(turn));
    this.composer = new Composer(this.contentEl, this.kept, {
      send: (message) => void this.send(message),
      stop: () => this.running?.abort(),
      mentionAtEnd: (text) => core.mentionAtEnd(text),
      complete: (typed) => core.run({ kind: "complete", typed }),
    });
  }

  getViewType(): string {
    return AssistantView.type;
  }

  getDisplayText(): string {
    return "Assistant";
  }

  override getIcon(): string {
    return "message-circle";
  }

  override onOpen(): Promise<void> {
    const followSettings = (): void => void this.followSettings().catch((error) => this.log.showError(error));
    this.register(this.core.onSettingsChange(followSettings));
    this.app.workspace.onLayoutReady(() => {
      const { conversation } = this.kept.values;
      followSettings();
      if (conversation && this.app.vault.getFileByPath(conversation)) void this.reopen(conversation);
      else this.display(NO_CONVERSATION);
    });
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.running?.abort();
    return Promise.resolve();
  }

  private async followSettings(): Promise<void> {
    const settings = await this.core.settings();
    if (!settings.assistantOn) this.running?.abort();
    this.log.welcome(settings);
    this.composer.holdReadOnly(settings.assistantReadOnly);
  }

  private async send(message: Message): Promise<void> {
    const { text, files, plan, readOnly } = message;
    const before = this.transcript;
    const answer = await this.work(async (options) => {
      this.log.showRequest({ kind: "request", text, attachments: files.map(({ name }) => name) });
      if (!(await this.core.settings()).assistantOn) throw new Error(SWITCHED_OFF);
      const attachments = await Promise.all(files.map(readAttached));
      const request = { text, plan, readOnly, attachments, conversation: before.path, openNote: this.openNote() };
      const result = await this.core.run({ kind: "ask", occasion: occasion(), request }, options);
      this.showAnswer(result);
      return result;
    });
    // Once a request is in the conversation, its files are too.
    const isRecorded = this.transcript !== before;
    if (!isRecorded || !answer || answer.outcome === "failed") this.composer.giveBack(text, isRecorded ? [] : files);
  }

  private showAnswer({ outcome, message, hits, transcript }: AskAnswer): void {
    if (outcome === "no-model") return this.log.showHits(message, hits);
    this.display(transcript, outcome === "failed" ? message : undefined);
    if (hits.length > 0) this.log.showHits("A search for your request finds these notes.", hits);
  }

  private async undo(turn: number): Promise<void> {
    const conversation = this.transcript.path;
    if (!conversation) return;
    this.composer.takeFocusBack();
    await this.work(async (options) =>
      this.showAnswer(await this.core.run({ kind: "undo-turn", occasion: occasion(), conversation, turn }, options)),
    );
  }

  private async pickConversation(): Promise<void> {
    const listed = await this.core.run({ kind: "list-conversations" });
    new ConversationPicker(this.app, listed, (path) => void this.reopen(path)).open();
  }

  private async reopen(conversation: string): Promise<void> {
    await this.work(async (options) => {
      this.display(await this.core.run({ kind: "open-conversation", conversation }, options));
      this.log.scrollToEnd();
    });
  }

  private startAnew(): void {
    this.display(NO_CONVERSATION);
    this.composer.focus();
  }

  private display(transcript: Transcript, failure?: string): void {
    this.transcript = transcript;
    this.kept.change({ conversation: transcript.path ?? "" });
    this.nameEl.setText(transcript.path ? conversationName(transcript.path) : UNSAVED);
    this.log.show(transcript, failure);
  }

  /** Resolves to nothing if it failed, which is then shown. */
  private async work<T>(task: (options: RunOptions) => Promise<T>): Promise<T | undefined> {
    if (this.running) return undefined;
    const { signal } = (this.running = new AbortController());
    this.setBusy(true);
    try {
      return await task(this.asUser(signal));
    } catch (error) {
      this.log.showError(error);
      if (!this.containerEl.isShown()) new Notice(`Revenant: ${messageOf(error)}`, LINGER_MS);
      return undefined;
    } finally {
      this.running = undefined;
      this.setBusy(false);
    }
  }

  private setBusy(isBusy: boolean): void {
    for (const button of this.switchers) button.disabled = isBusy;
    this.composer.setBusy(isBusy);
    this.log.setBusy(isBusy);
  }

  private asUser(cancel: AbortSignal): RunOptions {
    const { composer, log } = this;
    const keep = (text: string): void => composer.giveBack(text, []);
    return {
      cancel,
      onProgress: (done, total) => log.setStatus(progressText(done, total)),
      onRequest: () => log.setStatus("Waiting for the model…"),
      show: (update) => this.follow(update),
      approve: (approval) => this.prompt((card) => askApproval(card, approval, cancel)),
      answer: (question) => this.prompt((card) => askQuestion(card, question, cancel, keep)),
    };
  }

  private follow(update: Update): void {
    if (update.kind === "draft") this.log.showDraft(update.text);
    else if (update.kind === "transcript") this.display(update.transcript);
    else this.log.setStatus("Working…");
  }

  /** A prompt never takes the focus: a key meant for a note or the next request must not answer it. */
  private async prompt<T>(ask: (card: HTMLElement) => Promise<T>): Promise<T> {
    const notice = this.containerEl.isShown() ? undefined : new Notice("The assistant is waiting for you.", 0);
    try {
      return await this.log.withCard(ask, () => this.composer.takeFocusBack());
    } finally {
      notice?.hide();
    }
  }
}
