// Reads the characters of a page through PDFium's text functions, and corrects what those get wrong about hyphens,
// ligatures and accents.
import type { Box, Point } from '../../../base/geometry.js';
import { roundToHundredths } from '../../../base/numbers.js';
import { listTextObjects } from '../../../formats/raster/page-objects.js';
import type { Pdfium } from '../../../formats/raster/pdfium.js';
import { SOFT_HYPHEN } from '../../../model/characters.js';
import { findGlyphAdvance } from './glyph-advance.js';
import { isSpacing, type ShownCharacter } from './shown-page.js';

/** The longest that a name in a PDF may be, with the zero byte that ends it. */
const MAX_NAME_BYTES = 128;

const ACTUAL_TEXT_KEY = new TextEncoder().encode('ActualText\0');

const COMBINING_MARK = /\p{M}/u;
const SURROGATE = /^[\ud800-\udfff]$/;
const LETTER = /\p{L}/u;

export function readFontName(pdfium: Pdfium, textPage: number, index: number): string {
  let length = 0;
  const bytes = pdfium.copyOut(MAX_NAME_BYTES, (address) => {
    length = pdfium.call('Text_GetFontInfo', textPage, index, address, MAX_NAME_BYTES, pdfium.resultAddress);
  });
  if (length <= 0 || length > MAX_NAME_BYTES) return '';
  return new TextDecoder().decode(bytes.subarray(0, length - 1));
}

/** Reads where a character stands. `em` is the vector of one em along its baseline. */
function readCharacter(
  pdfium: Pdfium,
  textPage: number,
  index: number,
  pageHeight: number,
  text: string,
  followsSpace: boolean,
): { character: ShownCharacter; em: Point } {
  const { resultAddress: out } = pdfium;
  pdfium.call('Text_GetCharOrigin', textPage, index, out, out + Float64Array.BYTES_PER_ELEMENT);
  const [left = 0, originY = 0] = pdfium.readDoubles();
  pdfium.call('Text_GetLooseCharBox', textPage, index, out);
  const [boxLeft = 0, top = 0, right = 0, bottom = 0] = pdfium.readFloats();
  pdfium.call('Text_GetMatrix', textPage, index, out);
  const [run = 1, rise = 0, upX = 0, upY = 1] = pdfium.readFloats();
  const fontSize = pdfium.call('Text_GetFontSize', textPage, index);
  // The size is what the matrix makes of the font's, measured at right angles to the baseline.
  const scale = Math.abs(run * upY - rise * upX) / (Math.hypot(run, rise) || 1);
  const size = roundToHundredths(fontSize * scale);

  // In a PDF, y runs up from the bottom of the page.
  const baseline = pageHeight - originY;
  const box: Box = [boxLeft, pageHeight - top, right, pageHeight - bottom];
  const angle = (Math.atan2(-rise, run) * 180) / Math.PI;
  return {
    character: { text, left, right, baseline, angle, box, size, followsSpace },
    em: [run * fontSize, -rise * fontSize],
  };
}

/** If the last letters share an origin and are one glyph of the font, extends the last to the end of that glyph. */
function extendToEndOfGlyph(characters: ShownCharacter[], fontName: string, em: Point): void {
  const last = characters.at(-1) as ShownCharacter;
  const { left, baseline } = last;
  const firstIndex =
    characters.findLastIndex((other) => other.left !== left || other.baseline !== baseline) + 1;
  // Beside right-to-left text, PDFium reports an accent before its letter.
  const letters = characters
    .slice(firstIndex)
    .filter(isSpacing)
    .map(({ text }) => text);
  const advance = findGlyphAdvance(fontName, letters.join(''));
  if (advance === undefined) return;
  const endX = left + advance * em[0];
  const endY = baseline + advance * em[1];
  const [x0, y0, x1, y1] = last.box;
  last.box = [Math.min(x0, endX), Math.min(y0, endY), Math.max(x1, endX), Math.max(y1, endY)];
  last.right = last.box[2];
}

/** Returns the handle of the innermost marked content round a text object if it has an ActualText, and otherwise 0. */
function findActualTextMark(pdfium: Pdfium, textObject: number): number {
  const count = pdfium.call('PageObj_CountMarks', textObject);
  if (count <= 0) return 0;
  const mark = pdfium.call('PageObj_GetMark', textObject, count - 1);
  const key = pdfium.copyIn(ACTUAL_TEXT_KEY);
  const hasActualText = pdfium.call('PageObjMark_GetParamValueType', mark, key) !== 0;
  pdfium.free(key);
  return hasActualText ? mark : 0;
}

/**
 * LibreOffice 25.2 and later give a letter and its accents as the ActualText of some marked content. PDFium reports
 * that text once for each text object inside the marked content, and with no width unless the font has a code for the
 * letter. This class spots the repeats.
 */
class ActualTextTracker {
  readonly #pdfium: Pdfium;
  readonly #textPage: number;
  readonly #page: number;
  readonly #marksByObject = new Map<number, number>();
  /** The codes that PDFium reports for each text object. */
  readonly #codesByObject = new Map<number, number[]>();
  #firstObjects: Map<number, number> | undefined;

  constructor(pdfium: Pdfium, page: number, textPage: number) {
    this.#pdfium = pdfium;
    this.#page = page;
    this.#textPage = textPage;
  }

  #findMark(textObject: number): number {
    const mark = this.#marksByObject.get(textObject) ?? findActualTextMark(this.#pdfium, textObject);
    this.#marksByObject.set(textObject, mark);
    return mark;
  }

  /** Finds, for each such marked content, the first text object to be painted among those that give its text. */
  #findFirstObjects(): Map<number, number> {
    const pdfium = this.#pdfium;
    const count = pdfium.call('Text_CountChars', this.#textPage);
    for (let index = 0; index < count; index++) {
      const object = pdfium.call('Text_GetTextObject', this.#textPage, index);
      const codes = this.#codesByObject.get(object) ?? [];
      codes.push(pdfium.call('Text_GetUnicode', this.#textPage, index));
      this.#codesByObject.set(object, codes);
    }
    const lastFirst = listTextObjects(pdfium, this.#page)
      .filter((object) => this.#codesByObject.has(object))
      .reverse();
    return new Map(lastFirst.map((object) => [this.#findMark(object), object]));
  }

  /** `replacement` is a letter that comes from an ActualText, and has no width. */
  classify({ box }: ShownCharacter, index: number): 'ordinary' | 'replacement' | 'repeat' {
    const textObject = this.#pdfium.call('Text_GetTextObject', this.#textPage, index);
    const mark = textObject && this.#findMark(textObject);
    if (!mark) return 'ordinary';
    this.#firstObjects ??= this.#findFirstObjects();
    const firstObject = this.#firstObjects.get(mark) ?? 0;
    const hasWidth = box[0] !== box[2];
    if (firstObject === textObject) return hasWidth ? 'ordinary' : 'replacement';
    // Where PDFium ignores an ActualText, each object gives its own text.
    const listCodes = (object: number) => this.#codesByObject.get(object)?.toSorted().join();
    return hasWidth && listCodes(textObject) !== listCodes(firstObject) ? 'ordinary' : 'repeat';
  }
}

/**
 * Reads the text at an index. PDFium reports a character beyond U+FFFF as its two halves, and among right-to-left letters
 * it gives the second half first. The result then has both, in their right order.
 */
function readText(pdfium: Pdfium, textPage: number, index: number): { text: string; length: number } {
  const read = (at: number) => String.fromCodePoint(pdfium.call('Text_GetUnicode', textPage, at));
  const text = read(index);
  const pair = SURROGATE.test(text) ? [text, read(index + 1)].sort().join('') : '';
  return [...pair].length === 1 ? { text: pair, length: 2 } : { text, length: 1 };
}

/** `page` is PDFium's handle, and `pageHeight` is the height before any rotation. */
export function readCharacters(pdfium: Pdfium, page: number, pageHeight: number): ShownCharacter[] {
  const textPage = pdfium.call('Text_LoadPage', page);
  const count = pdfium.call('Text_CountChars', textPage);
  const actualText = new ActualTextTracker(pdfium, page, textPage);
  const characters: ShownCharacter[] = [];
  let followsSpace = false;
  for (let next = 0; next < count; ) {
    const index = next;
    const reported = readText(pdfium, textPage, index);
    next += reported.length;
    // PDFium reports a hyphen at the end of a line as a control code.
    const isHyphen = pdfium.call('Text_IsHyphen', textPage, index) === 1;
    // A soft hyphen that is painted is a hyphen too, although PDFium takes it for one only before another line.
    const text = isHyphen || reported.text === SOFT_HYPHEN ? '-' : reported.text;
    if (/\s/.test(text)) {
      followsSpace = true;
      continue;
    }
    const { character, em } = readCharacter(pdfium, textPage, index, pageHeight, text, followsSpace);
    const kind = actualText.classify(character, index);
    if (kind === 'repeat') continue;

    const previous = characters.at(-1);
    characters.push(character);
    const sharesOrigin = previous?.left === character.left && previous.baseline === character.baseline;
    if ((sharesOrigin || kind === 'replacement') && LETTER.test(text))
      extendToEndOfGlyph(characters, readFontName(pdfium, textPage, index), em);
    // PDFium reports accents out of order, so one may stand between a space and the letter that follows the space.
    followsSpace = isHyphen || COMBINING_MARK.test(text);
  }
  pdfium.call('Text_ClosePage', textPage);
  return characters;
}
