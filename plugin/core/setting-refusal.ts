import type { SettingRefusal } from "../../pkg/revenant.js";

/** Which setting an error refuses a value for, and why. */
export function refusalIn(error: unknown): SettingRefusal | undefined {
  const cause = error instanceof Error && error.name === "UsageError" ? error.cause : undefined;
  return cause instanceof Object && "reason" in cause ? (cause as SettingRefusal) : undefined;
}
