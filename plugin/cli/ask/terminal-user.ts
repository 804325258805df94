import { createInterface } from "node:readline";
import type { Approval, Question } from "../../../pkg/revenant.js";
import { tell } from "../print";
import { PipedLines } from "./piped-lines";

/** Whoever runs the command: a person at a terminal, or a script. Ctrl-C stops the turn, and a second one the program. */
export class TerminalUser {
  private readonly stopping = new AbortController();
  readonly cancel = this.stopping.signal;
  /** Nobody can answer what they cannot see. */
  private readonly isPresent = process.stdin.isTTY && process.stderr.isTTY;
  private piped?: PipedLines;
  private readonly stop = (): void => this.stopping.abort();

  constructor(private readonly approvesAll: boolean) {
    process.once("SIGINT", this.stop);
  }

  async approve({ action, reasons, diffs }: Approval): Promise<boolean> {
    const changes = diffs.flatMap(({ title, lines }) => [...(title === action ? [] : [title]), ...lines]);
    tell("", `Needs approval: ${action}`, ...reasons, ...changes.map((line) => `  ${line}`));
    if (this.approvesAll || !this.isPresent) {
      tell(this.approvesAll ? "Approved by --yes." : "Declined, as there is no terminal to ask on. --yes approves.");
      return this.approvesAll;
    }
    return /^y(es)?$/i.test((await this.typed("Approve? [y/N] "))?.trim() ?? "");
  }

  /** A number picks an option, unless it is an option itself. An empty line is no answer. */
  async answer({ text, options }: Question): Promise<string | undefined> {
    tell("", text, ...options.map((option, index) => `  ${index + 1}. ${option}`));
    const prompt = options.length > 0 ? "A number, or your own answer: " : "Your answer: ";
    const line = (await (this.isPresent ? this.typed(prompt) : this.nextPiped()))?.trim();
    if (!line) return undefined;
    return (/^\d+$/.test(line) && !options.includes(line) && options[Number(line) - 1]) || line;
  }

  leave(): void {
    process.off("SIGINT", this.stop);
    this.piped?.close();
  }

  private async nextPiped(): Promise<string | undefined> {
    return process.stdin.isTTY ? undefined : (this.piped ??= new PipedLines(process.stdin)).next();
  }

  private typed(prompt: string): Promise<string | undefined> {
    const terminal = createInterface({ input: process.stdin, output: process.stderr, signal: this.cancel });
    return new Promise((resolve) => {
      terminal.once("SIGINT", this.stop);
      terminal.once("close", () => {
        resolve(undefined);
        tell("");
      });
      terminal.question(prompt, (line) => {
        resolve(line);
        terminal.close();
      });
    });
  }
}
