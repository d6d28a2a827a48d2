// Generates prose and titles of an exact number of words, from the sentences and phrases of a source.
import type { Run, RunFormatting } from '../../model/document.js';
import type { Emphasis } from '../../model/model-settings.js';
import { countWords, UNSPACED_CHARACTER, WORD_PATTERN } from '../../model/segmenter.js';
import { expandPattern } from './grammar.js';
import { findByLanguage, isEnglish } from './language.js';
import { PROSE_LANGUAGES } from './prose/languages.js';
import type { PassageUse, PhraseUse, ProseSource, ProseSourceFactory } from './prose/prose-source.js';
import { findWordScale, splitUnspacedText } from './prose/unspaced-words.js';
import type { ValueSampler } from './value-sampler.js';

const MAX_EMPHASISED_WORDS = 4;

/** From this attempt on, a text is made unique by a reference code. Texts of a word or two can run out in a long document. */
const FIRST_ATTEMPT_WITH_CODE = 12;

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Matches a word without the punctuation round it. */
const BARE_WORD = /[\p{L}\p{M}\p{N}\p{Join_Control}-]+(?=[^\p{L}\p{N}]*$)/u;

const CLOSING_PUNCTUATION = /[.!?…。！？؟۔।॥]*$/;

/** Chinese and Japanese have no space between sentences. One is still kept where two signs would run into one word. */
const UNSPACED_JOIN =
  /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}。！？」』）][\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Keeps the number of words as it is. */
function replaceLastWord(text: string, replacement: string): string {
  const word = [...text.matchAll(WORD_PATTERN)].findLast(([each]) => LETTER_OR_DIGIT.test(each));
  if (!word) return text;
  return (
    text.slice(0, word.index) +
    word[0].replace(BARE_WORD, replacement) +
    text.slice(word.index + word[0].length)
  );
}

/** Lists the words that emphasis may start and end at, each with its index. */
function listWholeWords(text: string): { word: string; index: number }[] {
  if (!UNSPACED_CHARACTER.test(text))
    return Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => ({ word, index }));
  let end = 0;
  return splitUnspacedText(text).flatMap((word) => {
    end += word.length;
    return LETTER_OR_DIGIT.test(word) ? [{ word, index: end - word.length }] : [];
  });
}

/** Writes one document's generated text, and remembers it so that no sentence or title comes twice. */
export class TextGenerator {
  readonly sampler: ValueSampler;
  /** The texts that have been generated, in lower case. */
  readonly #usedTexts = new Set<string>();
  readonly #createSource: ProseSourceFactory;
  #createdSource: ProseSource | undefined;

  constructor(sampler: ValueSampler, createSource: ProseSourceFactory) {
    this.sampler = sampler;
    this.#createSource = createSource;
  }

  /** The source is made when it is first needed, so typed text may be in a language that has none. */
  get #source(): ProseSource {
    this.#createdSource ??= this.#createSource(this.sampler);
    return this.#createdSource;
  }

  /** Whether the words are the user's own, to which no labels or codes are added. */
  get hasRealText(): boolean {
    return this.#source.takePassage !== undefined;
  }

  /** About how many counted words stand for one English word. It is more than 1 in Chinese, Japanese and Thai. */
  get wordScale(): number {
    return findWordScale(this.sampler.variables.language);
  }

  /** Calls `generate` until it gives a text that this document does not have yet. */
  generateUnique(generate: () => string): string {
    for (let attempt = 0; ; attempt++) {
      let text = generate();
      if (attempt >= FIRST_ATTEMPT_WITH_CODE && !this.hasRealText)
        text = replaceLastWord(text, expandPattern(this.sampler, '{code}'));
      const usedCount = this.#usedTexts.size;
      if (this.#usedTexts.add(text.toLowerCase()).size > usedCount) return text;
    }
  }

  generatePhrase(wordCount: number, use: PhraseUse): string {
    return this.generateUnique(() => this.#source.generatePhrase(wordCount, use));
  }

  generateTitle(wordCount: number): string {
    return this.generatePhrase(wordCount, 'heading');
  }

  /** Generates a phrase that has a capital only at its start, as a caption does. */
  generateCaption(wordCount: number): string {
    return this.generatePhrase(wordCount, 'caption');
  }

  /** Generates a name for a part of a chart, which says about as much as so many English words. */
  generateLabel(englishWordCount: number): string {
    return this.generateCaption(englishWordCount * this.wordScale);
  }

  /** Gives `scale` of the document's own words in the place of each generated English one. Figures and codes stay as they are. */
  localise(englishWords: string, scale = this.wordScale): string {
    if (!/[a-z]/.test(englishWords)) return englishWords;
    if (scale === 1) return this.#source.replaceEnglish(englishWords);
    return this.#source.generatePhrase(countWords(englishWords) * scale, 'cell');
  }

  /** The word that opens a caption, such as "Table". A language that has only the user's own text gets a sign instead. */
  getCaptionLabel(kind: 'table' | 'figure'): string {
    const { language } = this.sampler.variables;
    if (isEnglish(language)) return kind === 'table' ? 'Table' : 'Figure';
    return findByLanguage(PROSE_LANGUAGES, language)?.[kind] ?? '№';
  }

  /** Generates sentences. `composeInsert` may give runs to stand before each sentence's full stop. */
  generateProse(
    wordCount: number,
    emphasis: Emphasis = {},
    composeInsert: () => Run[] = () => [],
    use: PassageUse = 'paragraph',
  ): Run[] {
    const runs: Run[] = [];
    let previous = '';
    for (const sentence of this.#source.takePassage?.(wordCount, use) ?? this.#generateSentences(wordCount)) {
      if (previous && !UNSPACED_JOIN.test(previous.slice(-1) + sentence.slice(0, 2)))
        runs.push({ text: ' ' });
      const closingStart = sentence.search(CLOSING_PUNCTUATION);
      runs.push(...this.emphasise(sentence.slice(0, closingStart), emphasis), ...composeInsert());
      runs.push({ text: sentence.slice(closingStart) });
      previous = sentence;
    }
    return runs;
  }

  *#generateSentences(wordCount: number): Generator<string> {
    for (let wordsLeft = wordCount; wordsLeft > 0; ) {
      const sentence = this.generateUnique(() => this.#source.generateSentence(wordsLeft));
      wordsLeft -= countWords(sentence);
      yield sentence;
    }
  }

  /** Gives the cells of a table by rows, as far as the user's own text has any. */
  takeCells(rowCount: number, columnCount: number, maxCellWords: number): string[][] {
    return this.#source.takeCells?.(rowCount, columnCount, maxCellWords) ?? [];
  }

  /** Sets a few words of a text in bold, in italic or in both, with the chances that `emphasis` gives. */
  emphasise(text: string, emphasis: Emphasis): Run[] {
    const { random } = this.sampler;
    const formatting: RunFormatting = {};
    if (random.chance(emphasis.bold ?? 0)) formatting.bold = true;
    if (random.chance(emphasis.italic ?? 0)) formatting.italic = true;
    if (!formatting.bold && !formatting.italic) return [{ text }];

    const words = listWholeWords(text);
    const firstIndex = random.whole(0, words.length - 1);
    const lastIndex = Math.min(words.length - 1, firstIndex + random.whole(0, MAX_EMPHASISED_WORDS - 1));
    const lastWord = words[lastIndex];
    const start = words[firstIndex]?.index ?? 0;
    // Punctuation after the last word is not emphasised.
    const end = lastWord ? lastWord.index + lastWord.word.replace(/[.,;،؛]$/, '').length : start;
    return [
      { text: text.slice(0, start) },
      { ...formatting, text: text.slice(start, end) },
      { text: text.slice(end) },
    ];
  }
}
