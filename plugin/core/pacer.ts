import type { Host } from "./host";

/** How long to work before letting the interface draw. The step that runs over it may also have code to compile. */
const SLICE_MS = 6;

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
