export class Keymap {
  static isModEvent(event) {
    return event?.ctrlKey || event?.metaKey || event?.button === 1 ? "tab" : false;
  }
}
