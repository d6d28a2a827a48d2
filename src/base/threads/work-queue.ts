// The items of a parallel map, from the time that they are listed until their results have been passed on.
//
// An item's position is its number in the list. Threads claim positions through a counter in shared memory, so a worker
// gets its next item without the help of the main thread, which may be in the middle of an item of its own.

export type Task<Item, Result> = (item: Item) => Promise<Result>;

/** Holds one number, which is how many items have been claimed. */
export type ClaimCounter = Int32Array;

/** Returns a position below `end` that no other thread will get, or `undefined` if all of those have been claimed. */
export function claimPosition(counter: ClaimCounter, end: number): number | undefined {
  for (let position = Atomics.load(counter, 0); position < end; position = Atomics.load(counter, 0))
    if (Atomics.compareExchange(counter, 0, position, position + 1) === position) return position;
  return undefined;
}

export type Outcome<Result> = { result: Result } | { error: unknown };

interface Entry<Item, Result> {
  item: Item;
  outcome?: Outcome<Result>;
}

export class WorkQueue<Item, Result> {
  readonly counter: ClaimCounter = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly #source: Iterator<Item> | AsyncIterator<Item>;
  readonly #capacity: number;
  readonly #entries: Entry<Item, Result>[] = [];
  /** The positions that a worker claimed and could not finish. */
  readonly #returned: number[] = [];
  /** The position of the first entry. */
  #start = 0;
  #filling: Promise<void> | undefined;
  /** Set once no more items will be listed. An error of the list counts only after the items before it. */
  #ending: Outcome<undefined> | undefined;
  #wake = () => {};

  /** At most `capacity` items are listed ahead of the results that have been passed on. */
  constructor(items: Iterable<Item> | AsyncIterable<Item>, capacity: number) {
    this.#source = Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
    this.#capacity = capacity;
  }

  /** The position after the last item that has been listed. */
  get end(): number {
    return this.#start + this.#entries.length;
  }

  get claimedCount(): number {
    return Atomics.load(this.counter, 0);
  }

  #hasRoom(): boolean {
    return !this.#ending && this.#entries.length < this.#capacity;
  }

  async #listItems(): Promise<void> {
    try {
      while (this.#hasRoom()) {
        const next = await this.#source.next();
        if (next.done) this.#ending = { result: undefined };
        else this.#entries.push({ item: next.value });
        this.wake();
      }
    } catch (error) {
      this.#ending = { error };
    }
  }

  /** Starts to list as many items as there is room for. */
  fill(): void {
    if (this.#filling || !this.#hasRoom()) return;
    this.#filling = this.#listItems().then(() => {
      this.#filling = undefined;
      this.wake();
    });
  }

  #getEntry(position: number): Entry<Item, Result> {
    return this.#entries[position - this.#start] as Entry<Item, Result>;
  }

  /** The items from a position on, which must not have been claimed yet. */
  listItemsFrom(position: number): Item[] {
    return this.#entries.slice(position - this.#start).map(({ item }) => item);
  }

  /** Gives this thread an item, if there is one. */
  claim(): { position: number; item: Item } | undefined {
    const position = this.#returned.shift() ?? claimPosition(this.counter, this.end);
    return position === undefined ? undefined : { position, item: this.#getEntry(position).item };
  }

  /** Leaves to this thread an item that a worker had claimed. */
  giveBack(position: number): void {
    this.#returned.push(position);
    this.wake();
  }

  finish(position: number, outcome: Outcome<Result>): void {
    this.#getEntry(position).outcome = outcome;
    this.wake();
  }

  /** Removes and returns the outcome whose turn it is. It is `undefined` if that is not ready, and `end` after the last. */
  takeOutcome(): Outcome<Result> | 'end' | undefined {
    const [first] = this.#entries;
    if (!first) return this.#ending && ('error' in this.#ending ? this.#ending : 'end');
    if (first.outcome) {
      this.#entries.shift();
      this.#start++;
    }
    return first.outcome;
  }

  /** Resolves at the next change, such as a new item or a new outcome. */
  waitForChange(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  wake(): void {
    this.#wake();
  }

  /** Ends the list, so that it can release what it holds. */
  async close(): Promise<void> {
    this.#ending ??= { result: undefined };
    await this.#filling;
    await this.#source.return?.();
  }
}
