// Adds up how the text of a PDF is written into its pages, and names the features that write text in the same way.
import { roundToHundredths } from '../../../../base/numbers.js';
import type { FeatureShares } from '../../../../model/producer.js';
import { RIGHT_TO_LEFT_CHARACTER } from '../../../../model/scripts.js';
import {
  countValue,
  type FrequencyTable,
  findMode,
  findQuantile,
  sumFrequencies,
} from '../../statistics/frequencies.js';
import type { FontKindFinder } from './font-kinds.js';
import type { Separator, Word } from './layout/words.js';
import { type Glyph, listObjectRuns } from './page-text.js';

/** Kerning moves at least this share of the glyphs to the right. */
const MIN_KERNED_SHARE = 0.01;
/** If this share of the gaps have one width, lines are not stretched to it. Otherwise it is found among the narrowest. */
const MIN_NATURAL_GAP_SHARE = 0.25;
const NARROW_GAP_QUANTILE = 0.15;

const WORD_END = /\p{L}\p{L}\p{P}?$/u;
const WORD_START = /^\p{L}/u;

function isLoneLetter(word: Word | undefined): boolean {
  return word?.text.length === 1 && WORD_START.test(word.text);
}

export class HabitCounter {
  readonly #findFontKind: FontKindFinder;
  /** The number of characters, and how many of them are written in each way. */
  readonly #characters = {
    all: 0,
    unmapped: 0,
    presentationForms: 0,
    overprinted: 0,
    inXObjects: 0,
    offPage: 0,
    inAnnotations: 0,
    tracked: 0,
    kerned: 0,
    moved: 0,
  };
  readonly #fontFeatures: FrequencyTable<string> = new Map();
  readonly #separators: FrequencyTable<Separator> = new Map();
  /** The widths in ems of the gaps that have no space. */
  readonly #gaps: FrequencyTable<number> = new Map();
  /** How often a right-to-left word is followed by one on its left, which is the order of reading, and how often not. */
  readonly #rightToLeftSteps = { logical: 0, visual: 0 };

  constructor(findFontKind: FontKindFinder) {
    this.#findFontKind = findFontKind;
  }

  /** `glyphs` has no spaces. */
  addGlyphs(glyphs: readonly Glyph[], offPageCharacters: number): void {
    const characters = this.#characters;
    characters.all += glyphs.length;
    characters.offPage += offPageCharacters;
    const runs = listObjectRuns(glyphs);
    const kinds = new Map(
      [...new Set(runs.map(({ object }) => object.font))].map((name) => [name, this.#findFontKind(name)]),
    );
    for (const { object, length } of runs) {
      const kind = kinds.get(object.font);
      countValue(this.#fontFeatures, kind?.feature, length);
      if (kind?.hasPresentationForms) characters.presentationForms += length;
      if (object.painted?.isOverprinted) characters.overprinted += length;
      if (object.painted?.isInFormXObject) characters.inXObjects += length;
    }
    for (const { character, isUnmapped, object } of glyphs) {
      // The codes of a simple font are often those of ASCII, and extractors then guess right.
      if (isUnmapped && (kinds.get(object.font)?.isComposite || character < ' ')) characters.unmapped++;
    }
  }

  addAnnotationCharacters(count: number): void {
    this.#characters.inAnnotations += count;
  }

  /** `words` are those of one page, in the order of painting. */
  addWords(words: readonly Word[]): void {
    for (const [index, word] of words.entries()) {
      const previous = words[index - 1];
      this.#characters.kerned += word.kernedGlyphs;
      this.#characters.moved += word.movedGlyphs;
      if (!previous) continue;
      if (RIGHT_TO_LEFT_CHARACTER.test(word.text) && word.baseline === previous.baseline)
        this.#rightToLeftSteps[word.left < previous.left ? 'logical' : 'visual']++;
      if (!word.gap) continue;
      const { separator, ems } = word.gap;
      if (WORD_END.test(previous.text) && WORD_START.test(word.text)) {
        countValue(this.#separators, separator);
        if (separator !== 'space') countValue(this.#gaps, roundToHundredths(ems));
      } else if (
        separator !== 'space' &&
        words.slice(Math.max(0, index - 3), index + 1).every(isLoneLetter)
      ) {
        this.#characters.tracked++;
      }
    }
  }

  get #unspacedShare(): number {
    return sumFrequencies(this.#gaps) / Math.max(1, sumFrequencies(this.#separators));
  }

  /** The gap between two words before a line is justified, in ems, if gaps are what parts most words. */
  findWordGap(): number | undefined {
    if (this.#unspacedShare < 0.5) return undefined;
    const commonest = findMode(this.#gaps) as number;
    const isNatural = (this.#gaps.get(commonest) ?? 0) >= MIN_NATURAL_GAP_SHARE * sumFrequencies(this.#gaps);
    return isNatural ? commonest : findQuantile(this.#gaps, NARROW_GAP_QUANTILE);
  }

  /** The features that matter more to extractors come first, since one block cannot have them all. */
  listHabits(): FeatureShares {
    const {
      all,
      unmapped,
      presentationForms,
      overprinted,
      inXObjects,
      offPage,
      inAnnotations,
      tracked,
      kerned,
      moved,
    } = this.#characters;
    const toShare = (count: number) => Math.min(1, count / Math.max(1, all));
    const isByMoves = (this.#separators.get('move') ?? 0) > (this.#separators.get('number') ?? 0);
    const fontFeature = findMode(this.#fontFeatures);
    const { logical, visual } = this.#rightToLeftSteps;
    return {
      'free-text': inAnnotations / Math.max(1, all + inAnnotations),
      'off-page-text': toShare(offPage),
      'font-unmapped': toShare(unmapped),
      'presentation-forms': toShare(presentationForms),
      'logical-words': Number(logical > visual),
      'overprint-glyph': toShare(overprinted),
      'tracking-tc': toShare(tracked),
      [isByMoves ? 'gap-td' : 'gap-tj']: this.#unspacedShare,
      ...(fontFeature && { [fontFeature]: toShare(this.#fontFeatures.get(fontFeature) ?? 0) }),
      'glyph-moves': Number(toShare(moved) > 0.5),
      kerning: Number(toShare(kerned) > MIN_KERNED_SHARE),
      'form-xobject': toShare(inXObjects),
    };
  }
}
