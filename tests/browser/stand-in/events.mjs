export class Events {
  #subscriptions = new Set();

  on(name, callback) {
    const subscription = { events: this, name, callback };
    this.#subscriptions.add(subscription);
    return subscription;
  }

  offref(subscription) {
    this.#subscriptions.delete(subscription);
  }

  trigger(name, ...details) {
    for (const subscription of [...this.#subscriptions])
      if (subscription.name === name) subscription.callback(...details);
  }
}

export class Component {
  #cleanups = [];

  register(cleanup) {
    this.#cleanups.push(cleanup);
  }

  registerEvent(subscription) {
    this.register(() => subscription.events.offref(subscription));
  }

  unload() {
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
  }
}
