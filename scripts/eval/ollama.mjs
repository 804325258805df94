import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fail, onPath, output, run } from "../lib/shell.mjs";
import { cache } from "../lib/toolchain.mjs";

const REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct";
const FILES = [
  "config.json",
  "tokenizer.json",
  "tokenizer_config.json",
  "special_tokens_map.json",
  "model.safetensors",
];
const MODEL = "smollm2-135m";
const CHAT_TEMPLATE =
  "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n";
const START_TRIES = 60;

/** Starts an Ollama of its own on loopback, with a small model, installing both if need be. */
export async function startOllama() {
  const program = ollamaProgram();
  const address = `127.0.0.1:${await freePort()}`;
  const env = {
    ...process.env,
    OLLAMA_HOST: address,
    OLLAMA_MODELS: join(cache, "ollama-models"),
    OLLAMA_NO_CLOUD: "1",
  };
  const server = spawn(program, ["serve"], { env, stdio: "ignore" });
  process.on("exit", () => server.kill());
  server.unref();
  for (let tries = 0; output(program, ["list"], { env }) === undefined; tries++) {
    if (tries === START_TRIES) fail("Ollama did not start.");
    await setTimeout(500);
  }
  if (output(program, ["show", MODEL], { env }) === undefined) {
    const folder = await download();
    writeFileSync(join(folder, "Modelfile"), `FROM .\nTEMPLATE """${CHAT_TEMPLATE}"""\nPARAMETER stop <|im_end|>\n`);
    run(program, ["create", MODEL], { env, cwd: folder, stdio: "ignore" });
  }
  return { url: `http://${address}/v1`, model: MODEL };
}

function ollamaProgram() {
  const prefix = join(cache, "ollama");
  const program = onPath("ollama") ?? join(prefix, "bin", "ollama");
  if (existsSync(program)) return program;
  if (!onPath("micromamba")) fail("Install Ollama, or micromamba so that it can be installed for you.");
  run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "ollama=*=cpu*"]);
  return program;
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

async function download() {
  const folder = join(cache, MODEL);
  mkdirSync(folder, { recursive: true });
  for (const file of FILES.filter((name) => !existsSync(join(folder, name)))) {
    const response = await fetch(`https://huggingface.co/${REPOSITORY}/resolve/main/${file}`);
    if (!response.ok) fail(`Could not download ${file} of ${REPOSITORY}: ${response.status}.`);
    writeFileSync(join(folder, "partial"), Buffer.from(await response.arrayBuffer()));
    renameSync(join(folder, "partial"), join(folder, file));
  }
  return folder;
}
