import type { Run, RunStyle, Text } from '../model/document.js';
import type { TextValue } from '../model/model.js';
import { EMPHASIS, type Emphasis, RUN_STYLE, TEXT, WORDS } from '../model/slots.js';
import { tidy } from '../model/text.js';
import { chooseAt, type Dice } from './dice.js';
import { capitalise, expand, phrase, sentence } from './grammar.js';

/** How generated words are put together. */
export type Register = 'prose' | 'title';

const MINOR_WORDS = new Set(['and', 'for', 'in', 'of', 'the']);

/** Writes one document's text, and remembers it so that no sentence or title comes twice. */
export class Author {
  readonly dice: Dice;
  readonly #written = new Set<string>();
  readonly #titleCase: boolean;

  constructor(dice: Dice) {
    this.dice = dice;
    this.#titleCase = dice.random.chance(0.5);
  }

  /** A text from `make` that this document does not have yet. */
  fresh(make: () => string): string {
    let text = make();
    for (let attempt = 1; this.#written.has(text.toLowerCase()); attempt++) {
      // Texts of a word or two can run out in a long document; a reference code cannot.
      text = attempt < 12 ? make() : make().replace(/[\p{L}\p{N}-]+(?=\W*$)/u, expand(this.dice, '{code}'));
    }
    this.#written.add(text.toLowerCase());
    return text;
  }

  title(words: number): string {
    return this.fresh(() => {
      const text = capitalise(phrase(this.dice, words));
      return this.#titleCase
        ? text.replace(/\S+/g, (word) => (MINOR_WORDS.has(word) ? word : capitalise(word)))
        : text;
    });
  }

  prose(words: number, emphasis: Emphasis = {}): Run[] {
    const runs: Run[] = [];
    for (let left = words; left > 0; ) {
      const wanted = this.dice.random.whole(7, 24);
      const length = left - wanted < 5 ? left : wanted;
      const text = this.fresh(() => sentence(this.dice, length));
      left -= length;
      runs.push(...this.#emphasise(left > 0 ? `${text} ` : text, emphasis));
    }
    return runs;
  }

  #emphasise(text: string, { bold = 0, italic = 0 }: Emphasis): Run[] {
    const { random } = this.dice;
    const style: RunStyle = {
      ...(random.chance(bold) && { bold: true }),
      ...(random.chance(italic) && { italic: true }),
    };
    if (!style.bold && !style.italic) return [{ text }];
    const words = [...text.matchAll(/\S+/g)];
    const first = random.whole(0, words.length - 1);
    const last = words[Math.min(words.length - 1, first + random.whole(0, 3))];
    const start = words[first]?.index ?? 0;
    const end = last ? last.index + last[0].replace(/[.,;]$/, '').length : start;
    return [
      { text: text.slice(0, start) },
      { ...style, text: text.slice(start, end) },
      { text: text.slice(end) },
    ];
  }

  /** The text that a model's value stands for. `spend` hears of generated words before they are made. */
  text(value: TextValue, register: Register, spend: (words: number) => void): Text {
    return tidy(this.#runs(value, register, spend));
  }

  #runs(value: TextValue, register: Register, spend: (words: number) => void): Run[] {
    const { dice } = this;
    const inner = (part: TextValue) => this.#runs(part, register, spend);
    if (typeof value === 'string') return [{ text: value }];
    if (Array.isArray(value)) return value.flatMap(inner);
    if ('constant' in value) return inner(value.constant);
    if ('choice' in value) return inner(chooseAt(value, dice.random.next()).option);
    if ('text' in value) {
      const style = dice.drawAll(RUN_STYLE, value);
      return inner(value.text).map((run) => ({ ...style, ...run }));
    }
    if (!('words' in value)) return [{ text: dice.draw(TEXT, value) }];
    const words = dice.draw(WORDS, value.words);
    spend(words);
    if (register === 'title') return [{ text: this.title(words) }];
    return this.prose(words, dice.drawAll(EMPHASIS, value.emphasis));
  }
}
