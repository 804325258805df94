/** The request was wrong, and nothing was touched. The core throws errors of the same name. */
export class UsageError extends Error {
  override name = "UsageError";
}
