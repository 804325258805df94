import type { App, Events } from "obsidian";

const REWRITE_EVENTS = ["templater:overwrite-file", "templater:new-note-from-template"];

/**
 * Templater rewrites a new note shortly after it appears, and loses whatever is added meanwhile.
 * Runs `create`, then resolves to true once Templater is done with `path`, or to false when patience runs out.
 */
export async function withTemplater(
  app: App,
  path: string,
  patienceMs: number,
  create: () => Promise<void>,
): Promise<boolean> {
  const events: Events = app.workspace;
  let settle: (isDone: boolean) => void = () => undefined;
  const settled = new Promise<boolean>((resolve) => (settle = resolve));
  const onRewrite = (details: unknown): void => {
    if ((details as { file?: { path?: string } } | undefined)?.file?.path === path) settle(true);
  };
  const subscriptions = REWRITE_EVENTS.map((name) => events.on(name, onRewrite));
  const timer = window.setTimeout(() => settle(false), patienceMs);
  try {
    await create();
    return await settled;
  } finally {
    window.clearTimeout(timer);
    for (const subscription of subscriptions) events.offref(subscription);
  }
}
