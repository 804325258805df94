import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { type Command, Option } from "commander";
import type { AskOutcome, AttachedFile } from "../../../pkg/revenant.js";
import { checkBeforeReading } from "../../core/attachments";
import type { Core } from "../../core/core";
import { conversationName } from "../../core/transcript";
import { tell } from "../print";
import { collect, quoted, settingOptions } from "../setting-flags";
import { type Options, occasionOf, open, print, subcommand } from "../subcommand";
import { causeOf } from "../system-error";
import { UsageError } from "../usage-error";
import { ProgressLog } from "./progress-log";
import { resultOf, resultText } from "./result";
import { TerminalUser } from "./terminal-user";

interface AskFlags extends Options {
  plan?: boolean;
  readOnly?: boolean;
  yes?: boolean;
  attach?: string[];
  continue?: boolean;
  conversation?: string;
  undo?: boolean;
}

const NOT_DONE: AskOutcome[] = ["failed", "unfinished", "stopped"];

export function addAsk(program: Command): void {
  const usage = {
    syntax: "ask <vault> [request]",
    description: "ask the assistant about the vault, or have it act",
    example: 'ask ~/Notes "What did I decide about the job queue?" --read-only',
  };
  const latest = new Option("--continue", "go on with the conversation that began last");
  const undo = new Option("--undo", "take back the latest changes of that conversation, or of --conversation");
  subcommand(program, usage, settingOptions("all", "ask"))
    .option("--plan", "make a plan first, and follow it step by step")
    .option("--read-only", "change no note")
    .option("--yes", "approve every change that needs approval")
    .option("--attach <file>", "an image, PDF, text, .docx, .odt or .xlsx file (repeatable)", collect)
    .addOption(latest.conflicts("conversation"))
    .option("--conversation <name>", "go on with this one in Revenant/Conversations")
    .addOption(undo.conflicts(["plan", "readOnly", "attach"]))
    .action((vault: string, text: string | undefined, options: AskFlags) => {
      if (options.undo && text !== undefined) throw new UsageError("--undo takes no request.");
      if (options.undo) return runUndo(vault, options);
      if (text === undefined) throw new UsageError('Give a request, as in: revenant ask <vault> "Who is Marit?"');
      return runTurn(vault, text, options);
    });
}

async function runTurn(vault: string, text: string, options: AskFlags): Promise<void> {
  const attachments = (options.attach ?? []).map(attached);
  const core = await open(vault, options);
  const conversation = options.continue ? await latestConversation(core) : options.conversation;
  const request = { text, conversation, attachments, plan: options.plan ?? false, readOnly: options.readOnly ?? false };
  if (options.dryRun) tell("Dry run: the assistant only reads, and the conversation is not saved.");

  const log = new ProgressLog();
  const user = new TerminalUser(options.yes ?? false);
  const answer = await core
    .run(
      { kind: "ask", occasion: occasionOf(options), request },
      {
        cancel: user.cancel,
        approve: (approval) => user.approve(approval),
        answer: (question) => user.answer(question),
        show: (update) => update.kind === "transcript" && log.catchUp(update.transcript),
        onRequest: (count) => count === 1 && tell("Waiting for the model…"),
      },
    )
    .finally(() => user.leave());
  log.catchUp(answer.transcript);

  const result = resultOf(answer);
  const shown = resultText(result);
  if (options.json || shown) print(options, result, shown);
  if (result.conversation && result.changes.length > 0) {
    const name = quoted(conversationName(result.conversation));
    tell(`To take these back: revenant ask ${quoted(vault)} --undo --conversation ${name}`);
  }
  if (NOT_DONE.includes(answer.outcome)) process.exitCode = 1;
}

async function runUndo(vault: string, options: AskFlags): Promise<void> {
  const core = await open(vault, options);
  const named = options.conversation ?? (await latestConversation(core));
  const { outcome, message, transcript } = await core.run({
    kind: "undo-turn",
    occasion: occasionOf(options),
    conversation: named,
  });
  const conversation = transcript.path ?? named;
  print(options, { outcome, message, conversation }, `${conversationName(conversation)}: ${message}`);
  if (NOT_DONE.includes(outcome)) process.exitCode = 1;
}

async function latestConversation(core: Core): Promise<string> {
  const [latest] = await core.run({ kind: "list-conversations" });
  if (!latest) throw new UsageError("This vault has no saved conversation yet.");
  return latest.path;
}

function attached(file: string): AttachedFile {
  try {
    checkBeforeReading(statSync(file).size);
    return { name: basename(file), bytes: readFileSync(file) };
  } catch (error) {
    throw new UsageError(`--attach: could not read ${file}: ${causeOf(error)}.`);
  }
}
