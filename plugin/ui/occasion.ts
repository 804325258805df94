import type { Occasion } from "../../pkg/revenant.js";
import { localToday } from "../core/dates";

export function occasion(): Occasion {
  return { today: localToday(), inApp: true };
}
