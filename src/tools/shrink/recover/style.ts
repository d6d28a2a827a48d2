// Estimates the style of an element's text from the boxes of its lines and words: its font, alignment and spacing.

import { roundToHundredths } from '../../../base/numbers.js';
import type { Style } from '../../../model/document.js';
import { GENERIC_FONTS } from '../../../model/document-settings.js';
import { findCharacterScript, SCRIPTS } from '../../../model/scripts.js';
import type { TruthElement, TruthLine } from '../../../model/truth.js';
import { listLineWords, type TruthWord } from '../../../model/truth-lines.js';
import { bundledFonts } from '../../../recipe/fonts/faces.js';
import { type FamilyFaces, listFamilies } from '../../verify/font-families.js';
import { listSingleFaceTypesettings, roundFontSize } from '../../verify/scan/typesettings.js';
import { getUprightEdges } from './boxes.js';

// A recovered style has to be valid in a model, so these are the limits that a model puts on a style.
const MIN_LINE_HEIGHT = 1.15;
const MAX_LINE_HEIGHT = 3;
const MAX_SPACE_AFTER = 288;
const MAX_WORD_GAP = 1;
const WORD_GAP_STEP = 0.01;

/** This many words are enough to tell a font. */
const MAX_MEASURED_WORDS = 40;

/** The fonts for Chinese, Japanese and Korean may not be installed, but in them each character of these words is equally wide. */
const EVEN_WIDTHS = [
  { word: /^[\u4e00-\u9fff]$/, ems: 1 },
  { word: /^[가-힣]+$/, ems: 0.92 },
];

/** `next` is the following element of the body. */
export function recoverTextStyle(element: TruthElement, next: TruthElement | undefined): Style {
  const dropCap = findDropCapHeight(element.features);
  // A drop cap is a line of its own in the truth, and is larger than the rest.
  const lines = dropCap === undefined ? element.lines : element.lines.slice(1);
  const isHyphenated =
    element.features.includes('line-end-compound') || lines.some(({ end }) => end === 'hyphen');
  const font = recoverFont(lines);
  return {
    ...font,
    wordGap: recoverWordGap(lines.at(-1), font),
    align: isJustified(lines, element.direction === 'rtl' ? 'left' : 'right') ? 'justify' : undefined,
    // The whole gap between two elements is given to the first, as its `spaceAfter`.
    spaceBefore: element.lines.length > 0 ? 0 : undefined,
    spaceAfter: recoverSpaceAfter(element, next),
    hyphenate: isHyphenated || undefined,
    dropCap,
  };
}

/** Measures the gaps in a paragraph's last line, which is never justified, unless they are the font's own spaces. */
function recoverWordGap(line: TruthLine | undefined, style: Style): number | undefined {
  const { font, size, bold = false, italic = false } = style;
  if (!line || !font || !size) return undefined;
  const boxes = listLineWords(line).map(({ box }) => box);
  const gaps = boxes.slice(1).map(([left], index) => (left - (boxes[index]?.[2] ?? left)) / size);
  const median = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 2)];
  if (median === undefined || median < WORD_GAP_STEP || median > MAX_WORD_GAP) return undefined;
  const ownSpace = bundledFonts.face(font, bold, italic).measureText(' ');
  return Math.abs(median - ownSpace) < WORD_GAP_STEP / 2 ? undefined : roundToHundredths(median);
}

/** Reads the height of a drop cap, in lines, from the name of a feature such as `drop-cap-3`. */
function findDropCapHeight(features: string[]): number | undefined {
  for (const name of features) {
    const match = /^drop-cap-(\d)$/.exec(name);
    if (match) return Number(match[1]);
  }
  return undefined;
}

/** Text is taken to be justified if it has at least two lines before the last, and they all end at the same place. */
function isJustified(lines: TruthLine[], endSide: 'left' | 'right'): boolean {
  const fullLines = lines.slice(0, -1);
  const ends = new Set(fullLines.map((line) => Math.round(getUprightEdges(line)[endSide])));
  return fullLines.length >= 2 && ends.size === 1;
}

/**
 * Measures the gap down to the next element. If that element starts another column or page, the gap cannot be seen,
 * and the largest one allowed is used, to help push it there again. A sidebar stands beside the text and pushes nothing.
 */
function recoverSpaceAfter(element: TruthElement, next: TruthElement | undefined): number | undefined {
  const lastLine = element.lines.at(-1);
  const nextStart = next?.frame ?? next?.lines[0];
  if (element.kind === 'sidebar' || !lastLine || !nextStart) return undefined;
  const gap = getUprightEdges(nextStart).top - getUprightEdges(lastLine).bottom;
  if (nextStart.page === lastLine.page && gap >= 0) return Math.min(MAX_SPACE_AFTER, Math.floor(gap));
  return next?.kind === 'sidebar' ? undefined : MAX_SPACE_AFTER;
}

type FittingFont = Pick<Style, 'font' | 'bold' | 'italic'> & { size: number };

/** Lists the fonts and sizes in which a word would have the width of its box. Another script has only one font. */
function listFittingFonts({ text, box }: TruthWord, families: FamilyFaces[]): FittingFont[] {
  const script = findCharacterScript(text, 'Hans');
  if (script && !SCRIPTS[script].isShaped) {
    const ems = EVEN_WIDTHS.find(({ word }) => word.test(text))?.ems;
    return ems ? [{ size: roundFontSize((box[2] - box[0]) / (ems * text.length)) }] : [];
  }
  const candidates = script
    ? [[false, true].map((bold) => bundledFonts.face(`bundled/${script}`, bold, false))]
    : families;
  const matches = listSingleFaceTypesettings({ text, box, baseline: 0, scripts: [] }, candidates);
  return matches.map(({ family, size, glyphs }) => {
    const { bold, italic } = glyphs[0]?.face?.info ?? {};
    return { font: GENERIC_FONTS[families.indexOf(family)], size, bold, italic };
  });
}

/**
 * Finds the bundled font, size and line height by a vote among the last words. Each word votes for every style in
 * which it would have the width of its box. Where the truth has no boxes for words, each line counts as one word.
 */
export function recoverFont(lines: TruthLine[]): Style {
  const families = listFamilies();
  const words = lines.slice(-MAX_MEASURED_WORDS).flatMap(listLineWords).slice(-MAX_MEASURED_WORDS);
  const tallies = new Map<string, { style: Style; votes: number }>();
  for (const { text, box } of words) {
    const [, top, , bottom] = box;
    for (const { font, size, bold, italic } of listFittingFonts({ text, box }, families)) {
      const lineHeight = roundToHundredths((bottom - top) / size);
      const isPlausible = lineHeight >= 1 && lineHeight <= MAX_LINE_HEIGHT;
      if (!isPlausible) continue;
      const style = { font, size, bold, italic, lineHeight: Math.max(MIN_LINE_HEIGHT, lineHeight) };
      const key = JSON.stringify(style);
      tallies.set(key, { style, votes: (tallies.get(key)?.votes ?? 0) + 1 });
    }
  }
  const [winner] = [...tallies.values()].sort((a, b) => b.votes - a.votes);
  return winner?.style ?? {};
}
