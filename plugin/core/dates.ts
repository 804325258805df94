import type { Moment, unitOfTime } from "moment";
import type { DateRequest } from "../../pkg/revenant.js";

/** The local calendar day. `toISOString` would give UTC's, and moment a locale's own digits. */
export function localToday(): string {
  const now = new Date();
  const twoDigits = (number: number): string => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** Formats the requested day at the time of day of `now`. */
export function formatDate(now: Moment, { day, offset, unit, format }: DateRequest): string {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  const duration = (unit === "q" ? "Q" : unit) as unitOfTime.DurationConstructor;
  return now
    .clone()
    .date(1)
    .year(year)
    .month(month - 1)
    .date(date)
    .add(offset, duration)
    .format(format);
}
