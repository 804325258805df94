import {
  type Approval,
  type Choice,
  type Effect,
  type Event,
  type Question,
  type Update,
  splice,
} from "../../pkg/revenant.js";
import { type Host, isSameName } from "./host";
import { isTrap } from "./instance";
import { messageOf } from "./message-of";
import { Exchange, first, wait } from "./network";
import { Pacer } from "./pacer";

/** The person behind a run. What they cannot be asked is declined. */
export interface User {
  /** For each choice the index of a draft, or null to drop it. */
  choose?: (choices: Choice[]) => Promise<(number | null)[]>;
  approve?: (approval: Approval) => Promise<boolean>;
  answer?: (question: Question) => Promise<string | undefined>;
  show?: (update: Update) => void;
  /** Ends a request to a model or a question to the user, and with it the run. */
  cancel?: AbortSignal;
}

/** Carries out the effects of one run. */
export class Performer {
  readonly pacer: Pacer;
  private exchange?: Exchange;

  constructor(
    private readonly host: Host,
    private readonly user: User,
  ) {
    this.pacer = new Pacer(host);
  }

  async perform(effect: Effect): Promise<Event> {
    try {
      return await this.attempt(effect);
    } catch (error) {
      if (isTrap(error)) throw error;
      return { kind: "failed", cause: messageOf(error) };
    }
  }

  finish(): void {
    this.exchange?.close();
  }

  private async attempt(effect: Effect): Promise<Event> {
    const { host, user } = this;
    switch (effect.kind) {
      case "read": {
        const file = await host.read(effect.path);
        return file ? { kind: "file", ...file } : { kind: "missing" };
      }
      case "read-part": {
        const bytes = await host.readPart(effect.path, effect.offset, effect.length);
        return bytes ? { kind: "file", bytes } : { kind: "missing" };
      }
      case "list":
        return { kind: "listed", files: await host.listFiles(effect.folder) };
      case "create":
        return { kind: "created", settled: await host.create(effect.path, effect.text, effect.patience) };
      case "add": {
        const { path, text, claim } = effect;
        const isRival = (name: string): boolean =>
          isSameName(name, path.slice(path.lastIndexOf("/") + 1)) || (!!claim && name.startsWith(claim));
        return { kind: (await host.add(path, text, isRival)) ? "resumed" : "taken" };
      }
      case "edit":
        return { kind: "edited", splice: await host.edit(effect.path, (present) => splice(effect.edit, present)) };
      case "move":
        return { kind: (await host.move(effect.from, effect.to)) ? "resumed" : "taken" };
      case "trash":
        await host.trash(effect.path);
        return { kind: "resumed" };
      case "list-folders":
        return { kind: "folders", paths: await host.listFolders() };
      case "remove-empty-folder":
        await host.removeEmptyFolder(effect.path);
        return { kind: "resumed" };
      case "format":
        return { kind: "formatted", texts: effect.dates.map((date) => host.format(date, effect.locale)) };
      case "choose":
        return { kind: "chosen", drafts: (await user.choose?.(effect.choices)) ?? [] };
      case "approve":
        return this.unlessCancelled(async () => ({
          kind: "approved",
          approved: (await user.approve?.(effect.approval)) ?? false,
        }));
      case "ask":
        return this.unlessCancelled(async () => ({ kind: "answered", text: await user.answer?.(effect.question) }));
      case "show":
        user.show?.(effect.update);
        await this.pacer.breathe();
        return { kind: user.cancel?.aborted ? "cancelled" : "resumed" };
      case "send":
      case "stream":
        this.finish();
        this.exchange = new Exchange(effect.request, host, user.cancel);
        return effect.kind === "send" ? this.exchange.send() : this.exchange.open();
      case "receive":
        return this.exchange?.receive() ?? { kind: "failed", cause: "no stream is open" };
      case "wait":
        return wait(effect.ms, host, user.cancel);
      case "pause":
        await this.pacer.breathe();
        return { kind: "resumed" };
    }
  }

  private unlessCancelled(work: () => Promise<Event>): Promise<Event> {
    return first(this.user.cancel, () => [work()]);
  }
}
