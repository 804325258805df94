import { checkGuard } from "./eval/guard.mjs";
import { checkNoTools } from "./eval/no-tools.mjs";
import { startOllama } from "./eval/ollama.mjs";
import { build } from "./lib/build.mjs";
import { fail } from "./lib/shell.mjs";

const STEPS = new Map([
  ["no-tools", checkNoTools],
  ["guard", checkGuard],
]);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...STEPS.keys()];
const steps = chosen.map(
  (name) => STEPS.get(name) ?? fail(`There is no step "${name}". Choose from: ${[...STEPS.keys()].join(", ")}.`),
);
await build();
const server = await startOllama();
for (const step of steps) await step(server);
