import { Platform } from "obsidian";

/** Not the Enter that confirms a word in an input method, nor that of a touch keyboard, which has no other for a new line. */
export function isSubmit(event: KeyboardEvent): boolean {
  if (event.key !== "Enter" || event.isComposing || event.shiftKey) return false;
  return !Platform.isMobile || event.ctrlKey || event.metaKey;
}
