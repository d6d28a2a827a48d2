// Turns texts into sequences of numbers, one for each word, so that the matcher compares numbers and not strings.
import { removeDotOfCapitalI } from '../../model/small-capitals.js';
import { MarkedWords, removeScriptNotation } from './script-notation.js';
import {
  foldWord,
  keepLetters,
  MAX_WORDS_BETWEEN_PARTS,
  normaliseWord,
  splitIntoWords,
  type WordIds,
  type WordSequence,
} from './words.js';

const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;
const FINAL_HYPHEN = /[-\u00ad\u2010\u2011]$/;

interface Spelling {
  written: string;
  /** The truth's spelling of the word, if this one only writes a script or a note mark in another notation. */
  meant: string;
  normalised: string;
  /** The form in which the word is looked for. It is empty if the spelling is all punctuation. */
  folded: string;
  /** The number of `folded`, once it has one. */
  id: number | undefined;
}

/** Finds the offset just after the first line break from `offset` on. */
function findLineEnd(text: string, offset: number): number {
  LINE_END.lastIndex = offset;
  return LINE_END.test(text) ? LINE_END.lastIndex : Infinity;
}

function toCapitals(word: string): string {
  return removeDotOfCapitalI(word.toUpperCase());
}

function makeHyphenationKey(firstPart: string, secondPart: string): string {
  return `${foldWord(normaliseWord(firstPart))} ${foldWord(removeScriptNotation(secondPart))}`;
}

/** Numbers the words of one document and of its output, in the order in which they are first read. */
export class Lexicon {
  /** The folded word for each number. */
  readonly words: string[] = [];
  readonly #idsByWord = new Map<string, number>();
  /** A cache, which normalises each spelling once and lets all of its occurrences share one string. */
  readonly #spellings = new Map<string, Spelling>();
  /** The normalised words that have been read as themselves. None of them can stand for another word. */
  readonly #ownWords = new Set<string>();
  readonly #markedWords = new MarkedWords();
  /** The whole word for each pair of parts that the truth hyphenates at the end of a line. */
  readonly #hyphenatedWords = new Map<string, string>();
  /** The folded words, in capitals, whose letter case does not count. */
  readonly #caselessWords = new Set<string>();
  readonly #lettersById: string[] = [];

  #getOrAddId(word: string): number {
    let id = this.#idsByWord.get(word);
    if (id === undefined) {
      id = this.words.length;
      this.words.push(word);
      this.#idsByWord.set(word, id);
    }
    return id;
  }

  #interpret(written: string): Spelling {
    const normalised = normaliseWord(written);
    const meant = this.#ownWords.has(normalised) ? undefined : this.#markedWords.find(written);
    return {
      written,
      normalised,
      meant: meant ?? written,
      id: undefined,
      folded: this.#foldCase(foldWord(meant ? normaliseWord(meant) : normalised)),
    };
  }

  #foldCase(folded: string): string {
    if (this.#caselessWords.size === 0) return folded;
    const capitals = toCapitals(folded);
    return this.#caselessWords.has(capitals) ? capitals : folded;
  }

  /** Lets a word come in capitals or in small letters. This has to be called before the word is first read. */
  ignoreCase(word: string): void {
    this.#caselessWords.add(toCapitals(foldWord(normaliseWord(word))));
  }

  #lookUpSpelling(written: string): Spelling {
    let spelling = this.#spellings.get(written);
    if (!spelling) {
      spelling = this.#interpret(written);
      this.#spellings.set(written, spelling);
      if (spelling.meant === written) this.#ownWords.add(spelling.normalised);
    }
    return spelling;
  }

  /** Finds the number of the word that a spelling stands for, if that word has been read. */
  findId(spelling: string): number | undefined {
    return this.#idsByWord.get(this.#interpret(spelling).folded);
  }

  /** Gives a spelling with its scripts and note marks as the truth requires them, such as "CO2" for "CO₂". */
  resolveNotation(written: string): string {
    return this.#lookUpSpelling(written).meant;
  }

  /** Gives a word without any of its punctuation. */
  getLetters(id: number): string {
    this.#lettersById[id] ??= keepLetters(this.words[id] ?? '');
    return this.#lettersById[id];
  }

  listLetters(ids: WordIds): string[] {
    return ids.map((id) => this.getLetters(id));
  }

  /** Lets a word that is printed with scripts or optional marks stand, in any notation, for the word that is required. */
  allowMarks(printed: string, required: string): void {
    if (normaliseWord(required)) this.#markedWords.add(printed, required);
  }

  /** Lets the word that is broken after the hyphen at the end of `line` be read in its two printed parts. */
  allowHyphenation(line: string, nextLine: string, isHyphenPartOfWord: boolean): void {
    const firstPart = splitIntoWords(line).at(-1) ?? '';
    const secondPart = splitIntoWords(nextLine)[0] ?? '';
    const word = (isHyphenPartOfWord ? firstPart : firstPart.slice(0, -1)) + secondPart;
    this.#hyphenatedWords.set(makeHyphenationKey(firstPart, secondPart), word);
  }

  /**
   * Joins a word to an earlier one if the two are the parts of a hyphenated word, and returns whether it did.
   * `openParts` holds the positions of the words that end in a hyphen and have not been joined yet.
   */
  #joinToOpenPart(
    { ids, spellings, ends }: WordSequence,
    openParts: number[],
    secondPart: string,
    end: number,
  ): boolean {
    for (let index = openParts.length - 1; index >= 0; index--) {
      const position = openParts[index] as number;
      if (ids.length - position > MAX_WORDS_BETWEEN_PARTS) break;
      const word = this.#hyphenatedWords.get(makeHyphenationKey(spellings[position] as string, secondPart));
      if (!word) continue;
      ids[position] = this.#getOrAddId(this.#interpret(word).folded);
      spellings[position] += secondPart;
      if (position === ids.length - 1) ends[position] = end;
      openParts.splice(index, 1);
      return true;
    }
    return false;
  }

  readWords(text: string): WordSequence {
    const words: WordSequence = { ids: [], spellings: [], lineNumbers: [], starts: [], ends: [] };
    const openParts: number[] = [];
    let lineNumber = 0;
    let lineEnd = findLineEnd(text, 0);
    let end = 0;
    for (const token of splitIntoWords(text)) {
      // Only separators stand between two words, so the next occurrence of a word is that word.
      const start = text.indexOf(token, end);
      for (; lineEnd <= start; lineNumber++) lineEnd = findLineEnd(text, lineEnd);
      const spelling = this.#lookUpSpelling(token);
      const { written, folded } = spelling;
      end = start + token.length;
      if (!folded || this.#joinToOpenPart(words, openParts, written, end)) continue;
      if (this.#hyphenatedWords.size > 0 && FINAL_HYPHEN.test(written)) openParts.push(words.ids.length);
      spelling.id ??= this.#getOrAddId(folded);
      words.ids.push(spelling.id);
      words.spellings.push(written);
      words.lineNumbers.push(lineNumber);
      words.starts.push(start);
      words.ends.push(end);
    }
    // An array that has grown keeps spare room, while a copy has none. A long document has very many short arrays.
    return {
      ids: words.ids.slice(),
      spellings: words.spellings.slice(),
      lineNumbers: words.lineNumbers.slice(),
      starts: words.starts.slice(),
      ends: words.ends.slice(),
    };
  }
}
