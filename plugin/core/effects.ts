import { type Choice, type Effect, type Event, splice } from "../../pkg/revenant.js";
import type { Host } from "./host";
import { isTrap, messageOf } from "./instance";
import { send, wait } from "./network";

/** Asks the user which drafts to write: for each choice an index, or null to drop it. */
export type Chooser = (choices: Choice[]) => Promise<(number | null)[]>;

export async function perform(effect: Effect, host: Host, choose?: Chooser, cancel?: AbortSignal): Promise<Event> {
  try {
    switch (effect.kind) {
      case "read": {
        const file = await host.read(effect.path);
        return file ? { kind: "file", ...file } : { kind: "missing" };
      }
      case "create":
        return { kind: "created", settled: await host.create(effect.path, effect.text, effect.patience) };
      case "edit":
        return { kind: "edited", splice: await host.edit(effect.path, (present) => splice(effect.edit, present)) };
      case "format":
        return { kind: "formatted", texts: effect.dates.map((date) => host.format(date, effect.locale)) };
      case "choose":
        return { kind: "chosen", drafts: (await choose?.(effect.choices)) ?? [] };
      case "send":
        return await send(effect.request, host, cancel);
      case "wait":
        return await wait(effect.ms, host, cancel);
      case "pause":
        await host.pause();
        return { kind: "resumed" };
    }
  } catch (error) {
    if (isTrap(error)) throw error;
    return { kind: "failed", cause: messageOf(error) };
  }
}
