/** Waits for the app's next task. A timer would be slowed to one a second in a window that is not in front. */
export class Turns {
  private channel?: MessageChannel;
  private readonly waiting: (() => void)[] = [];

  next(): Promise<void> {
    // Opening a channel costs more than a slice of work can spare, so one serves all.
    const { port1, port2 } = (this.channel ??= new MessageChannel());
    port1.onmessage ??= (): void => {
      this.waiting.shift()?.();
      // A port that listens would keep the plugin and its index in memory after it is switched off.
      if (this.waiting.length === 0) port1.onmessage = null;
    };
    port2.postMessage(undefined);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
