// The counts in a file's metadata. They are taken from its truth, so the two cannot disagree.
import { PLAIN } from '../../model/document.js';
import { DEFAULT_WEIGHTS } from '../../model/platform.js';
import { countWords } from '../../model/segmenter.js';
import type { Meta, Truth, TruthElement } from '../../model/truth.js';
import { listCellBlocks } from '../../model/truth-cells.js';
import { ENCODING_KINDS, type Vocabulary } from '../../model/vocabulary.js';

export type MetaCounts = Pick<Meta, 'counts' | 'encodings' | 'features'>;

type CountsByName = Map<string, number>;

function increment(counts: CountsByName, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

/** The encodings of one kind, such as those of paragraphs. */
interface EncodingCounts {
  knownNames: readonly string[];
  counts: CountsByName;
}

/** Counts a truth's elements one at a time, as they are written. */
export class MetaCounter {
  readonly #pageCount: number;
  readonly #fieldCount: number;
  /** The ids of the elements that hold a value that is not blank. */
  readonly #idsWithValues: Set<string>;
  readonly #elementsByKind: CountsByName = new Map();
  readonly #elementsByFeature: CountsByName = new Map();
  readonly #encodingsByKind = new Map<string, EncodingCounts>();
  #wordCount = 0;
  #lineCount = 0;

  constructor({ pages, fields = [] }: Pick<Truth, 'pages' | 'fields'>, vocabulary: Vocabulary) {
    this.#pageCount = pages.length;
    this.#fieldCount = fields.length;
    this.#idsWithValues = new Set(fields.filter(({ text }) => text).map(({ element }) => element));
    for (const kind of ENCODING_KINDS) {
      // The encodings that have default weights are listed even where no element has them.
      const counts = new Map(Object.keys(DEFAULT_WEIGHTS[kind]).map((name) => [name, 0]));
      this.#encodingsByKind.set(kind, { knownNames: vocabulary.encodings[kind], counts });
    }
  }

  #countEncodings(kind: string, features: readonly string[]): void {
    const encodings = this.#encodingsByKind.get(kind);
    if (!encodings) return;
    const usedNames = features.filter((name) => encodings.knownNames.includes(name));
    if (usedNames.length === 0) increment(encodings.counts, PLAIN);
    for (const name of usedNames) increment(encodings.counts, name);
  }

  add({ id, kind, features, expect, ordered, text, lines, cells }: TruthElement): void {
    // The picture of a running head stands on every page, and is not one of the document's own.
    if (kind !== 'image' || ordered !== false) increment(this.#elementsByKind, kind);
    // Of the blocks in cells, only the pictures count.
    if (kind === 'table')
      for (const block of listCellBlocks(cells))
        if (block.kind === 'image') increment(this.#elementsByKind, block.kind);
    for (const name of features) increment(this.#elementsByFeature, name);
    this.#countEncodings(kind, features);
    if (this.#idsWithValues.has(id)) this.#countEncodings('fields', features);
    if (expect === 'required') this.#wordCount += countWords(text);
    this.#lineCount += lines.length;
  }

  /** Call this once, when all the elements have been added. */
  finish(): MetaCounts {
    this.#countEncodings('document', [...this.#elementsByFeature.keys()]);
    const countKind = (kind: string) => this.#elementsByKind.get(kind) ?? 0;
    return {
      counts: {
        pages: this.#pageCount,
        words: this.#wordCount,
        lines: this.#lineCount,
        paragraphs: countKind('paragraph'),
        headings: countKind('heading'),
        tables: countKind('table'),
        images: countKind('image') + countKind('chart'),
        items: countKind('item'),
        notes: countKind('note'),
        sidebars: countKind('sidebar'),
        equations: countKind('equation'),
        fields: this.#fieldCount,
      },
      encodings: Object.fromEntries(
        [...this.#encodingsByKind].map(([kind, { counts }]) => [kind, Object.fromEntries(counts)]),
      ),
      features: Object.fromEntries(this.#elementsByFeature),
    };
  }
}
