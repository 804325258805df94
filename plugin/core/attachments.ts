/** The core refuses far less. This only keeps a film from being read into memory to be told so. */
const MOST_BYTES_READ = 64 * 1024 * 1024;

export function checkBeforeReading(size: number): void {
  if (size > MOST_BYTES_READ) throw new Error("it is too large");
}
