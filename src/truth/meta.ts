import { PLAIN } from '../model/document.js';
import type { Encodable } from '../model/model.js';
import { sum } from '../model/numbers.js';
import { countWords } from '../model/text.js';
import type { Meta, Truth } from '../model/truth.js';
import { VOCABULARY } from '../platform/platforms.js';

/** The counts in a file's metadata. They come from its truth, so the two cannot disagree. */
export function countsOf({ pages, elements, fields = [] }: Truth): Pick<Meta, 'counts' | 'encodings'> {
  const ofKind = (kind: string) => elements.filter((element) => element.kind === kind);
  const required = elements.filter((element) => element.expect === 'required');
  const tally = (kind: Encodable) => {
    const names = VOCABULARY.encodings[kind];
    const holders = new Set(fields.flatMap(({ element, text }) => (text ? element : [])));
    const eligible = kind === 'fields' ? elements.filter(({ id }) => holders.has(id)) : ofKind(kind);
    const written = eligible.flatMap(({ features }) => {
      const own = features.filter((name) => names.includes(name));
      return own.length > 0 ? own : PLAIN;
    });
    return Object.fromEntries(names.map((name) => [name, written.filter((each) => each === name).length]));
  };
  return {
    counts: {
      pages: pages.length,
      words: sum(required.map((element) => countWords(element.text))),
      lines: sum(elements.map((element) => element.lines.length)),
      paragraphs: ofKind('paragraph').length,
      headings: ofKind('heading').length,
      tables: ofKind('table').length,
      images: ofKind('image').length,
      items: ofKind('item').length,
      notes: ofKind('note').length,
      sidebars: ofKind('sidebar').length,
      equations: ofKind('equation').length,
      fields: fields.length,
    },
    encodings: { paragraph: tally('paragraph'), table: tally('table'), fields: tally('fields') },
  };
}
