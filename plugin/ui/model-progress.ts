import { Notice } from "obsidian";
import type { RunOptions } from "../core/core";
import { button } from "./notices";

/** Shows that a model is being waited for, with a button to cancel. */
export async function withModelProgress<T>(work: (options: RunOptions) => Promise<T>): Promise<T> {
  const cancel = new AbortController();
  let notice: Notice | undefined;
  let status: HTMLElement | undefined;
  const onRequest = (count: number): void => {
    if (!notice) {
      const content = createFragment();
      const box = content.createDiv("revenant-result-entry");
      status = box.createSpan({ attr: { role: "status" } });
      const { buttonEl } = button(box, "Cancel", () => cancel.abort());
      notice = new Notice(content, 0);
      // Any other click would dismiss the notice, and the only way to cancel with it.
      const keepOpen = (event: Event): void => {
        if (event.target !== buttonEl) event.stopImmediatePropagation();
      };
      notice.containerEl.addEventListener("click", keepOpen, { capture: true });
    }
    status?.setText(count === 1 ? "Waiting for the model…" : `Waiting for the model (request ${count})…`);
  };
  try {
    return await work({ onRequest, cancel: cancel.signal });
  } finally {
    notice?.hide();
  }
}
