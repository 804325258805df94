/** Only says which keys a view has claimed from the app's hotkeys. */
export class Scope {
  #claimed = new Set();

  register(modifiers, key) {
    this.#claimed.add([...modifiers, key].join("+"));
  }

  claims(keys) {
    return this.#claimed.has(keys);
  }
}
