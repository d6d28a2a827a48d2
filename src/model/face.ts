// One font file, with the glyphs and widths that the layout and the PDF writer read from it.

import type { Font as FontFile } from 'fontkit';
import { codeUnitAt } from '../base/code-units.js';
import { sumOf } from '../base/numbers.js';
import { isSupportedCharacter, SOFT_HYPHEN } from './characters.js';
import { SYSTEM_FAMILIES } from './font-families.js';
import { JOINER, OTHER_SCRIPT_CHARACTER, type ScriptName } from './scripts.js';
import { UNSPACED_CHARACTER } from './segmenter.js';
import { CENTRED_ACCENT, placeAccents } from './shaping/accents.js';
import { mirrorCharacter } from './shaping/bidi.js';
import { type BidiContext, isRightToLeft, type ShapedText } from './shaping/clusters.js';

export interface FaceGlyph {
  id: number;
  /** The advance width, in ems. */
  advance: number;
}

export interface FaceInfo {
  /** The family that DOCX and ODT ask for. */
  family: string;
  bold: boolean;
  italic: boolean;
  /** For a font that DOCX and ODT do not only name: the whole file and, if only PDF can embed it, the reason. */
  embedded?: { bytes: Uint8Array; onlyPdf?: string };
  /** The script that the face was prepared for, if that is not Latin, Greek or Cyrillic. */
  script?: ScriptName;
}

const NO_BREAK_SPACE = '\u00a0';
const NO_BREAK_HYPHEN = '\u2011';
const FRACTION_SLASH = '\u2044';
const LAST_ASCII_CHARACTER = '\u007f';

/**
 * Every font that stands for a system font draws these well. Checking a character makes fontkit decode the font's
 * positioning tables, which would slow every command's start.
 */
export const SOUND_IN_SYSTEM_FONTS = /[\u00a1-\u00ff–—‘’“”„•…€]/;

/** The id of the glyph that a font gives for a character that it does not have. */
export const MISSING_GLYPH = 0;

/**
 * Signs such as ℝ and ①, which a bundled font has and the system font that it stands for may lack. A word processor
 * would take them from any other font, so they are set in an embedded one.
 */
const MISSING_FROM_SYSTEM_FONTS =
  /(?![℅ℓ№℗™\u2126℮⅍ⅎ])[\u2100-\u214f\u2196-\u2199\u2460-\u24ff\u2600\u2669\u266f\u2776-\u277f\ufffd]/;

/** The characters whose widths in a system font differ by 0.1 em or more from those in the bundled font that stands for it. */
const DIFFERENT_IN_SYSTEM_FONT: Record<string, RegExp> = {
  [SYSTEM_FAMILIES.serif.name]: /[\u2003-\u2005․‥‷※‿-⁂⁐⁒-⁔⁘⁙⁛\u205f₪₸₻₾]/,
  [SYSTEM_FAMILIES.sans.name]: /[ƒͳͿỻỾỿ‐‣․‧‱‵-‸※‿⁀⁂⁃⁅-⁉⁎-⁝ⁱ⁺-₎ₕ-ₜ₷₻₼₾]/,
  [SYSTEM_FAMILIES.mono.name]: /[ɂ-ɏӏӺ-ӿ]/,
  [SYSTEM_FAMILIES.humanist.name]: /[ƒ\u2003-\u2005☼]/,
};

/** The characters that are meant to have no ink. */
const BLANK_CHARACTER = /[\s\p{Default_Ignorable_Code_Point}]/u;

/** Word processors draw a no-break space and a no-break hyphen with the ordinary glyphs. */
const DRAWN_AS: Record<string, string> = { [NO_BREAK_SPACE]: ' ', [NO_BREAK_HYPHEN]: '-' };

/** Latin, Greek, Cyrillic, punctuation and currency signs have codes below this, and their widths are kept in an array. */
const COMMON_CODE_LIMIT = 0x2200;

/** The middle of an accent that needs no shaper stands at least this many ems before the end of its letter. */
const ACCENT_SETBACK = 0.05;

function isForScriptFace(character: string): boolean {
  return OTHER_SCRIPT_CHARACTER.test(character) || JOINER.test(character);
}

/** Each character is set as one glyph, with no kerning and no ligatures. script-face.ts has the faces that shape text. */
export class Face {
  readonly file: FontFile;
  readonly info: FaceInfo;
  /** Whether a word processor would join some letters of this font. */
  readonly hasLigatures: boolean;
  readonly #glyphsByCharacter = new Map<string, FaceGlyph | undefined>();
  /** The key is made of the code units of two or three letters. */
  readonly #lossesByLetters = new Map<number, number>();
  /** The advance of each common code unit. A negative entry has not been looked up yet. */
  readonly #commonAdvances = new Float64Array(COMMON_CODE_LIMIT).fill(-1);

  constructor(file: FontFile, info: FaceInfo) {
    this.file = file;
    this.info = info;
    this.hasLigatures = file.availableFeatures.some(
      (tag) => tag === 'liga' || (info.embedded && tag === 'calt'),
    );
  }

  /** A character's glyph, or `undefined` if another font has to supply it. */
  findGlyph(character: string): FaceGlyph | undefined {
    if (!this.#glyphsByCharacter.has(character))
      this.#glyphsByCharacter.set(character, this.#readGlyph(character));
    return this.#glyphsByCharacter.get(character);
  }

  #readGlyph(character: string): FaceGlyph | undefined {
    if (isForScriptFace(character)) return this.readScriptGlyph(character);
    const codePoint = character.codePointAt(0) ?? 0;
    // LibreOffice 26.8 takes a no-break hyphen that the font lacks from whichever font the system offers.
    if (character === NO_BREAK_HYPHEN && !this.file.hasGlyphForCodePoint(codePoint)) return undefined;
    if (!this.info.embedded && this.#differsFromSystemFont(character)) return undefined;
    // A soft hyphen is shown only at a line's end, where it looks like any hyphen.
    const substitute = character === SOFT_HYPHEN ? '-' : DRAWN_AS[character];
    if (substitute) return this.findGlyph(substitute);
    const { id, advanceWidth } = this.file.glyphForCodePoint(codePoint);
    if (id === MISSING_GLYPH) return undefined;
    const isKnownToBeSound =
      character <= LAST_ASCII_CHARACTER || (!this.info.embedded && SOUND_IN_SYSTEM_FONTS.test(character));
    const isUnusable =
      !isKnownToBeSound &&
      (this.#hasUnreliableWidth(character, advanceWidth) || this.#isPlaceholder(character, id));
    return isUnusable ? undefined : { id, advance: advanceWidth / this.file.unitsPerEm };
  }

  /** An ordinary face sets no other script, even if its file has the letters, because it is embedded without its shaping. */
  protected readScriptGlyph(_character: string): FaceGlyph | undefined {
    return undefined;
  }

  #differsFromSystemFont(character: string): boolean {
    const differing = DIFFERENT_IN_SYSTEM_FONT[this.info.family];
    return MISSING_FROM_SYSTEM_FONTS.test(character) || Boolean(differing?.test(character));
  }

  /** Some fonts list a character, but draw nothing for it, or the box that stands for a missing one. */
  #isPlaceholder(character: string, id: number): boolean {
    if (BLANK_CHARACTER.test(character) || UNSPACED_CHARACTER.test(character)) return false;
    const outline = this.file.getGlyph(id).path.toSVG();
    return outline === '' || outline === this.file.getGlyph(MISSING_GLYPH).path.toSVG();
  }

  /** Whether renderers would disagree about a character's width in this font. */
  #hasUnreliableWidth(character: string, advanceWidth: number): boolean {
    const isCombiningMark = /\p{M}/u.test(character);
    if (isCombiningMark) return advanceWidth > 0 || this.#needsPositioning(character);
    if (UNSPACED_CHARACTER.test(character)) return false;
    // A shaper may draw the digits around a fraction slash small.
    if (character === FRACTION_SLASH) return this.file.availableFeatures.includes('frac');
    return this.file.layout(character).advanceWidth !== advanceWidth;
  }

  /** Whether an accent would be out of place in this font, which relies on a shaper to move it. */
  #needsPositioning(accent: string): boolean {
    if (!this.info.embedded) return false;
    // PDF draws a moved accent as a composite glyph, which only TrueType outlines have.
    if (CENTRED_ACCENT.test(accent) && !('glyf' in this.file)) return true;
    const { minX, maxX } = this.file.glyphForCodePoint(accent.codePointAt(0) ?? 0).bbox;
    return (minX + maxX) / 2 > -ACCENT_SETBACK * this.file.unitsPerEm;
  }

  hasGlyphsFor(text: string): boolean {
    for (const character of text) if (!this.findGlyph(character)) return false;
    return true;
  }

  /**
   * Measures text in ems by a fast path that serves nearly all words. The result is NaN unless each character is
   * common, is supported, and has a glyph of its own in this font.
   */
  measureCommonText(text: string, start = 0, end = text.length): number {
    let total = 0;
    for (let index = start; index < end; index++) {
      const code = codeUnitAt(text, index);
      if (code >= COMMON_CODE_LIMIT) return Number.NaN;
      if ((this.#commonAdvances[code] as number) < 0) {
        const character = text.charAt(index);
        const isOrdinary =
          isSupportedCharacter(character) && !DRAWN_AS[character] && !isForScriptFace(character);
        const ownGlyph = isOrdinary ? this.findGlyph(character) : undefined;
        this.#commonAdvances[code] = ownGlyph?.advance ?? Number.NaN;
      }
      total += this.#commonAdvances[code] as number;
    }
    return total;
  }

  /** Measures text in ems. A character that the font lacks has no width. */
  measureText(text: string): number {
    const commonWidth = this.measureCommonText(text);
    if (!Number.isNaN(commonWidth)) return commonWidth;
    let total = 0;
    for (const character of text) total += this.findGlyph(character)?.advance ?? 0;
    return total;
  }

  /**
   * Gives the glyphs of a text. Each character is a cluster. An accent is moved to its letter, and a bracket in
   * right-to-left text is mirrored.
   */
  shape(text: string, context?: BidiContext): ShapedText {
    const clusters = [...text].map((character) => {
      const mirrored = isRightToLeft(context) ? this.findGlyph(mirrorCharacter(character)) : undefined;
      const { id = MISSING_GLYPH, advance = 0 } = mirrored ?? this.findGlyph(character) ?? {};
      return { text: character, advance, glyphs: [{ id, x: 0, y: 0 }] };
    });
    if (CENTRED_ACCENT.test(text) && !isRightToLeft(context)) placeAccents(clusters, this.file);
    return { clusters, width: sumOf(clusters, ({ advance }) => advance) };
  }

  /** Lists the pairs of letters that a renderer joins, by the index of the first, with the ems by which each pair shrinks. */
  listLigatureLosses(text: string): [index: number, loss: number][] {
    const isEmbedded = this.info.embedded !== undefined;
    if (!this.hasLigatures || (isEmbedded && UNSPACED_CHARACTER.test(text))) return [];
    const losses: [index: number, loss: number][] = [];
    for (let index = 0, { length } = text; index < length - 1; index++) {
      // In a font that we do not know, three letters may join where two of them would not.
      const loss =
        isEmbedded && index > 0
          ? this.#findLoss(text, index - 1, index + 2) - this.#findLoss(text, index - 1, index + 1)
          : this.#findLoss(text, index, index + 2);
      if (loss !== 0) losses.push([index, loss]);
    }
    return losses;
  }

  #findLoss(text: string, start: number, end: number): number {
    let key = 0;
    for (let index = start; index < end; index++) key = key * 0x10000 + codeUnitAt(text, index);
    let loss = this.#lossesByLetters.get(key);
    if (loss === undefined) {
      loss = this.#measureLoss(text.slice(start, end));
      this.#lossesByLetters.set(key, loss);
    }
    return loss;
  }

  /** Measures how many ems narrower some letters are when they are shaped than when each is a glyph of its own. */
  #measureLoss(letters: string): number {
    const isEmbedded = this.info.embedded !== undefined;
    const joinablePattern = isEmbedded ? /^[^\p{M}\p{C}\p{N}]+$/u : /^\p{L}\p{L}$/u;
    if (!joinablePattern.test(letters)) return 0;
    const shaped = this.file.layout(letters, { kern: false });
    // Contextual alternates that join nothing are ignored. They can touch every letter, and correcting them all would
    // take so many runs that their rounding would add up along the line.
    if (isEmbedded && shaped.glyphs.length >= letters.length) return 0;
    return this.measureText(letters) - shaped.advanceWidth / this.file.unitsPerEm;
  }
}
