import type { PlanStep, Transcript } from "../../../pkg/revenant.js";
import { inLatestTurn } from "../../core/transcript";
import { tell } from "../print";

/** Tells what a turn does, each thing once. */
export class ProgressLog {
  private actionsTold = 0;
  private remarksTold = 0;
  private tasksTold = "[]";

  catchUp(transcript: Transcript): void {
    const actions = inLatestTurn(transcript, "action");
    const remarks = inLatestTurn(transcript, "remark");
    const steps = inLatestTurn(transcript, "plan")[0]?.steps ?? [];
    const tasks = JSON.stringify(steps.map(({ task }) => task));
    tell(
      ...actions.slice(this.actionsTold).map(({ label, failed }) => `${failed ? "✗" : "·"} ${label}`),
      ...(tasks === this.tasksTold ? [] : steps.map(stepLine)),
      ...remarks.slice(this.remarksTold).map(({ text }) => text),
    );
    [this.actionsTold, this.remarksTold, this.tasksTold] = [actions.length, remarks.length, tasks];
  }
}

function stepLine({ task, criterion, outcome }: PlanStep, index: number): string {
  return `  [${typeof outcome === "string" ? "x" : " "}] ${index + 1}. ${task} (${criterion})`;
}
