// Turns the characters of a page into text, in a form that can be compared with the truth's.
import { JOINER, RIGHT_TO_LEFT_CHARACTER, SHAPED_CHARACTER } from '../../../model/scripts.js';
import { mirrorCharacter } from '../../../model/shaping/bidi.js';
import { removeDotOfCapitalI } from '../../../model/small-capitals.js';
import { PRIVATE_USE_OFFSET, SYMBOL_CODES } from '../../../model/symbols.js';
import { isSpacing, type ShownCharacter } from './shown-page.js';

/** LibreOffice reports a character of a symbol font by its code in the Private Use Area. */
const SYMBOLS_BY_PRIVATE_CODE = new Map(
  Object.values(SYMBOL_CODES).flatMap((codes) =>
    Object.entries(codes).map(([symbol, code]) => [String.fromCharCode(PRIVATE_USE_OFFSET + code), symbol]),
  ),
);

const LIGATURE_CHARACTERS = /[\ufb00-\ufb06]/g;
const PRIVATE_SYMBOL_CODES = /[\uf000-\uf0ff]/g;
const NO_BREAK_HYPHEN = '\u2011';
const JOINERS = new RegExp(JOINER, 'g');
/** The marks of shaped text are read with their letters, so they do not count as accents. */
const ACCENTS = new RegExp(`\\p{M}(?<!${SHAPED_CHARACTER.source})`, 'gu');

/** A gap of more than this many ems is a space. The narrowest ordinary space of the bundled fonts is 0.226. */
export const MIN_WORD_GAP = 0.1;

/** In ems. */
const WIDEST_LIGATURE = 2;

/** Two letters whose origins are further apart than this many points are not one ligature. */
export const SAME_ORIGIN_TOLERANCE = 0.01;

/**
 * Removes from a text the distinctions that a page cannot show. PDF readers spell ligature characters out, and no glyph
 * tells a space or a hyphen from its no-break form. Joiners have no ink. Accents are moved to the end, since readers report them out of order.
 */
export function normaliseForComparison(text: string): string {
  const decomposed = text
    .replace(LIGATURE_CHARACTERS, (ligature) => ligature.normalize('NFKC'))
    .replace(PRIVATE_SYMBOL_CODES, (code) => SYMBOLS_BY_PRIVATE_CODE.get(code) ?? code)
    .replaceAll(NO_BREAK_HYPHEN, '-')
    .replace(JOINERS, '')
    .normalize('NFD');
  const accents = decomposed.match(ACCENTS) ?? [];
  const baseText = decomposed.replace(ACCENTS, '').replace(/\s+/g, ' ').trim();
  return baseText + accents.sort().join('');
}

/** Leaves out the spaces of a text, since lines may break at them, and its accents. */
export function keepSpacingCharacters(text: string): string {
  return normaliseForComparison(text).replace(ACCENTS, '').replaceAll(' ', '');
}

/** PDFium takes these quotation marks for mirror images of each other, which they are not in Unicode. */
const MIRRORED_QUOTES: Record<string, string> = { '”': '“', '’': '‘' };

/**
 * Beside right-to-left letters, PDFium may mirror a bracket or a quotation mark, and spells a sign such as "…" out.
 * This removes both distinctions.
 */
export function foldSigns(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(
      /[\p{P}\p{S}]/gu,
      (sign) => MIRRORED_QUOTES[sign] ?? ([sign, mirrorCharacter(sign)].sort()[0] as string),
    );
}

const SIGNS = /[^\p{L}\p{N}\p{M}\s]/gu;

export function removeSigns(text: string): string {
  return foldSigns(text).replace(SIGNS, '');
}

/** Among right-to-left letters, the order of painting does not tell where a sign is read. So the signs are moved to the end. */
export function moveSignsToEnd(text: string): string {
  return removeSigns(text) + (foldSigns(text).match(SIGNS) ?? []).sort().join('');
}

/** Whether the signs of a text may be painted out of their order. */
export function hasRightToLeftText({ direction, text }: { direction?: string; text: string }): boolean {
  return direction === 'rtl' || (direction !== undefined && RIGHT_TO_LEFT_CHARACTER.test(text));
}

/** A thin or a hair space. In some fonts it is narrower than `MIN_WORD_GAP`. */
export const NARROW_SPACE_CHARACTER = /[\u2006\u2009\u200a\u202f]/;
const NARROW_SPACE = new RegExp(`(?<=\\S)${NARROW_SPACE_CHARACTER.source}+(?=\\S)`, 'g');
/** Stands for a narrow space while texts are compared. No text has this character. */
const OPTIONAL_SPACE = '\0';

/**
 * Whether a page shows a line's text. `printed` is `typed` with capitals for its small capitals. A PDF may give each
 * of those either way, and a narrow space may leave too small a gap to be seen.
 */
export function showsLineText(shown: string, typed: string, printed: string): boolean {
  const reduce = (text: string) =>
    normaliseForComparison(
      (printed === typed ? text : removeDotOfCapitalI(text)).replace(NARROW_SPACE, OPTIONAL_SPACE),
    );
  let shownRest = reduce(shown);
  let printedRest = reduce(printed);
  const reducedTyped = reduce(typed);
  if (shownRest === reducedTyped || shownRest === printedRest) return true;
  for (const character of reducedTyped) {
    const asPrinted = printedRest.startsWith(character) ? character : character.toUpperCase();
    printedRest = printedRest.slice(asPrinted.length);
    const spellings = character === OPTIONAL_SPACE ? [' ', ''] : [character, asPrinted];
    const spelling = spellings.find((each) => shownRest.startsWith(each));
    if (spelling === undefined) return false;
    shownRest = shownRest.slice(spelling.length);
  }
  return shownRest === '';
}

function isAfterWordGap(
  character: ShownCharacter,
  previous: ShownCharacter,
  isPreviousWidthReliable: boolean,
): boolean {
  // A space between two sizes of text may have the smaller one. If none is reported, a script's size is not trusted.
  const isSizeTrusted = character.followsSpace || character.baseline === previous.baseline;
  const size = Math.min(character.size, isSizeTrusted ? previous.size : 2 * previous.size);
  const hasGap = character.left - previous.right > MIN_WORD_GAP * size;
  const isPastLigature = character.left - previous.left > WIDEST_LIGATURE * previous.size;
  return hasGap && (character.followsSpace || isPreviousWidthReliable || isPastLigature);
}

/** Joins characters from left to right, with a space wherever the page shows one. */
export function joinCharacters(characters: ShownCharacter[]): string {
  let text = '';
  let previous: ShownCharacter | undefined;
  let isPreviousWidthReliable = true;
  for (const character of characters.toSorted((a, b) => a.left - b.left)) {
    if (isSpacing(character)) {
      if (previous && isAfterWordGap(character, previous, isPreviousWidthReliable)) text += ' ';
      // PDFium gives the letters of a ligature one origin and too little width, so a small gap after one proves nothing.
      isPreviousWidthReliable = !previous || character.left - previous.left > SAME_ORIGIN_TOLERANCE;
      previous = character;
    }
    text += character.text;
  }
  return text;
}
