// Checks each word of the truth against the pixels of a rectified scan, by template matching. Every typesetting that
// gives the word its width is drawn and fitted to the scan, glyph by glyph. The word is shown if one of them fits.
import type { Box, Point } from '../../../base/geometry.js';
import { clamp, sumOf } from '../../../base/numbers.js';
import { blur } from '../../../formats/scan/blur.js';
import { SHAPED_CHARACTER } from '../../../model/scripts.js';
import { type FamilyFaces, listFamiliesBeside } from '../font-families.js';
import {
  fitTemplate,
  type ImagePair,
  type ImageTemplate,
  measureContrast,
  measureFitQuality,
  type TemplateFit,
} from './correlation.js';
import { getDeviceTraits } from './device-traits.js';
import { FitTests } from './fit-tests.js';
import { listPlausibleFonts, searchMixedTypesettings } from './mixed-typesettings.js';
import type { ScanCheckOptions } from './page-truth.js';
import { type SheetImage, toPixelBox } from './rectify.js';
import { type ExpectedGlyph, TemplatePainter } from './templates.js';
import {
  type FamilyAndSize,
  listLineTypesettings,
  listSingleFaceTypesettings,
  type Typesetting,
} from './typesettings.js';
import type { ExpectedWord } from './words.js';

/** What stands in a word's box: the word's own glyphs, no ink at all, or some other ink. */
export type WordVerdict = 'shown' | 'blank' | 'different';

/** The scan and the templates are both blurred by this many pixels, since PDFium moves a glyph by up to half a pixel. */
const SMOOTHING_SIGMA = 0.7;

/** The variance, in square pixels, that warping the sheet and rectifying it add to the blur. */
const RESAMPLING_VARIANCE = 1 / 3;

/** The band in which a glyph is compared, in ems from its baseline. */
const GLYPH_BAND = { above: 0.8, below: 0.22 };

/** The dots and marks of shaped text reach further. */
const SHAPED_GLYPH_BAND = { above: 1.1, below: 0.5 };

/** The eight offsets, in pixels, at which a glyph may also stand, since PDFium rounds its position. */
const NUDGES = [0, -0.5, 0.5].flatMap((x) => [0, -0.5, 0.5].map((y): Point => [x, y])).slice(1);

/** The background of the expected picture. It leaves room for both dark and light text. */
const MID_GRAY = 128;

/** One word may fit another family by chance, but this many settle it. */
const WORDS_THAT_SETTLE_FAMILY = 3;

interface WordMatch {
  verdict: WordVerdict;
  /** Present if the word is shown. */
  font?: FamilyAndSize;
}

/** One typesetting of a word, drawn and fitted to the scan. */
interface Trial {
  word: ExpectedWord;
  typesetting: Typesetting;
  template: ImageTemplate;
  /** The glyphs that are compared, each with its own fit. */
  glyphFits: { glyph: ExpectedGlyph; fit: TemplateFit }[];
  /** The sum of the glyphs' fits. */
  wordFit: TemplateFit;
}

/** A script has no template, and an accent is compared as a part of its letter. */
function isCompared({ face, left, right }: ExpectedGlyph): boolean {
  return face !== undefined && right > left;
}

function sumFits(fits: TemplateFit[]): TemplateFit {
  return {
    pixelCount: sumOf(fits, (fit) => fit.pixelCount),
    templateSquares: sumOf(fits, (fit) => fit.templateSquares),
    scanSquares: sumOf(fits, (fit) => fit.scanSquares),
    products: sumOf(fits, (fit) => fit.products),
  };
}

function removeDuplicateFonts(fonts: FamilyAndSize[]): FamilyAndSize[] {
  return fonts.filter(
    (font, index) =>
      fonts.findIndex(({ family, size }) => family === font.family && size === font.size) === index,
  );
}

/** A line has one family, apart from runs with a font of their own. This returns the one that most of its words were found in. */
function findLineFamily(words: ExpectedWord[], matches: WordMatch[]): FamilyFaces | undefined {
  if (words.some(({ hasOwnFont }) => hasOwnFont)) return undefined;
  const families = matches.flatMap(({ font }) => (font ? [font.family] : []));
  // Another script takes its own font, whichever family the line has.
  if (families.some(([face]) => face?.info.script)) return undefined;
  const needed = Math.max(WORDS_THAT_SETTLE_FAMILY, words.length / 2);
  return families.find((family) => families.filter((other) => other === family).length >= needed);
}

/** Lists the families that a line may have. Most of its words may be in a fallback, if its own family lacks their letters. */
function listLineFamilies(
  words: ExpectedWord[],
  matches: WordMatch[],
  families: FamilyFaces[],
): FamilyFaces[] {
  const commonest = findLineFamily(words, matches);
  if (!commonest) return families;
  const itsWords = words.filter((_, index) => matches[index]?.font?.family === commonest);
  const lacking = families.filter(([face]) => itsWords.every(({ text }) => !face?.hasGlyphsFor(text)));
  return [...listFamiliesBeside(commonest, families), ...lacking];
}

/** Matches the words of one page. */
export class WordMatcher {
  /** The smoothed scan, and a picture of the words that have been found so far, each drawn with its own contrast. */
  readonly images: ImagePair;
  readonly #families: FamilyFaces[];
  readonly #lacksFonts: boolean;
  readonly #painter: TemplatePainter;
  readonly #tests: FitTests;
  /** The standard deviation of the blur of both pictures, in points. */
  readonly #blurPoints: number;
  /** The typesetting of the last word that was found. */
  #previous: Typesetting | undefined;
  /** The glyphs of the words that have been found in the current line. */
  #lineGlyphs: ExpectedGlyph[] = [];

  constructor(sheet: SheetImage, { scan, families, lacksFonts }: ScanCheckOptions) {
    const { raster, pixelsPerPoint, enlargement } = sheet;
    const scanVariance =
      (scan.blur * pixelsPerPoint) ** 2 + RESAMPLING_VARIANCE + getDeviceTraits(scan).descreening ** 2;
    const blurPixels = Math.sqrt(scanVariance * enlargement ** 2 + SMOOTHING_SIGMA ** 2);
    this.#blurPoints = blurPixels / pixelsPerPoint;
    this.#painter = new TemplatePainter(pixelsPerPoint, blurPixels, scan);
    this.#tests = new FitTests(scan, this.#blurPoints);
    this.#families = families;
    this.#lacksFonts = lacksFonts;

    // The blur's working buffer then becomes the expected picture, which saves the memory of a page.
    const buffer = new Uint8Array(raster.pixels.length);
    const scanned = blur({ ...raster, pixels: raster.pixels.slice() }, SMOOTHING_SIGMA, buffer);
    const expected = { ...raster, pixels: buffer.fill(MID_GRAY) };
    this.images = { expected, scanned, pixelsPerPoint, noiseDeviation: this.#tests.noiseDeviation };
  }

  /** Returns the pixels in which a glyph is compared. The rim of its line is left out, since a fill may end there. */
  #findGlyphWindow(
    { character, left, right, baseline, size }: ExpectedGlyph,
    { lineBox }: ExpectedWord,
  ): Box {
    const band = SHAPED_CHARACTER.test(character) ? SHAPED_GLYPH_BAND : GLYPH_BAND;
    const rim = Math.min(2 * this.#blurPoints, (lineBox[3] - lineBox[1]) / 5);
    const window: Box = [
      Math.max(lineBox[0] + rim, left),
      Math.max(lineBox[1] + rim, baseline - band.above * size),
      Math.min(lineBox[2] - rim, right),
      Math.min(lineBox[3] - rim, baseline + band.below * size),
    ];
    return toPixelBox(window, this.images.pixelsPerPoint);
  }

  #paintAndFit(glyphs: ExpectedGlyph[], window: Box): TemplateFit {
    return fitTemplate(this.#painter.paint(glyphs, window), this.images.scanned);
  }

  /** Lists the glyphs of other words that may reach into a word's box, as an accent or a slanted letter can. */
  #listNeighbours({ box }: ExpectedWord): ExpectedGlyph[] {
    return this.#lineGlyphs.filter(({ left, right, size }) => {
      const isOwn = (left + right) / 2 > box[0] && (left + right) / 2 < box[2];
      return !isOwn && right > box[0] - size / 2 && left < box[2] + size / 2;
    });
  }

  #runTrial(typesetting: Typesetting, word: ExpectedWord): Trial {
    const { scanned, pixelsPerPoint } = this.images;
    const glyphs = [...typesetting.glyphs, ...this.#listNeighbours(word)];
    const template = this.#painter.paint(glyphs, toPixelBox(word.box, pixelsPerPoint));
    const glyphFits = typesetting.glyphs
      .filter(isCompared)
      .map((glyph) => ({ glyph, fit: fitTemplate(template, scanned, this.#findGlyphWindow(glyph, word)) }));
    return { word, typesetting, template, glyphFits, wordFit: sumFits(glyphFits.map(({ fit }) => fit)) };
  }

  /** Fits one glyph again, after moving it along the line by `x` pixels and moving the whole word down by `y`. */
  #fitNudgedGlyph({ word, typesetting }: Trial, nudgedGlyph: ExpectedGlyph, [x, y]: Point): TemplateFit {
    const { pixelsPerPoint } = this.images;
    const glyphs = typesetting.glyphs.map((glyph) => ({
      ...glyph,
      left: glyph.left + (glyph === nudgedGlyph ? x / pixelsPerPoint : 0),
      baseline: glyph.baseline + y / pixelsPerPoint,
    }));
    return this.#paintAndFit(
      [...glyphs, ...this.#listNeighbours(word)],
      this.#findGlyphWindow(nudgedGlyph, word),
    );
  }

  #judgeTrial(trial: Trial): WordVerdict {
    const { glyphFits, wordFit } = trial;
    if (wordFit.pixelCount === 0) return 'shown';
    for (const { glyph, fit } of glyphFits) {
      const isBadFit = (tried: TemplateFit) =>
        this.#tests.hasLargeResidual(tried, wordFit, glyphFits.length, glyph);
      if (isBadFit(fit) && NUDGES.every((nudge) => isBadFit(this.#fitNudgedGlyph(trial, glyph, nudge))))
        return 'different';
    }
    if (this.#tests.isWordBlank(wordFit)) return 'blank';
    return glyphFits.some(({ fit }) => this.#tests.isGlyphMissing(fit, wordFit)) ? 'different' : 'shown';
  }

  /** Draws a word that was found into the expected picture, at half its contrast so that either sign fits in a byte. */
  #drawFoundWord({ template: { box, levels }, wordFit }: Trial): void {
    const { pixels, width, height } = this.images.expected;
    const [left, top, right, bottom] = box;
    const gain = clamp(measureContrast(wordFit), -254, 254) / (2 * 255);
    for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(right, width); x++)
        pixels[y * width + x] = MID_GRAY + gain * (levels[(y - top) * (right - left) + x - left] as number);
    }
  }

  /** Judges the typesettings, starting with the one that correlates best, until one is shown or blank. */
  #matchTypesettings(word: ExpectedWord, typesettings: Typesetting[]): WordMatch {
    const trials = typesettings.map((typesetting) => this.#runTrial(typesetting, word));
    trials.sort((a, b) => measureFitQuality(b.wordFit) - measureFitQuality(a.wordFit));
    for (const trial of trials) {
      const verdict = this.#judgeTrial(trial);
      if (verdict === 'blank') return { verdict };
      if (verdict === 'different') continue;
      this.#drawFoundWord(trial);
      this.#previous = trial.typesetting;
      this.#lineGlyphs.push(...trial.typesetting.glyphs);
      return { verdict, font: trial.typesetting };
    }
    return { verdict: 'different' };
  }

  /** Most words have the face and the size of the word before, so the other faces are not even measured unless that fails. */
  #matchSingleFaceWord(word: ExpectedWord, listTypesettings: () => Typesetting[]): WordMatch {
    const previous = this.#previous;
    const face = previous?.glyphs.at(-1)?.face;
    if (previous && face) {
      const likeliest = listSingleFaceTypesettings(word, [[face]])
        .filter(({ size }) => size === previous.size)
        .map((typesetting) => ({ ...typesetting, family: previous.family }));
      const match = this.#matchTypesettings(word, likeliest);
      if (match.verdict === 'shown') return match;
    }
    return this.#matchTypesettings(word, listTypesettings());
  }

  #matchMixedWordIn(word: ExpectedWord, fonts: FamilyAndSize[]): WordVerdict {
    const scoreGlyph = (glyph: ExpectedGlyph) =>
      measureFitQuality(this.#paintAndFit([glyph], this.#findGlyphWindow(glyph, word)));
    const typesettings = fonts.flatMap((font) =>
      searchMixedTypesettings(word, font, this.#families, scoreGlyph),
    );
    return this.#matchTypesettings(word, typesettings).verdict;
  }

  /** Matches a word that may have several faces, or scripts. `lineFonts` has the font of each word found in its line. */
  #matchMixedWord(word: ExpectedWord, lineFonts: FamilyAndSize[], families: FamilyFaces[]): WordVerdict {
    const verdict = this.#matchMixedWordIn(word, removeDuplicateFonts(lineFonts));
    if (verdict !== 'different') return verdict;
    // A line has one size. One short word may fit another size by chance, but two words settle it.
    const isSizeSettled = lineFonts.length >= 2;
    const otherFonts = listPlausibleFonts(word, this.#families).filter(
      ({ family, size }) =>
        families.includes(family) && (!isSizeSettled || lineFonts.some((font) => font.size === size)),
    );
    return this.#matchMixedWordIn(word, otherFonts);
  }

  /** Whether a box of the sheet is of one level, apart from noise. Nothing more can be asked where no glyphs are known. */
  isBlank(box: Box): boolean {
    return this.#tests.isUniform(this.#paintAndFit([], toPixelBox(box, this.images.pixelsPerPoint)));
  }

  /** Returns a verdict for each word of a line. */
  matchLine(words: ExpectedWord[]): WordVerdict[] {
    this.#lineGlyphs = [];
    let typesettingsByWord: Typesetting[][] | undefined;
    const matches = words.map((word, index) =>
      this.#matchSingleFaceWord(word, () => {
        typesettingsByWord ??= listLineTypesettings(words, this.#families);
        return typesettingsByWord[index] ?? [];
      }),
    );
    const families = listLineFamilies(words, matches, this.#families);
    const fonts = matches.map(({ font }) => (font && families.includes(font.family) ? font : undefined));
    const lineFonts = fonts.filter((font) => font !== undefined);
    return words.map((word, index) => {
      if (fonts[index]) return 'shown';
      const areGlyphsUnknown = this.#lacksFonts || word.hasNoTemplate || word.scripts.every(Boolean);
      if (areGlyphsUnknown) return this.isBlank(word.box) ? 'blank' : 'shown';
      return this.#matchMixedWord(
        word,
        words.some(({ hasOwnSize }) => hasOwnSize) ? [] : lineFonts,
        families,
      );
    });
  }
}
