// A model's text values → runs.
import {
  type Bindings,
  CASE,
  type Calculation,
  type DateModel,
  type FieldModel,
  type Generated,
  type Styled,
  type TextValue,
} from '../model/content.js';
import type { Run, Text } from '../model/document.js';
import { errorAt } from '../model/errors.js';
import { DAYS, EMPHASIS, INLINE, REPEATS, RUN_STYLE, SHARE, TEXT, WORDS } from '../model/slots.js';
import { countWords, plainText, tidy } from '../model/text.js';
import { type Author, titleCase } from './author.js';
import { calculate } from './calculate.js';
import { dateAfter } from './dates.js';
import { checked, chooseAt, type Dice } from './dice.js';
import { capitalise, phrase } from './grammar.js';
import type { Tally } from './tally.js';

/** How generated words are put together. */
export type Register = 'prose' | 'title';

/** Stands where the layout will put a number. */
const NUMBER = '0';

const RECASE = {
  upper: (text: string) => text.toUpperCase(),
  lower: (text: string) => text.toLowerCase(),
  title: titleCase,
  sentence: capitalise,
};

/** Draws the text of one block, and charges it to the document's limits as it goes. */
export class Scribe {
  readonly dice: Dice;
  readonly #author: Author;
  readonly #tally: Tally;
  readonly #block: object;
  #charged = { words: 0, characters: 0 };

  constructor(author: Author, tally: Tally, block: object) {
    this.dice = author.dice;
    this.#author = author;
    this.#tally = tally;
    this.#block = block;
  }

  #charge(what: 'words' | 'characters', amount: number): void {
    this.#charged[what] += amount;
    this.#tally.add(what, amount, this.#block);
  }

  text(value: TextValue, register: Register): Text {
    this.#charged = { words: 0, characters: 0 };
    const text = tidy(this.#runs(value, register));
    const plain = plainText(text);
    this.#charge('characters', plain.length - this.#charged.characters);
    this.#charge('words', countWords(plain) - this.#charged.words);
    return text;
  }

  bind(bindings: Bindings = {}): void {
    for (const [name, value] of Object.entries(bindings))
      this.dice.variables.set(name, this.text(value, 'title'));
  }

  /** What one sentence has before its full stop. */
  #insert(inserts: Generated['inserts'] = []): Run[] {
    const chosen = inserts.find(({ chance }) => this.dice.random.chance(this.dice.draw(SHARE, chance)));
    return chosen ? this.#runs(chosen.text, 'prose') : [];
  }

  #styled(value: Styled, register: Register): Run[] {
    const { dice } = this;
    const plain = (part: TextValue | undefined) =>
      part === undefined ? undefined : plainText(tidy(this.#runs(part, 'title')));
    const runs: Run[] = [];
    for (let left = value.repeat === undefined ? 1 : dice.draw(REPEATS, value.repeat); left > 0; left--) {
      const { link: _, group: __, ...inline } = value;
      const style: Omit<Run, 'text'> = { ...dice.drawAll(RUN_STYLE, value), ...dice.drawAll(INLINE, inline) };
      const [link, group] = [plain(value.link), plain(value.group)];
      if (link !== undefined) style.link = checked(INLINE.link, link, value);
      if (group !== undefined) style.group = group;
      dice.variables.entity(value as object, style.entity);
      const recase = value.case && dice.draw(CASE, value.case);
      this.#runs(value.text, register).forEach((run, index) => {
        const text = recase && (recase !== 'sentence' || index === 0) ? RECASE[recase](run.text) : run.text;
        runs.push({ ...style, ...run, text });
      });
      if (left > 1) runs.push({ text: value.separator ?? '' });
      if (left > 1) this.#charge('characters', 1);
    }
    return runs;
  }

  #field(field: FieldModel, register: Register): Run[] {
    const { variables } = this.dice;
    const key = variables.linker.key(tidy(this.#runs(field.key ?? '', 'title')));
    const value = variables.linker.value(this.#runs(field.value, register), [key], variables.entity(field));
    return key.length > 0 ? [...key, { text: field.separator ?? ' ' }, ...value] : value;
  }

  #worked(value: Calculation | DateModel): string {
    const { dice } = this;
    const format = value.as === undefined ? undefined : dice.draw(TEXT, value.as);
    if ('calc' in value)
      return calculate(value.calc, format, (name) => plainText(dice.variables.get(name, value)), value);
    const start = plainText(this.#runs(value.date, 'title'));
    return dateAfter(start, dice.draw(DAYS, value.plus ?? 0), format ?? 'YYYY-MM-DD', value);
  }

  #generated(value: Generated, register: Register): Run[] {
    const words = this.dice.draw(WORDS, value.words);
    this.#charge('words', words);
    if (register === 'title') return [{ text: this.#author.title(words) }];
    return this.#author.prose(words, this.dice.drawAll(EMPHASIS, value.emphasis), () =>
      this.#insert(value.inserts),
    );
  }

  #runs(value: TextValue, register: Register): Run[] {
    const { dice } = this;
    const inner = (part: TextValue) => this.#runs(part, register);
    const literal = (runs: Run[]) => {
      this.#charge('characters', plainText(runs).length);
      return runs;
    };
    if (typeof value === 'string') return literal([{ text: value }]);
    if (Array.isArray(value)) return value.flatMap(inner);
    if ('constant' in value) return inner(value.constant);
    if ('choice' in value) return inner(chooseAt(value, dice.random.next()).option);
    if ('switch' in value) return inner(dice.variables.select(value));
    if ('get' in value) return literal(dice.variables.get(value.get, value));
    if ('text' in value) return this.#styled(value, register);
    if ('say' in value) {
      const { language } = dice.variables;
      const wordings =
        value.say[language] ?? value.say[language.split('-')[0] ?? ''] ?? Object.values(value.say)[0];
      return inner(dice.random.pick(wordings ?? []));
    }
    if ('value' in value) return this.#field(value, register);
    if ('calc' in value || 'date' in value) return literal([{ text: this.#worked(value) }]);
    if ('words' in value) return this.#generated(value, register);
    if ('counter' in value) return [{ text: NUMBER, counter: value.counter }];
    if ('phrase' in value) {
      const words = dice.draw(WORDS, value.phrase);
      this.#charge('words', words);
      return [{ text: this.#author.fresh(() => phrase(dice, words)) }];
    }
    if (!('note' in value)) return literal([{ text: dice.draw(TEXT, value) }]);
    const note = new Scribe(this.#author, this.#tally, this.#block).text(value.note, 'prose');
    if (note.length === 0) throw errorAt(value, 'this note has no text');
    return [{ text: NUMBER, note }];
  }
}
