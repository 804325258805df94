/** A count with commas between its thousands. The first call of `toLocaleString` would hold up a phone for a tenth of a second. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
