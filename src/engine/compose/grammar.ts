// A grammar that generates English-looking sentences and phrases of an exact number of words, from Faker's vocabulary.
// In a pattern, `{name}` stands for a word or a group of words from `PLACEHOLDERS`.
import type { LocaleDefinition } from '@faker-js/faker';
import { formatWholeNumber } from '../../base/numbers.js';
import { countWords } from '../../model/segmenter.js';
import { MONTH_NAMES } from './month-names.js';
import type { ValueSampler } from './value-sampler.js';

/** How a sentence may start. */
const CLAUSES = [
  '{subject} {modal} {verb} {object}',
  '{subject} {modal} {adverb} {verb} {object}',
  '{subject} is {adjective}',
  '{subject} was {adverb} {adjective}',
  '{subject} remains {adjective} and {adjective}',
  '{subject} asked {person} to {verb} {object}',
  '{subject} has agreed to {verb} {object}',
  '{subject} rose by {percent}',
  '{subject} fell from {amount} to {amount}',
  'we {verb} {object}',
  'they {modal} not {verb} {object}',
  'it is {adjective} to {verb} {object}',
  'there is no {noun} for {object}',
  '{person} said that {object} {modal} {verb}',
  'in {year}, {subject} began to {verb} {object}',
  'on {date}, {person} chose to {verb} {object}',
  '{however}, {subject} {modal} {verb} {object}',
  'if {object} is {adjective}, {subject} {modal} {verb}',
  'about {percent} of the {noun} was {adjective}',
  '{object} costs {money}',
];

/** What may follow a clause. A leading comma or semicolon joins the word before it. */
const CLAUSE_TAILS = [
  '{adverb}',
  'in {city}',
  'by {year}',
  'since {month} {year}',
  '{preposition} {object}',
  '{preposition} {object}',
  '{preposition} {object}',
  '{preposition} the {noun} of {object}',
  'to {verb} {object}',
  'and {object}',
  'for {count} days',
  'at a cost of {money}',
  '({percent} in {year})',
  '(see {reference})',
  'under the “{noun}” {term}',
  'with {surname}’s {noun}',
  ', which is {adjective}',
  ', according to {person}',
  ', and {subject} {modal} {verb} {object}',
  ', but {object} is {adjective}',
  '; {subject} {modal} {verb}',
  'because {object} was {adjective}',
  'so that {subject} can {verb}',
];

const ONE_WORD_PHRASES = ['{noun}', '{topic}', '{term}'];

const LONGER_PHRASES = [
  '{adjective} {noun}',
  '{quality} {term}',
  '{topic} {noun}',
  '{noun} and {noun}',
  '{adjective} {noun} {term}',
  '{noun} of the {noun}',
  '{quality} {noun} for {topic}',
];

/** What may follow a phrase. */
const PHRASE_TAILS = ['{noun}', '{term}', 'in {city}', 'for {year}', 'and {noun}', 'of {adjective} {noun}'];

type WordSource = (sampler: ValueSampler) => string;

/** `words` is a list with spaces between its items. */
function pickFromWords(words: string): WordSource {
  const items = words.split(' ');
  return ({ random }) => random.pick(items);
}

function pickFromPatterns(...patterns: string[]): WordSource {
  return (sampler) => expandPattern(sampler, sampler.random.pick(patterns));
}

/** Picks from one of Faker's lists. Faker's own method would copy the list for each word. */
function pickFromFaker(findList: (definitions: LocaleDefinition) => string[] | null | undefined): WordSource {
  let words: readonly string[] | undefined;
  return (sampler) => {
    words ??= findList(sampler.faker.rawDefinitions) as readonly string[];
    return sampler.random.pick(words);
  };
}

const EVERYDAY_WORD_SHARE = 0.6;

/** Mixes everyday words with the jargon of business. */
function mixVocabularies(everyday: WordSource, jargon: WordSource): WordSource {
  return (sampler) => (sampler.random.chance(EVERYDAY_WORD_SHARE) ? everyday : jargon)(sampler);
}

const PLACEHOLDERS: Record<string, WordSource> = {
  subject: pickFromPatterns(
    '{object}',
    '{object}',
    '{object}',
    '{person}',
    '{company}',
    'the {topic} team',
    'our {term}',
  ),
  object: pickFromPatterns(
    'the {noun}',
    'the {term}',
    'the {adjective} {noun}',
    'the {quality} {term}',
    'a {adjective} {noun}',
    'a {noun}',
    '{determiner} {noun}',
    '{determiner} {adjective} {term}',
  ),
  noun: mixVocabularies(
    pickFromFaker(({ word }) => word?.noun),
    pickFromFaker(({ company }) => company?.noun),
  ),
  verb: mixVocabularies(
    pickFromFaker(({ word }) => word?.verb),
    pickFromFaker(({ company }) => company?.buzz_verb),
  ),
  adjective: pickFromFaker(({ word }) => word?.adjective),
  adverb: pickFromFaker(({ word }) => word?.adverb),
  term: pickFromFaker(({ company }) => company?.noun),
  quality: pickFromFaker(({ company }) => company?.descriptor),
  topic: ({ faker }) => faker.person.jobArea().toLowerCase(),
  person: ({ faker }) => `${faker.person.firstName()} ${faker.person.lastName()}`,
  surname: ({ faker }) => faker.person.lastName(),
  company: ({ faker }) => faker.company.name(),
  city: ({ faker }) => faker.location.city(),
  country: ({ faker }) => faker.location.country(),
  product: ({ faker }) => faker.commerce.product(),
  job: ({ faker }) => faker.person.jobType(),
  code: ({ faker }) => faker.helpers.replaceSymbols('??-####'),
  modal: pickFromWords('will can may must should would could might'),
  determiner: pickFromWords('this that each every its their another'),
  preposition: pickFromWords('of in for with on at from without under after before across between against'),
  however: pickFromWords('however meanwhile therefore instead overall similarly first finally nevertheless'),
  when: pickFromPatterns('{adverb}', '{sometime}', '{sometime}'),
  sometime: pickFromWords('today again later annually abroad locally instead too'),
  month: pickFromWords(MONTH_NAMES.en?.full.replaceAll('|', ' ') as string),
  year: ({ random }) => String(random.whole(1995, 2024)),
  day: ({ random }) => String(random.whole(1, 28)),
  date: pickFromPatterns('{day} {month}', '{month} {day}, {year}'),
  count: ({ random }) => String(random.whole(2, 120)),
  amount: ({ random }) => formatWholeNumber(random.whole(10, random.pick([900, 9000, 90_000]))),
  money: pickFromPatterns('{currency}{amount}'),
  currency: pickFromWords('$ $ € £'),
  percent: ({ random }) => `${random.between(0.5, 60).toFixed(random.whole(0, 1))}%`,
  reference: pickFromPatterns('section {day}', 'page {count}', 'item {code}'),
};

/** A pattern is its opening text, and then each placeholder with the text that follows it. */
interface ParsedPattern {
  opening: string;
  parts: { generateWords: WordSource; after: string }[];
}

const parsedPatterns = new Map<string, ParsedPattern>();

function parsePattern(pattern: string): ParsedPattern {
  const parts = Array.from(pattern.matchAll(/\{(\w+)\}([^{]*)/g), ([, name = '', after = '']) => {
    const generateWords = PLACEHOLDERS[name];
    if (!generateWords) throw new Error(`the grammar has no "${name}"`);
    return { generateWords, after };
  });
  const parsed = { opening: pattern.split('{')[0] as string, parts };
  parsedPatterns.set(pattern, parsed);
  return parsed;
}

/** Replaces each `{name}` of a pattern with generated words. */
export function expandPattern(sampler: ValueSampler, pattern: string): string {
  const { opening, parts } = parsedPatterns.get(pattern) ?? parsePattern(pattern);
  let text = opening;
  for (const { generateWords, after } of parts) text += generateWords(sampler) + after;
  return text;
}

/** A comma or a semicolon at the start of a text joins the word before it. */
function startsWithPunctuation(text: string): boolean {
  return text[0] === ',' || text[0] === ';';
}

function countNewWords(text: string): number {
  return countWords(text) - Number(startsWithPunctuation(text));
}

/** After this many patterns that do not fit, a single word is used. */
const MAX_ATTEMPTS = 8;

/** This many of the first attempts refuse a text that leaves room for just one word, or many sentences would end alike. */
const STRICT_ATTEMPTS = 4;

/**
 * Expands one of the patterns to at most `maxWords` words, and removes that pattern from the list. If none fits, the
 * result is the last word of `fallbackPattern`.
 */
function takeFittingText(
  sampler: ValueSampler,
  patterns: string[],
  maxWords: number,
  fallbackPattern: string,
): string {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const index = sampler.random.whole(0, patterns.length - 1);
    const text = expandPattern(sampler, patterns[index] ?? fallbackPattern);
    const wordsLeft = maxWords - countNewWords(text);
    if (wordsLeft < 0 || (wordsLeft === 1 && attempt < STRICT_ATTEMPTS)) continue;
    patterns.splice(index, 1);
    return text;
  }
  return expandPattern(sampler, fallbackPattern).split(' ').at(-1) ?? '';
}

/** Matches the article "a" before a word that starts with a vowel sound, such as "hour" but not "unit". */
const A_BEFORE_VOWEL_SOUND = /\ba(?= (?:[aio]|e(?!u)|u(?!ni[^mn]|s[aeu]|t[eio]|r[aei]|b)|ho(?:ur|n[eo])))/g;

/** Adds tails to a text, each at most once, until it has exactly `wordCount` words. */
function extendToLength(
  sampler: ValueSampler,
  start: string,
  tailPatterns: readonly string[],
  wordCount: number,
  fallbackPattern: string,
): string {
  const unusedTails = [...tailPatterns];
  let text = start;
  let wordsLeft = wordCount - countWords(start);
  while (wordsLeft > 0) {
    const tail = takeFittingText(sampler, unusedTails, wordsLeft, fallbackPattern);
    text += startsWithPunctuation(tail) ? tail : ` ${tail}`;
    wordsLeft -= countNewWords(tail);
  }
  return text.replace(A_BEFORE_VOWEL_SOUND, 'an');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Generates a noun phrase. It is in lower case, apart from any names. */
export function generatePhrase(sampler: ValueSampler, wordCount: number): string {
  // A phrase of two to four words is best taken whole from one pattern.
  const isShort = wordCount > 1 && wordCount < 5;
  const patterns = isShort ? [...LONGER_PHRASES] : [...ONE_WORD_PHRASES, ...LONGER_PHRASES];
  const start = takeFittingText(sampler, patterns, wordCount, '{noun}');
  return extendToLength(sampler, start, PHRASE_TAILS, wordCount, '{noun}');
}

const MIN_CLAUSE_WORDS = 4;

/** Generates a sentence with its full stop. Where no clause fits, the sentence is a noun phrase. */
export function generateSentence(sampler: ValueSampler, wordCount: number): string {
  const clause =
    wordCount < MIN_CLAUSE_WORDS ? '' : takeFittingText(sampler, [...CLAUSES], wordCount, '{noun}');
  const hasClause = clause.includes(' ');
  const text = hasClause
    ? extendToLength(sampler, clause, CLAUSE_TAILS, wordCount, '{when}')
    : generatePhrase(sampler, wordCount);
  return `${capitalise(text)}.`;
}
