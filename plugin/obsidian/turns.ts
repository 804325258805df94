/** Waits for the app's next task. A timer would be slowed to one a second in a window that is not in front. */
export class Turns {
  private channel?: MessageChannel;
  private readonly waiting: (() => void)[] = [];

  next(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      // Opening a channel costs more than a slice of work can spare, so one serves all.
      this.channel ??= new MessageChannel();
      this.channel.port1.onmessage ??= (): void => this.waiting.shift()?.();
      this.channel.port2.postMessage(undefined);
    });
  }
}
