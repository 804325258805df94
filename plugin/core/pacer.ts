import type { Host } from "./host";

/** How long to work before letting the interface draw. */
const SLICE_MS = 10;

/** Cuts long work into slices, so that a phone stays responsive. */
export class Pacer {
  private sliceStart = performance.now();

  constructor(private readonly host: Host) {}

  get isDue(): boolean {
    return performance.now() - this.sliceStart >= SLICE_MS;
  }

  async breathe(): Promise<void> {
    if (!this.isDue) return;
    await this.host.pause();
    this.sliceStart = performance.now();
  }
}
