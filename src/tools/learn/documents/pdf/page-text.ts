// Reads the text of a page of a PDF: its number of words, and the place, the font and the marked content of each character.
import type { Box, Point } from '../../../../base/geometry.js';
import type { CFunction, Pdfium } from '../../../../formats/raster/pdfium.js';
import type { FontUse } from '../font-counter.js';
import { countVisibleWords } from '../words.js';
import { readFontName, readTagName } from './names.js';
import type { PaintedText } from './page-objects.js';

/** What all the characters of one text object share. */
export interface TextObject extends FontUse {
  size: number;
  /** The quarter turns by which the text is turned anticlockwise in the page's own coordinates. Slanted text has none. */
  turns: number | undefined;
  /** The degrees by which the text is off those quarter turns, either way. */
  skew: number;
  /** Whether the text is marked as no part of the content, as running heads and page numbers are. */
  isArtifact: boolean;
  /** It is -1 for text that has no marked-content id. */
  contentId: number;
  painted: PaintedText | undefined;
}

/** A character that is on the page, or a space that the file shows. Lengths are in points. */
export interface Glyph {
  character: string;
  /** Where the glyph's advance starts and ends, measured along its text. */
  start: number;
  end: number;
  /** Measured at a right angle to its text, towards the next line. */
  baseline: number;
  /** Whether the font does not say what the glyph means. */
  isUnmapped: boolean;
  object: TextObject;
}

export interface ObjectRun {
  object: TextObject;
  length: number;
}

export interface PageText {
  /** Artifacts are left out, as running heads are in the other formats. */
  words: number;
  glyphs: Glyph[];
  offPageCharacters: number;
}

/** In degrees. Text that is further than this from a whole number of quarter turns is slanted. */
const MAX_SKEW = 5;

/** PDFium gives this for a hyphen at the end of a line. */
const LINE_END_HYPHEN = '\u0002';

function measureAlong(x: number, y: number, turns: number): number {
  return turns % 2 === 0 ? x * (1 - turns) : y * (2 - turns);
}

function measureAcross(x: number, y: number, turns: number): number {
  return turns % 2 === 0 ? y * (turns - 1) : x * (2 - turns);
}

/** Gives the coordinates of a point for a reader of text that is turned: to the right, and down. */
export function toReadingCoordinates([x, y]: Point, turns: number): Point {
  return [measureAlong(x, y, turns), measureAcross(x, y, turns)];
}

/** Reads what a text object's characters share. `index` is that of one of them. */
function readSetting(
  pdfium: Pdfium,
  textPage: number,
  index: number,
): Pick<TextObject, 'size' | 'turns' | 'skew'> {
  // Many programs set text at size 1 and scale it with the text matrix.
  pdfium.call('Text_GetMatrix', textPage, index, pdfium.resultAddress);
  const { 0: a = 1, 1: b = 0, 2: c = 0, 3: d = 1 } = pdfium.readFloats();
  const size = pdfium.call('Text_GetFontSize', textPage, index) * Math.hypot(c, d);
  const angle = Math.atan2(b, a) / (Math.PI / 2) + (size < 0 ? 6 : 4);
  const skew = 90 * Math.abs(angle - Math.round(angle));
  return { size: Math.abs(size), turns: skew > MAX_SKEW ? undefined : Math.round(angle) % 4, skew };
}

function readMarkName(pdfium: Pdfium, mark: number): string {
  return readTagName(pdfium, (address, capacity) => {
    const hasName = pdfium.call('PageObjMark_GetName', mark, address, capacity, pdfium.resultAddress);
    const [length = 0] = pdfium.readUint32s();
    return hasName ? length : 0;
  });
}

function isMarkedAsArtifact(pdfium: Pdfium, textObject: number): boolean {
  const markCount = pdfium.call('PageObj_CountMarks', textObject);
  for (let index = 0; index < markCount; index++) {
    if (readMarkName(pdfium, pdfium.call('PageObj_GetMark', textObject, index)) === 'Artifact') return true;
  }
  return false;
}

/** Reads the characters of one page, of which a long document has millions. */
class CharacterReader {
  readonly #pdfium: Pdfium;
  readonly #textPage: number;
  readonly #shownBox: Box;
  readonly #paintedTexts: Map<number, PaintedText> | undefined;
  /** These two are keyed by addresses in PDFium. */
  readonly #objects = new Map<number, TextObject>();
  readonly #fontNames = new Map<number, string>();
  readonly #getTextObject: CFunction;
  readonly #getOrigin: CFunction;
  readonly #getLooseBox: CFunction;
  readonly #hasMapError: CFunction;

  constructor(pdfium: Pdfium, page: number, textPage: number, paintedTexts?: Map<number, PaintedText>) {
    this.#pdfium = pdfium;
    this.#textPage = textPage;
    this.#shownBox = pdfium.measurePage(page);
    this.#paintedTexts = paintedTexts;
    this.#getTextObject = pdfium.getFunction('Text_GetTextObject');
    this.#getOrigin = pdfium.getFunction('Text_GetCharOrigin');
    this.#getLooseBox = pdfium.getFunction('Text_GetLooseCharBox');
    this.#hasMapError = pdfium.getFunction('Text_HasUnicodeMapError');
  }

  findObject(index: number): TextObject | undefined {
    const address = this.#getTextObject(this.#textPage, index);
    if (!address) return undefined;
    return this.#objects.get(address) ?? this.#readObject(address, index);
  }

  #readObject(address: number, index: number): TextObject {
    const pdfium = this.#pdfium;
    const fontAddress = pdfium.call('TextObj_GetFont', address);
    const font = this.#fontNames.get(fontAddress) ?? readFontName(pdfium, this.#textPage, index);
    this.#fontNames.set(fontAddress, font);
    const { size, turns, skew } = readSetting(pdfium, this.#textPage, index);
    const object = {
      font,
      size,
      turns,
      skew,
      isArtifact: isMarkedAsArtifact(pdfium, address),
      contentId: pdfium.call('PageObj_GetMarkedContentID', address),
      painted: this.#paintedTexts?.get(address),
    };
    this.#objects.set(address, object);
    return object;
  }

  /** Returns nothing for a character outside the page. Some programs paint a whole document on every page. */
  readGlyph(index: number, character: string, object: TextObject): Glyph | undefined {
    const pdfium = this.#pdfium;
    const { resultAddress } = pdfium;
    this.#getOrigin(this.#textPage, index, resultAddress, resultAddress + Float64Array.BYTES_PER_ELEMENT);
    // Destructuring by index makes no iterator.
    const { 0: x = 0, 1: y = 0 } = pdfium.readDoubles();
    const { 0: left, 1: top, 2: right, 3: bottom } = this.#shownBox;
    if (x < left || x >= right || y < bottom || y >= top) return undefined;
    const { turns = 0 } = object;
    this.#getLooseBox(this.#textPage, index, resultAddress);
    const { 0: boxLeft = 0, 1: boxTop = 0, 2: boxRight = 0, 3: boxBottom = 0 } = pdfium.readFloats();
    const start = measureAlong(x, y, turns);
    const end = turns < 2 ? measureAlong(boxRight, boxTop, turns) : measureAlong(boxLeft, boxBottom, turns);
    const isUnmapped = this.#hasMapError(this.#textPage, index) === 1;
    return { character, start, end, baseline: measureAcross(x, y, turns), isUnmapped, object };
  }
}

export function readPageText(
  pdfium: Pdfium,
  page: number,
  paintedTexts?: Map<number, PaintedText>,
): PageText {
  const textPage = pdfium.call('Text_LoadPage', page);
  const reader = new CharacterReader(pdfium, page, textPage, paintedTexts);
  const getUnicode = pdfium.getFunction('Text_GetUnicode');
  const isGenerated = pdfium.getFunction('Text_IsGenerated');
  const glyphs: Glyph[] = [];
  const count = pdfium.call('Text_CountChars', textPage);
  const characters: string[] = [];
  let offPageCharacters = 0;
  for (let index = 0; index < count; index++) {
    const character = String.fromCodePoint(getUnicode(textPage, index));
    const isSpace = /\s/.test(character);
    const isInFile = !isSpace || isGenerated(textPage, index) !== 1;
    const object = isInFile ? reader.findObject(index) : undefined;
    const shown = character === LINE_END_HYPHEN ? '-' : character;
    const glyph = object && reader.readGlyph(index, isSpace ? ' ' : shown, object);
    if (glyph) glyphs.push(glyph);
    else if (object && !isSpace) offPageCharacters++;
    characters.push(glyph && !object?.isArtifact ? character : ' ');
  }
  pdfium.call('Text_ClosePage', textPage);
  return { words: countVisibleWords(characters.join('')), glyphs, offPageCharacters };
}

/** Lists the text objects of some glyphs, each with the number of its glyphs that follow one another there. */
export function listObjectRuns(glyphs: readonly Glyph[]): ObjectRun[] {
  const runs: ObjectRun[] = [];
  let run: ObjectRun | undefined;
  for (const { object } of glyphs) {
    if (run?.object !== object) {
      run = { object, length: 0 };
      runs.push(run);
    }
    run.length++;
  }
  return runs;
}
