// One font of a file while text is painted: it gives out codes as glyphs are used, and is written at the end.
// A code stands for a character and not for a glyph, so two characters that share a glyph still extract as themselves.

import { codeUnitAt } from '../../../base/code-units.js';
import type { Face } from '../../../model/face.js';
import type { Cluster } from '../../../model/shaping/clusters.js';
import type { IndirectObject, PdfFile } from '../pdf-file.js';
import { FIRST_TWO_BYTE_CODE } from './cmap-streams.js';
import { createFontDictionary } from './dictionaries.js';
import { adjustAdvance, type FontOptions, hasToUnicode, toGlyphWidth } from './options.js';
import type { EncodedGlyph } from './programs.js';

const MAX_SIMPLE_CODE = 255;

/** The limit for a feature's Type 0 font. A cmap table with one segment for each character has room for little more. */
const MAX_COMPOSITE_CODE = 8000;

interface EncodedCharacter {
  hexCode: string;
  /** As the font lists it, in thousandths of an em. */
  width: number;
}

/** What the second half of a surrogate pair adds, since the first half stands for the whole character. */
const NO_CHARACTER: EncodedCharacter = { hexCode: '', width: 0 };

/** One letter has several shapes, and each needs a code of its own. */
function identifyDrawing({ advance, glyphs }: Cluster): string {
  let key = String(advance);
  for (const { id, x, y } of glyphs) key += ` ${id},${x},${y}`;
  return key;
}

export class EmbeddedFont {
  /** The font's name in resource dictionaries, such as `F1`. */
  readonly name: string;
  readonly object: IndirectObject;
  readonly #file: PdfFile;
  readonly #face: Face;
  readonly #options: FontOptions | undefined;
  /** In the order of first use. */
  readonly #glyphs: EncodedGlyph[] = [];
  /** The key is a glyph's text, with its mapped text if it has one. */
  readonly #hexCodes = new Map<string, string>();
  /** A cache for plain text, indexed by code point. */
  readonly #characters: EncodedCharacter[] = [];

  constructor(file: PdfFile, face: Face, name: string, options?: FontOptions) {
    this.name = name;
    this.object = file.startObject();
    this.#file = file;
    this.#face = face;
    this.#options = options;
    this.encode(options?.firstCharacters ?? '');
  }

  /** Returns the digits of a hexadecimal string that shows a text with one glyph for each character. */
  encode(text: string): string {
    let digits = '';
    for (let index = 0; index < text.length; index++) digits += this.encodeCharacter(text, index).hexCode;
    return digits;
  }

  /**
   * Returns the hexadecimal code of one glyph, which may be a ligature, or `undefined` if the font is full.
   * With `mappedText`, the glyph gets a separate code that ToUnicode maps to that text, if the font has such a map.
   */
  encodeGlyph(text: string, mappedText?: string, cluster?: Cluster): string | undefined {
    const shown = cluster ? `${text} ${identifyDrawing(cluster)}` : text;
    const key = mappedText && hasToUnicode(this.#options) ? `${shown}\n${mappedText}` : shown;
    if (this.#hexCodes.has(key)) return this.#hexCodes.get(key);

    const code = this.#chooseCode(text);
    if (code === undefined) return undefined;
    const predefined = this.#options?.cmap?.encode(text);
    const hexCode = predefined?.hexCode ?? this.#formatCode(code, key);
    this.#hexCodes.set(key, hexCode);
    this.#glyphs.push({
      code: predefined?.cid ?? code,
      hexCode,
      text,
      mappedText,
      cluster,
      width: this.measureGlyph(text, cluster),
    });
    return hexCode;
  }

  /** Returns one glyph's width as the font lists it, in thousandths of an em. */
  measureGlyph(text: string, cluster?: Cluster): number {
    return toGlyphWidth(adjustAdvance(cluster?.advance ?? this.#face.measureText(text), this.#options));
  }

  /** Writes the font to the file, after all text has been encoded. With a `subsetNumber`, that gives its subset tag. */
  write(subsetNumber?: number): void {
    const subset = { face: this.#face, glyphs: this.#glyphs, options: this.#options, subsetNumber };
    this.object.data = createFontDictionary(this.#file, subset);
    this.object.end();
  }

  /** Returns `undefined` if the font is full. */
  #chooseCode(text: string): number | undefined {
    const options = this.#options;
    if (options?.listCodes && !options.firstCharacters) {
      const taken = new Set(this.#glyphs.map(({ code }) => code));
      for (const code of options.listCodes(text, this.#face)) if (!taken.has(code)) return code;
      return undefined;
    }
    const code = options?.simple?.findCode?.(text) ?? this.#glyphs.length + 1;
    return options && code > (options.simple ? MAX_SIMPLE_CODE : MAX_COMPOSITE_CODE) ? undefined : code;
  }

  /** `key` is a single character only for a glyph that shows and means just that. */
  #formatCode(code: number, key: string): string {
    if (!this.#options?.hasEmbeddedCMap)
      return code.toString(16).padStart(this.#options?.simple ? 2 : 4, '0');
    return (/^[ -~]$/.test(key) ? key.charCodeAt(0) : FIRST_TWO_BYTE_CODE + code).toString(16);
  }

  /** Encodes the character that starts at an index of a text. */
  encodeCharacter(text: string, index: number): EncodedCharacter {
    const codeUnit = codeUnitAt(text, index);
    const isLowSurrogate = codeUnit >= 0xdc00 && codeUnit <= 0xdfff;
    if (isLowSurrogate) return NO_CHARACTER;
    const codePoint = codeUnit < 0xd800 ? codeUnit : (text.codePointAt(index) as number);
    let encodedCharacter = this.#characters[codePoint];
    if (!encodedCharacter) {
      const character = String.fromCodePoint(codePoint);
      encodedCharacter = { hexCode: this.encodeGlyph(character) ?? '', width: this.measureGlyph(character) };
      this.#characters[codePoint] = encodedCharacter;
    }
    return encodedCharacter;
  }
}
