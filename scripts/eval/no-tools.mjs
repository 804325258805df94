import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO_TODAY, writeFiles } from "../lib/demo.mjs";
import { fail } from "../lib/shell.mjs";
import { loadShell } from "./bench.mjs";

/** Asks the assistant through a real model that cannot call tools. It must say so, say what to choose, and still search. */
export async function checkNoTools({ url, model }) {
  const { Core, FolderHost } = await loadShell();
  const vault = mkdtempSync(join(tmpdir(), "revenant-model-"));
  writeFiles(vault, { "Ana.md": "Ana keeps bees behind the old school.\n" });
  const core = new Core(new FolderHost(vault));
  await core.overrideSettings([
    { operation: "set", key: "modelUrl", value: url },
    { operation: "set", key: "modelName", value: model },
  ]);
  const { outcome, message, hits } = await core.run({
    kind: "ask",
    occasion: { today: DEMO_TODAY },
    request: { text: "Who keeps bees?" },
  });
  rmSync(vault, { recursive: true });
  console.log(`${outcome}: ${message}`);
  if (!message.includes(`${model} does not support tool calls`) || !message.includes("choose a model that does"))
    fail("The message does not say that the model lacks tools, and what to choose instead.");
  if (hits[0]?.path !== "Ana.md") fail("The search did not find the note.");
}
