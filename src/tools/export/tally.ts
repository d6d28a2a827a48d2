// The counts of what an export holds and leaves out.
import type { ExportTally } from './export-format.js';

/** Each list has its labels in the order in which they were first counted. */
export interface TallyCounts {
  kept: [what: string, count: number][];
  leftOut: [what: string, count: number][];
}

export class Tally implements ExportTally {
  readonly #kept = new Map<string, number>();
  readonly #leftOut = new Map<string, number>();

  readonly keep = (what: string, count = 1): void => {
    this.#kept.set(what, (this.#kept.get(what) ?? 0) + count);
  };

  readonly leaveOut = (what: string): void => this.#leaveOutMany(what, 1);

  #leaveOutMany(what: string, count: number): void {
    this.#leftOut.set(what, (this.#leftOut.get(what) ?? 0) + count);
  }

  add({ kept, leftOut }: TallyCounts): void {
    for (const [what, count] of kept) this.keep(what, count);
    for (const [what, count] of leftOut) this.#leaveOutMany(what, count);
  }

  get counts(): TallyCounts {
    return { kept: [...this.#kept], leftOut: [...this.#leftOut] };
  }
}
