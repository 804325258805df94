import type { Transcript, TranscriptItem } from "../../pkg/revenant.js";

export type Item<Kind extends TranscriptItem["kind"]> = Extract<TranscriptItem, { kind: Kind }>;

/** The items of one kind since the latest request. */
export function inLatestTurn<Kind extends TranscriptItem["kind"]>({ items }: Transcript, kind: Kind): Item<Kind>[] {
  const start = items.map((item) => item.kind).lastIndexOf("request");
  return items.slice(Math.max(start, 0)).filter((item): item is Item<Kind> => item.kind === kind);
}

/** A saved conversation's file name, without its folder and extension. */
export function conversationName(path: string): string {
  return path.replace(/^.*\/|\.json$/g, "");
}
