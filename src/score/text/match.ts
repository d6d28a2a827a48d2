// Gives each snippet its words in the output. A word serves one snippet only.
import type { Pool } from './pool.js';
import { matchOf, Search } from './search.js';
import { type Match, neighbour, type Snippet } from './snippets.js';

/** So many words in a row do not turn up by chance. */
export const DISTINCTIVE = 4;

export function longestFirst(snippets: readonly Snippet[], wanted: (snippet: Snippet) => boolean): number[] {
  const length = (index: number) => snippets[index]?.words.ids.length ?? 0;
  return [...snippets.keys()]
    .filter((index) => wanted(snippets[index] as Snippet))
    .sort((a, b) => length(b) - length(a));
}

/** Where the order of the document puts a snippet: between which places, and most likely at which. */
export function slotOf(snippets: readonly Snippet[], index: number) {
  const { offset } = snippets[index] as Snippet;
  const [before, after] = [neighbour(snippets, index, -1), neighbour(snippets, index, 1)];
  const expected = before
    ? before.match.end + 1 + offset - before.offset - before.words.ids.length
    : after
      ? after.match.start - (after.offset - offset)
      : offset;
  return { after: before?.match.end ?? -1, before: after?.match.start ?? Infinity, expected };
}

class Matcher {
  readonly #snippets: readonly Snippet[];
  readonly #pool: Pool;
  readonly #vocabulary: number;
  /** The word pairs of the snippets that were not there word for word. */
  readonly #wantedPairs = new Set<number>();

  constructor(snippets: readonly Snippet[], pool: Pool, vocabulary: number) {
    this.#snippets = snippets;
    this.#pool = pool;
    this.#vocabulary = vocabulary;
  }

  #claim(snippet: Snippet, match: Match): void {
    snippet.match = match;
    for (const place of match.places) this.#pool.take(place);
  }

  /** Whether these words go on into their neighbours as they do in a longer snippet that is still to be found. */
  #belongElsewhere(start: number, end: number): boolean {
    const wanted = (place: number) =>
      this.#wantedPairs.has(
        (this.#pool.at(place) ?? Number.NaN) * this.#vocabulary + (this.#pool.at(place + 1) ?? Number.NaN),
      );
    return wanted(start - 1) || wanted(end);
  }

  exact(index: number): void {
    const snippet = this.#snippets[index] as Snippet;
    const { length } = snippet.words.ids;
    const { after, before, expected } = slotOf(this.#snippets, index);
    let best: { match: () => Match; demerit: number } | undefined;
    for (const reading of snippet.readings) {
      for (const start of this.#pool.occurrences(reading.ids)) {
        const end = start + length - 1;
        if (length < 2 * DISTINCTIVE && this.#belongElsewhere(start, end)) continue;
        const misfit = 2 * Number(start < after || end > before) + Number(!this.#pool.standAlone(start, end));
        const demerit = misfit * 1e9 + Math.abs(start - expected);
        if (best && demerit >= best.demerit) continue;
        best = {
          demerit,
          match: () =>
            matchOf(
              reading,
              reading.ids.map((_, step) => start + step),
            ),
        };
      }
    }
    if (best) this.#claim(snippet, best.match());
    else if (snippet.expect === 'required' && length > 2) {
      for (const { ids } of snippet.readings)
        for (let at = 1; at < length; at++)
          this.#wantedPairs.add((ids[at - 1] as number) * this.#vocabulary + (ids[at] as number));
    }
  }

  approximate(index: number, search: Search): void {
    const snippet = this.#snippets[index] as Snippet;
    const { expected } = slotOf(this.#snippets, index);
    const [best] = snippet.readings
      .flatMap((reading) => search.find(reading, expected) ?? [])
      .sort((a, b) => b.C - a.C);
    if (best) this.#claim(snippet, best);
  }
}

/** Where a text stands several times and not every copy came out whole, each copy goes to the snippet whose place it is in. */
function settleRepeats(snippets: readonly Snippet[]): void {
  const key = ({ words }: Snippet) => words.ids.join();
  const faulty = (snippet: Snippet) =>
    snippet.expect === 'required' && snippet.match?.C !== snippet.words.ids.length;
  const groups = new Map(snippets.filter(faulty).map((snippet) => [key(snippet), [] as number[]]));
  if (groups.size === 0) return;
  snippets.forEach((snippet, index) => {
    if (snippet.expect === 'required') groups.get(key(snippet))?.push(index);
  });
  for (const group of groups.values()) {
    if (group.length < 2) continue;
    const members = group.map((index) => snippets[index] as Snippet);
    const matches = members.flatMap(({ match }) => match ?? []).sort((a, b) => a.start - b.start);
    for (const member of members) member.match = undefined;
    const slots = group.map((index) => slotOf(snippets, index));
    const homeless = matches.filter((match) => {
      const home = members.find(
        (each, at) =>
          !each.match && match.start > (slots[at]?.after ?? 0) && match.end < (slots[at]?.before ?? 0),
      );
      if (home) home.match = match;
      return !home;
    });
    for (const member of members) member.match ??= homeless.shift();
  }
}

/** Exact occurrences are claimed first, longest first, so that a lost heading cannot take words from a paragraph. */
export function matchAll(
  snippets: readonly Snippet[],
  pool: Pool,
  vocabulary: number,
  threshold: number,
): void {
  const matcher = new Matcher(snippets, pool, vocabulary);
  const isRequired = ({ expect }: Snippet) => expect === 'required';
  const exactly = (wanted: (snippet: Snippet) => boolean) => {
    for (const index of longestFirst(snippets, (each) => !each.match && wanted(each))) matcher.exact(index);
  };
  exactly(isRequired);
  exactly((snippet) => !isRequired(snippet) && snippet.words.ids.length >= DISTINCTIVE);
  const search = new Search(pool, vocabulary, threshold);
  for (const index of longestFirst(snippets, (each) => !each.match && isRequired(each)))
    matcher.approximate(index, search);
  exactly((snippet) => !isRequired(snippet));
  settleRepeats(snippets);
}
