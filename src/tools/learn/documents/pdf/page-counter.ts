// Measures the pages of a PDF one by one, and hands what it reads of each to the counters of fonts, habits and layout.
import { findBoundingBox, type Point } from '../../../../base/geometry.js';
import type { Pdfium } from '../../../../formats/raster/pdfium.js';
import { isMostlyRightToLeft } from '../../../../model/scripts.js';
import type { DocumentMeasurement } from '../../measurement.js';
import {
  countValue,
  type FrequencyTable,
  findMode,
  findQuantile,
  sumFrequencies,
} from '../../statistics/frequencies.js';
import { FontCounter } from '../font-counter.js';
import { PageSetupCounter } from '../page-setups.js';
import { ScriptCounter } from '../script-counter.js';
import { checkWordLimit } from '../words.js';
import type { FontKindFinder } from './font-kinds.js';
import { HabitCounter } from './habit-counter.js';
import { LayoutCounter, type UprightPage } from './layout/layout-counter.js';
import { findWords } from './layout/words.js';
import { type PageObjects, readPageObjects } from './page-objects.js';
import {
  type Glyph,
  listObjectRuns,
  type PageText,
  readPageText,
  toReadingCoordinates,
} from './page-text.js';
import { StructureTreeCounter } from './structure-tree.js';

/** Tags that cover a smaller share of the text than this do not describe the document. */
const MIN_TAGGED_SHARE = 0.8;
/** The pictures of a scanned page cover at least this share of it. */
const MIN_SCANNED_AREA = 0.5;
/** A margin stamp has at least this many characters, and stands within this share of the page's width from its edge. */
const STAMP = { characters: 15, zone: 0.1 };

function mirror({ box: [left, top, right, bottom], words, rules }: UprightPage): UprightPage {
  return {
    box: [-right, top, -left, bottom],
    words: words.map((word) => ({ ...word, left: -word.right, right: -word.left })),
    rules: rules.map(([[x1, y1], [x2, y2]]) => [
      [-x1, y1],
      [-x2, y2],
    ]),
  };
}

/** The text layer of a scan is invisible, or lies under the picture. */
function isTextLayer({ object: { painted } }: Glyph, { textsUnderLargestPicture }: PageObjects): boolean {
  return painted !== undefined && (painted.isInvisible || painted.order < textsUnderLargestPicture);
}

function hasMarginStamp(glyphs: Glyph[], turns: number, [left, , right]: UprightPage['box']): boolean {
  const inMargin = glyphs.filter(({ object, baseline }) => {
    const relativeTurns = ((object.turns ?? turns) - turns + 4) % 4;
    const x = relativeTurns === 1 ? baseline : -baseline;
    return relativeTurns % 2 === 1 && Math.min(x - left, right - x) < STAMP.zone * (right - left);
  });
  return inMargin.length >= STAMP.characters;
}

export class PageCounter {
  readonly #pdfium: Pdfium;
  readonly #fonts = new FontCounter();
  readonly #scripts = new ScriptCounter();
  readonly #pageSetups = new PageSetupCounter();
  readonly #layout = new LayoutCounter();
  readonly #structure: StructureTreeCounter;
  readonly #habits: HabitCounter;
  /** Characters by the page's `Rotate`, and by the degrees that their page is shown turned, clockwise. */
  readonly #rotateEntries: FrequencyTable<number> = new Map();
  readonly #shownRotations: FrequencyTable<number> = new Map();
  /** Characters by their skew, in tenths of a degree. */
  readonly #skews: FrequencyTable<number> = new Map();
  #words = 0;
  #scannedCharacters = 0;
  #stampedPages = 0;

  constructor(pdfium: Pdfium, findFontKind: FontKindFinder) {
    this.#pdfium = pdfium;
    this.#structure = new StructureTreeCounter(pdfium);
    this.#habits = new HabitCounter(findFontKind);
  }

  /** Returns the glyphs that are no spaces and no artifacts. */
  #addText({ words, glyphs }: PageText): Glyph[] {
    this.#words += words;
    checkWordLimit(this.#words);
    const content = glyphs.filter(({ character, object }) => character !== ' ' && !object.isArtifact);
    for (const { object, length } of listObjectRuns(content)) this.#fonts.add(object, length);
    return content;
  }

  /** Takes a page that has only the annotations. */
  addAnnotations(page: number): void {
    this.#habits.addAnnotationCharacters(this.#addText(readPageText(this.#pdfium, page)).length);
  }

  addContent(page: number): void {
    const objects = readPageObjects(this.#pdfium, page);
    const text = readPageText(this.#pdfium, page, objects.texts);
    const content = this.#addText(text);
    this.#habits.addGlyphs(content, text.offPageCharacters);
    const charactersByContentId: FrequencyTable<number> = new Map();
    const charactersByTurns: FrequencyTable<number> = new Map();
    for (const { object, length } of listObjectRuns(content)) {
      countValue(charactersByContentId, object.contentId, length);
      countValue(charactersByTurns, object.turns, length);
      if (object.turns !== undefined) countValue(this.#skews, Math.round(10 * object.skew), length);
    }
    this.#structure.readPage(page, charactersByContentId);

    const rotateTurns = this.#pdfium.call('Page_GetRotation', page);
    const turns = findMode(charactersByTurns) ?? rotateTurns;
    countValue(this.#rotateEntries, 90 * rotateTurns, content.length);
    countValue(this.#shownRotations, 90 * ((rotateTurns - turns + 4) % 4), content.length);
    const upright = this.#turnUpright(page, text.glyphs, objects, turns);
    const [left, top, right, bottom] = upright.box;
    const size = { width: right - left, height: bottom - top };
    this.#pageSetups.add(size, 1);
    if (objects.pictureArea >= MIN_SCANNED_AREA * size.width * size.height)
      this.#scannedCharacters += content.filter((glyph) => isTextLayer(glyph, objects)).length;
    if (hasMarginStamp(text.glyphs, turns, upright.box)) this.#stampedPages++;

    const characters = content.map(({ character }) => character).join('');
    this.#scripts.add(characters);
    this.#layout.addPage(isMostlyRightToLeft(characters) ? mirror(upright) : upright);
  }

  /** Leaves out the text that is turned another way than most. */
  #turnUpright(page: number, glyphs: Glyph[], { rules }: PageObjects, turns: number): UprightPage {
    const turn = (point: Point) => toReadingCoordinates(point, turns);
    const [left, top, right, bottom] = this.#pdfium.measurePage(page);
    const words = findWords(glyphs.filter(({ object }) => object.turns === turns && object.size > 0));
    this.#habits.addWords(words);
    return {
      box: findBoundingBox([turn([left, top]), turn([right, bottom])]),
      words,
      rules: rules.map(([from, to]) => [turn(from), turn(to)]),
    };
  }

  finish(pageCount: number): DocumentMeasurement {
    const layout = this.#layout.finish();
    const isScan = this.#scannedCharacters > sumFrequencies(this.#rotateEntries) / 2;
    const isTagged = !isScan && this.#structure.taggedShare >= MIN_TAGGED_SHARE;
    const taggedSizes = isTagged ? this.#structure.countSizes() : {};
    const rotate = findMode(this.#shownRotations) ?? 0;
    const undoneRotation = rotate === 0 && findMode(this.#rotateEntries);
    const nativePlatform = isTagged ? 'pdf-tagged' : 'pdf-plain';
    return {
      sizes: {
        pages: pageCount,
        words: this.#words,
        ...taggedSizes,
        tables: taggedSizes.tables || layout.tables,
      },
      shapes: { ...layout.shapes, ...(taggedSizes.tables && this.#structure.countShapes()) },
      content: layout.content,
      traits: {
        platform: isScan ? 'pdf-scan' : nativePlatform,
        ...this.#pageSetups.findCommonest(),
        ...this.#fonts.findCommonest(),
        ...layout.traits,
        language: this.#scripts.findLanguage(),
        'word-gap': String(this.#habits.findWordGap() ?? 0),
        ...(isScan && { skew: String(findQuantile(this.#skews, 0.5) / 10 || 0) }),
        ...(!isScan && {
          rotate: String(rotate),
          'margin-stamp': String(this.#stampedPages > pageCount / 2),
        }),
      },
      // A scan has no features, since its text layer is always written in one way.
      habits: isScan
        ? undefined
        : {
            ...this.#habits.listHabits(),
            ...layout.habits,
            ...(undoneRotation && { [`rotate-${undoneRotation}-undone`]: 1 }),
          },
    };
  }
}
