import type { PlanStep } from "../../../pkg/revenant.js";
import type { Item } from "../../core/transcript";
import { icon } from "./controls";

export function isDone({ outcome }: PlanStep): boolean {
  return typeof outcome === "string";
}

/** Leaves `details` folded or unfolded as it is. */
export function drawChecklist(details: HTMLElement, { steps, isAbandoned }: Item<"plan">): void {
  const done = steps.filter(isDone).length;
  details.empty();
  details.createEl("summary", {
    cls: "revenant-label",
    text: `Plan: ${done} of ${steps.length} done${isAbandoned ? ", then left" : ""}`,
  });
  const list = details.createEl("ol", "revenant-steps");
  for (const [index, step] of steps.entries()) {
    const isCurrent = index === done && !isAbandoned;
    const item = list.createEl("li", isCurrent ? { attr: { "aria-current": "step" } } : {});
    item.toggleClass("is-done", isDone(step));
    icon(item, isDone(step) ? "check" : isCurrent ? "arrow-right" : "circle");
    const words = item.createDiv({ attr: { dir: "auto" } });
    words.createDiv({ cls: "revenant-task", text: step.task });
    words.createDiv({
      cls: "revenant-step-note",
      text: isDone(step) ? `Done: ${step.outcome}` : `Done when: ${step.criterion}`,
    });
  }
}

/** The plan that is under way, held in sight above the input. */
export class PinnedChecklist {
  private readonly details: HTMLDetailsElement;
  private drawn = "";

  constructor(parent: HTMLElement) {
    this.details = parent.createEl("details", { cls: "revenant-plan is-pinned", attr: { open: "" } });
    this.details.hidden = true;
  }

  show(plan?: Item<"plan">): void {
    const state = JSON.stringify([plan]);
    if (state === this.drawn) return;
    this.drawn = state;
    this.details.hidden = !plan;
    if (!plan) return this.details.empty();
    drawChecklist(this.details, plan);
    const current = this.details.querySelector<HTMLElement>("[aria-current]");
    current?.parentElement?.scrollTo({ top: current.offsetTop });
  }
}
