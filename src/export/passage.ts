// A text with its spans, and the ways to cut one.
import type { TruthElement, TruthSpan } from '../model/truth.js';

export type Passage = Pick<TruthElement, 'text' | 'spans'>;

export function slice({ text, spans = [] }: Passage, from: number, to = text.length): Passage {
  const inside = spans.filter(({ start, end }) => start < to && end > from);
  return {
    text: text.slice(from, to),
    spans: inside.map((span) => ({
      ...span,
      start: Math.max(from, span.start) - from,
      end: Math.min(to, span.end) - from,
    })),
  };
}

/** Without the text of its forbidden spans. */
export function shown({ text, spans = [] }: Passage): Passage {
  const hidden = spans.find(({ expect }) => expect === 'forbidden');
  if (!hidden) return { text, spans };
  const moved = (at: number) => at - Math.max(0, Math.min(at, hidden.end) - hidden.start);
  return shown({
    text: text.slice(0, hidden.start) + text.slice(hidden.end),
    spans: spans
      .map((span) => ({ ...span, start: moved(span.start), end: moved(span.end) }))
      .filter(({ start, end }) => start < end),
  });
}

/** The text, cut wherever one of the given spans starts or ends. */
export function stretchesOf({ text, spans = [] }: Passage, counts: (span: TruthSpan) => unknown) {
  const own = spans.filter(counts);
  const cuts = [...new Set([0, text.length, ...own.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(0, -1).map((at, index) => ({
    text: text.slice(at, cuts[index + 1]),
    spans: own.filter(({ start, end }) => start <= at && at < end),
  }));
}

export function scriptOf({ features }: TruthSpan): 'sup' | 'sub' | undefined {
  return features.includes('superscript') ? 'sup' : features.includes('subscript') ? 'sub' : undefined;
}
