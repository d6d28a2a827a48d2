import type { Element } from '../model/document.js';
import { errorAt } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { grouped, sum } from '../model/numbers.js';
import { countWords, plainText, textsOf } from '../model/text.js';

export function wordsIn(elements: readonly Element[]): number {
  return sum(elements.flatMap(textsOf).map((text) => countWords(plainText(text))));
}

export function countOf(elements: readonly Element[], kind: Element['kind']): number {
  return elements.filter((element) => element.kind === kind).length;
}

type Limited = 'words' | 'characters' | 'blocks' | 'tables' | 'cells' | 'images';

/** Counts what a document has been asked to hold, and refuses as soon as a limit is passed. */
export class Tally {
  readonly #counts: Partial<Record<Limited, number>> = {};

  add(what: Limited, amount: number, block: object): void {
    this.#counts[what] = (this.#counts[what] ?? 0) + amount;
    if (this.#counts[what] > LIMITS[what]) {
      throw errorAt(block, `this takes the document past the limit of ${grouped(LIMITS[what])} ${what}`);
    }
  }
}
