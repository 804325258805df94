/** The keys that a view or dialog has claimed from the app's hotkeys. */
export class Scope {
  #claimed = new Map();

  register(modifiers, key, listener) {
    this.#claimed.set([...modifiers, key].join("+"), listener);
  }

  handle(event) {
    const listener = this.#claimed.get(event.ctrlKey ? `Mod+${event.key}` : event.key);
    if (listener?.(event) === false) event.preventDefault();
  }

  claims(keys) {
    return this.#claimed.has(keys);
  }
}
