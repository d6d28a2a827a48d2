// Gives each glyph of a PDF's fonts a label of its own, for PDFium to read in place of the text that the file claims for it.
import { SPACE_CODE } from '../../../base/code-units.js';
import { ACCENTED_CHARACTER } from '../../../model/shaping/accents.js';
import { DOTTED_CAPITAL_I, spellAsPrinted } from '../../../model/small-capitals.js';
import type { Truth } from '../../../model/truth.js';
import { type ParsedFont, readEmbeddedFont } from './embedded-fonts.js';
import { NO_OUTLINE, OutlineDictionary } from './outline-dictionary.js';
import { FIRST_LABEL, formatHexString, LAST_LABEL, replaceTextMaps } from './text-maps.js';

export interface LabelledGlyph {
  /** The object number of the glyph's font. */
  fontNumber: number;
  /** What is known about the outlines of the glyph's typeface. */
  dictionary: OutlineDictionary;
  /** A key that glyphs with the same outline share. */
  outline: string;
  /** In ems, as the font dictionary lists it. */
  width: number;
  /** What the font says that the glyph means, if that is a text at all. */
  claimedText?: string;
}

/** The glyph that each label stands for. A label is one character. */
export type GlyphLabels = Map<string, LabelledGlyph>;

/** Hands out the labels for all the fonts of one file. */
class GlyphLabeller {
  readonly labels: GlyphLabels = new Map();
  readonly #dictionaries = new Map<string, OutlineDictionary>();
  readonly #alphabet: Set<string>;
  readonly #areClaimsHonest: boolean;

  constructor({ elements }: Truth) {
    this.#alphabet = new Set(
      elements.flatMap(({ text, spans }) => {
        const spellings = `${text} ${spellAsPrinted(text, 0, spans)}`;
        return [...new Set(spellings), ...(spellings.match(ACCENTED_CHARACTER) ?? [])];
      }),
    );
    this.#alphabet.add(DOTTED_CAPITAL_I);
    this.#areClaimsHonest = !elements.some(({ features }) => features.includes('font-mismapped'));
  }

  /** Several fonts of a file may be subsets of one typeface, and they then share a dictionary. */
  #getDictionary({ postScriptName, isRedrawn }: ParsedFont): OutlineDictionary {
    const key = `${postScriptName} ${isRedrawn}`;
    const dictionary =
      this.#dictionaries.get(key) ?? new OutlineDictionary(postScriptName, this.#alphabet, isRedrawn);
    this.#dictionaries.set(key, dictionary);
    return dictionary;
  }

  /** Returns the code point of the new label. */
  #addLabel(glyph: LabelledGlyph): number {
    const label = FIRST_LABEL + this.labels.size;
    if (label > LAST_LABEL) throw new Error('its fonts have too many glyphs to be told apart');
    this.labels.set(String.fromCharCode(label), glyph);
    return label;
  }

  /** Labels the glyphs of a font, and returns the ToUnicode map that gives each of them its label. */
  labelFont(fontNumber: number, font: ParsedFont): string {
    const dictionary = this.#getDictionary(font);
    let cmap = '';
    for (const { hexCode, outline: ownOutline, width, claimedText } of font.glyphs) {
      // The outlines of a user's font are not known, so its claims are used, unless a feature may have falsified them.
      const learnsFromClaims = !dictionary.bundledFace && (this.#areClaimsHonest || ownOutline === undefined);
      const outline = ownOutline ?? `${fontNumber} ${hexCode}`;
      const isSpace = outline === NO_OUTLINE || claimedText?.trim() === '';
      if (!isSpace && claimedText && learnsFromClaims) dictionary.add(outline, claimedText);
      const label = isSpace
        ? SPACE_CODE
        : this.#addLabel({ fontNumber, dictionary, outline, width, claimedText });
      cmap += `1 beginbfchar\n<${hexCode}> ${formatHexString(label, 4)}\nendbfchar\n`;
    }
    return cmap;
  }
}

export function labelGlyphs(bytes: Uint8Array, truth: Truth): { labelledPdf: Buffer; labels: GlyphLabels } {
  const labeller = new GlyphLabeller(truth);
  const labelledPdf = replaceTextMaps(bytes, (objects, object, objectNumber) => {
    const font = readEmbeddedFont(objects, object);
    return font?.glyphs.length ? labeller.labelFont(objectNumber, font) : undefined;
  });
  return { labelledPdf, labels: labeller.labels };
}
