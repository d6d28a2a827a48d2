// Text → words, in the same way for the truth and for a tool's output. docs/scoring.md states the rules.

const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

/** White space, controls, table rules and the middle of a Markdown link part words. A Han character is a word. */
const WORD = /\p{sc=Han}|(?:(?!\]\()[^\s\p{Cc}|\u2500-\u257f\p{sc=Han}])+/gu;

const LEADING = /^(?:(?!-\p{Sc}?\.?\d|(?<!\.)\.\d)[\p{P}`^~])+/u;
const EDGE = /[\p{P}`^~]/u;

function withoutEdges(word: string): string {
  // Not a regular expression for the end: on a long row of dots it would take quadratic time.
  let end = word.length;
  while (end > 0 && EDGE.test(word.charAt(end - 1))) end--;
  return word.slice(0, end).replace(LEADING, '');
}

/** The form in which words are compared. It is empty for a word that is all punctuation. */
export function normalised(word: string): string {
  if (/^[A-Za-z0-9]+$/.test(word)) return word;
  return withoutEdges(
    word
      .replace(/[\u00ad\u200b\u2060\ufeff]|\\(?=[\p{P}\p{S}])/gu, '')
      .replace(/[\u2010\u2011\u2212]/g, '-')
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
      .normalize('NFC'),
  );
}

export interface Words {
  /** Equal words have equal numbers. */
  ids: number[];
  /** Each as it was written. */
  written: string[];
  /** The line that each is on. */
  lines: number[];
}

/** Numbers the words of one document and its output. */
export class Lexicon {
  /** The normalised word of each number. */
  readonly words: string[] = [];
  readonly #ids = new Map<string, number>();

  #idOf(word: string): number {
    let id = this.#ids.get(word);
    if (id === undefined) {
      id = this.words.push(word) - 1;
      this.#ids.set(word, id);
    }
    return id;
  }

  /** Lets another spelling stand for a word, unless it is a word in its own right. */
  alias(spelling: string, word: string): void {
    const [other, own] = [normalised(spelling), normalised(word)];
    if (own && !this.#ids.has(other)) this.#ids.set(other, this.#idOf(own));
  }

  read(text: string): Words {
    const words: Words = { ids: [], written: [], lines: [] };
    text.split(LINE_END).forEach((line, number) => {
      for (const written of line.match(WORD) ?? []) {
        const word = normalised(written);
        if (!word) continue;
        words.ids.push(this.#idOf(word));
        words.written.push(written);
        words.lines.push(number);
      }
    });
    return words;
  }
}
