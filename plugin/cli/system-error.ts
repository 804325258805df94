import { messageOf } from "../core/message-of";

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EBUSY: "another program is holding it; try again",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EISDIR: "it is a folder",
  ELOCKED: "another run is writing to it; try again",
  ELOOP: "a loop of symbolic links",
  ENOENT: "it does not exist",
  ENOSPC: "the disk is full",
  ENOTDIR: "a file stands where a folder should be",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

export function inPlainWords(error: unknown): string {
  const hasPath = error instanceof Error && "path" in error;
  return hasPath ? `Could not open ${String(error.path)}: ${causeOf(error)}` : messageOf(error);
}
