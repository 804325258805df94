import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { root } from "../../../scripts/lib/shell.mjs";
import { TODAY, contentsOf } from "./vault.mjs";

export const dist = join(root, "dist");
const preload = (name) => ["--require", fileURLToPath(new URL(name, import.meta.url))];

/**
 * Runs the built program. `faults` are those of `faults.cjs`; `now` is an instant, seen from the time `zone`.
 * `onStart` is given the process. With `isTerminal` it takes its pipes for a terminal.
 */
export function revenant(args, { faults, now, zone, cwd, key, workspace, isTerminal, onStart } = {}) {
  const wanted = [faults && "faults.cjs", now && "clock.cjs", isTerminal && "terminal.cjs"];
  const preloads = wanted.filter(Boolean).flatMap(preload);
  const env = {
    ...process.env,
    TZ: zone ?? "UTC",
    FAKE_NOW: now,
    FAULTS: JSON.stringify(faults),
    REVENANT_API_KEY: key,
    PRAXIS_DIR: workspace,
  };
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [...preloads, join(dist, "revenant.cjs"), ...args],
      { env, cwd },
      (error, out, err) =>
        // A stack trace can hold the whole inlined wasm.
        resolve({ status: error ? (error.signal ?? error.code) : 0, stdout: out, stderr: err.slice(0, 2000) }),
    );
    onStart?.(child);
  });
}

/** The arguments that run `command` on the fixtures' day. */
export function today(command, vault, ...flags) {
  return [command, vault, "--today", TODAY, ...flags];
}

/** The JSON object of a run that must succeed. */
export async function resultOf(args, conditions) {
  const { status, stdout, stderr } = await revenant([...args, "--json"], conditions);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** The exit status and message of a run that must print no result and leave its vault as it was. */
export async function refusalOf(vault, args, conditions) {
  const before = contentsOf(vault);
  const { status, stdout, stderr } = await revenant(args, conditions);
  expect(contentsOf(vault)).toEqual(before);
  expect(stdout).toBe("");
  expect(stderr).not.toMatch(/^\s+at /m);
  return [status, stderr];
}
