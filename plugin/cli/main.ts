import { Command, CommanderError } from "commander";
import manifest from "../../manifest.json";
import { refusalIn } from "../core/setting-refusal";
import { addAphorisms } from "./aphorisms";
import { addAsk } from "./ask/command";
import { addCapture } from "./capture";
import { addDrift } from "./drift";
import { addGhostAndBridge } from "./ghost";
import { addInspect } from "./inspect";
import { addInstall } from "./install";
import { tell } from "./print";
import { inFlagTerms } from "./setting-flags";
import { codeOf, inPlainWords } from "./system-error";

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

const program = new Command("revenant").description(manifest.description).version(manifest.version).exitOverride();

addGhostAndBridge(program);
addCapture(program);
addAphorisms(program);
addDrift(program);
addAsk(program);
addInspect(program);
addInstall(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    return;
  }
  tell(inFlagTerms(inPlainWords(error), refusalIn(error)));
  process.exitCode = error instanceof Error && error.name === "UsageError" ? EXIT_USAGE : EXIT_FAILED;
});
