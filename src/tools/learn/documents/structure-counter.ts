// Counts where the words of a document are: in columns, tables and lists. It also notes the running heads.
import type { DocumentContent, DocumentTraits } from '../measurement.js';
import { countValue, type FrequencyTable, findMode } from '../statistics/frequencies.js';

export type HeadKind = 'header' | 'footer';

export interface ColumnSetup {
  count?: number;
  /** In points. */
  gutter?: number;
}

/** A column of a table whose cells have fewer words than this, on average, holds labels or figures. */
const MIN_TEXT_CELL_WORDS = 2.5;

/** Returns the value of `cell-words` for a column of a table. */
export function toCellWords(words: number, cellCount: number): number {
  return words < MIN_TEXT_CELL_WORDS * cellCount ? 0 : Math.round(words / cellCount);
}

/** Returns the value of the trait `running-heads`. */
export function describeRunningHeads(hasHeader: boolean, hasFooter: boolean): string {
  if (hasHeader) return hasFooter ? 'both' : 'header';
  return hasFooter ? 'footer' : 'none';
}

export class StructureCounter {
  /** The kinds of running head that have any text. */
  readonly heads = new Set<HeadKind>();
  readonly #words = { inColumns: 0, inTables: 0, inLists: 0 };
  /** The words by the number of their columns, and by the gutter between those. */
  readonly #columnCounts: FrequencyTable<string> = new Map();
  readonly #gutters: FrequencyTable<string> = new Map();
  #itemCount = 0;
  #noteCount = 0;

  get words(): Readonly<{ inColumns: number; inTables: number }> {
    return this.#words;
  }

  addSection(words: number, { count = 1, gutter }: ColumnSetup = {}): void {
    if (count < 2) return;
    this.addColumnWords(words);
    countValue(this.#columnCounts, String(count), words);
    if (gutter !== undefined) countValue(this.#gutters, String(Math.round(gutter)), words);
  }

  addColumnWords(words: number): void {
    this.#words.inColumns += words;
  }

  addTableWords(words: number): void {
    this.#words.inTables += words;
  }

  addItem(words: number): void {
    this.#itemCount++;
    this.#words.inLists += words;
  }

  addNote(): void {
    this.#noteCount++;
  }

  finish(allWords: number): { content: DocumentContent; traits: DocumentTraits } {
    const { inColumns, inTables, inLists } = this.#words;
    const toShare = (words: number) => words / Math.max(1, allWords);
    return {
      content: {
        columns: toShare(inColumns),
        tables: toShare(inTables),
        lists: toShare(inLists),
        items: this.#itemCount,
        notes: this.#noteCount,
      },
      traits: {
        columns: findMode(this.#columnCounts),
        gutter: findMode(this.#gutters),
        'running-heads': describeRunningHeads(this.heads.has('header'), this.heads.has('footer')),
      },
    };
  }
}
