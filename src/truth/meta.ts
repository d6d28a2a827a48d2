import { PLAIN } from '../model/document.js';
import { ENCODABLE, type Encodable, type Vocabulary } from '../model/model.js';
import { sum } from '../model/numbers.js';
import { countWords } from '../model/text.js';
import type { Meta, Truth } from '../model/truth.js';
import { USUAL_WEIGHTS, VOCABULARY } from '../platform/platforms.js';

function counted(names: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

/** The counts in a file's metadata. They come from its truth, so the two cannot disagree. */
export function countsOf(
  { pages, elements, fields = [] }: Truth,
  { encodings }: Vocabulary = VOCABULARY,
): Pick<Meta, 'counts' | 'encodings' | 'features'> {
  const ofKind = (kind: string) => elements.filter((element) => element.kind === kind);
  const required = elements.filter((element) => element.expect === 'required');
  const holders = new Set(fields.flatMap(({ element, text }) => (text ? element : [])));
  const tally = (kind: Encodable) => {
    const names = new Set(encodings[kind]);
    const carried =
      kind === 'document'
        ? [[...new Set(elements.flatMap(({ features }) => features))]]
        : (kind === 'fields' ? elements.filter(({ id }) => holders.has(id)) : ofKind(kind)).map(
            ({ features }) => features,
          );
    const written = carried.flatMap((features) => {
      const own = features.filter((name) => names.has(name));
      return own.length > 0 ? own : PLAIN;
    });
    return {
      ...Object.fromEntries(Object.keys(USUAL_WEIGHTS[kind]).map((name) => [name, 0])),
      ...counted(written),
    };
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
    encodings: Object.fromEntries(ENCODABLE.map((kind) => [kind, tally(kind)])),
    features: counted(elements.flatMap(({ features }) => features)),
  };
}
