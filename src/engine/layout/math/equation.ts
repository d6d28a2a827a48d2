// Measures a displayed equation. A PDF shows our own typesetting of it. A DOCX or an ODT leaves the typesetting to the
// renderer, so the equation gets a frame with room to spare.

import { errorAt } from '../../../base/origins.js';
import type { Equation } from '../../../model/document.js';
import { parseLatex } from '../../../model/latex.js';
import { BASELINE_SHARE, type TextFragment } from '../../../model/layout/text.js';
import type { LayoutContext } from '../context.js';
import { RENDERER_FONT_SIZE } from '../formula/formula-setter.js';
import { sumWidths } from '../fragments.js';
import { breakIntoLines } from '../inline/break-into-lines.js';
import { measureDeclaredExtent } from '../inline/line-height.js';
import { EMPTY_LIST, type MeasuredEquation, type Section } from '../results/measured.js';
import { changeStyle, type ResolvedStyle, resolveBaseStyle } from '../styles.js';

/** An office suite sets an equation more loosely than we do. */
const RENDERER_ALLOWANCE = { widthFactor: 1.15, heightFactor: 1.15, spareHeight: 4, spareHeightWithText: 1 };

/** The least room between an equation and its number, in ems. */
const NUMBER_GAP = 1;

export function measureEquation(
  element: Equation,
  elementStyle: ResolvedStyle,
  section: Section,
  context: LayoutContext,
): MeasuredEquation {
  const { measurer } = context;
  const { origin } = element;
  const style = changeStyle(elementStyle, { isRightToLeft: false, isFormula: true });
  const { size } = style;
  const formula = parseLatex(element.latex, origin);
  const setter = measurer.createFormulaSetter(style, origin);
  const box = setter.typeset(formula);

  // The frame has to hold the formula in the largest form that any renderer gives it.
  const imitation = setter.imitateRenderer(formula, false);
  const { widthFactor, heightFactor, spareHeight } = RENDERER_ALLOWANCE;
  const largestSize = Math.max(size, RENDERER_FONT_SIZE);
  const neededWidth = imitation.width * largestSize * widthFactor;
  const largestHeight = Math.max(imitation.ascent + imitation.descent, box.ascent + box.descent);
  if (neededWidth > section.width) {
    throw errorAt(
      origin,
      `this equation needs ${Math.ceil(neededWidth)} pt, and the text is ${Math.floor(section.width)} wide; split it`,
    );
  }

  // If a renderer could push the number onto a line of its own, it gets one, as it does in TeX.
  const number = element.numbered ? measureNumber(style, origin, context) : undefined;
  const numberWidth = sumWidths(number ?? []);
  const paragraphStyle = measurer.getParagraphStyle(
    changeStyle(style, { indent: 0, indentRight: 0, firstIndent: 0 }),
  );
  const fitsBeside = neededWidth + 2 * (numberWidth + NUMBER_GAP * size) <= section.width;
  const numberBelow =
    number && !fitsBeside
      ? breakIntoLines(number, { ...paragraphStyle, align: 'right' }, section, { origin })
      : undefined;
  const baseRunStyle = measurer.getParagraphStyle(resolveBaseStyle(context.document)).runStyle;
  const runStyles = [baseRunStyle, ...(number && fitsBeside ? number : []).map(({ runStyle }) => runStyle)];
  const heightWithText = measureLineHeight([
    { ascent: imitation.ascent * largestSize, descent: imitation.descent * largestSize },
    ...runStyles.map(measureDeclaredExtent),
  ]);
  const neededHeight = Math.ceil(
    Math.max(largestHeight * largestSize * heightFactor + spareHeight, heightWithText),
  );
  const height = neededHeight + (numberBelow ? paragraphStyle.lineHeight : 0);
  if (height > section.page.textHeight) throw errorAt(origin, 'this equation is higher than a page');

  // The formula stands in the middle of its room, and the number at the right edge.
  const left = (section.width - box.width * size) / 2;
  const baseline = (neededHeight + (box.ascent - box.descent) * size) / 2;
  const { glyphs, strokes } = setter.draw(box, { left, baseline, size });
  const numberBaseline = numberBelow ? neededHeight + BASELINE_SHARE * paragraphStyle.lineHeight : baseline;
  let offset = section.width - numberWidth;
  for (const fragment of number ?? []) {
    glyphs.push({ ...fragment, offset, baseline: numberBaseline });
    offset += fragment.width;
  }
  const ink = {
    left,
    top: baseline - box.ascent * size,
    width: number ? section.width - left : box.width * size,
    height: (box.ascent + box.descent) * size,
  };
  const objectExtent = setter.measureObject(formula, size, false);
  const drawing = { formula, objectExtent, size, baseline, paragraphStyle, glyphs, strokes, ink, number };
  return { kind: 'equation', element, style, section, height, notes: EMPTY_LIST, drawing, numberBelow };
}

/**
 * The height of an equation's line is only a least one, so a renderer adds to it until the line holds all that stands on
 * the baseline: the formula, the number, and the font of the paragraph, which is that of the body text.
 */
function measureLineHeight(extents: { ascent: number; descent: number }[]): number {
  const { spareHeightWithText } = RENDERER_ALLOWANCE;
  return (
    Math.max(...extents.map(({ ascent }) => ascent)) +
    Math.max(...extents.map(({ descent }) => descent)) +
    spareHeightWithText
  );
}

/** Measures the next equation number, in its brackets. */
function measureNumber(
  style: ResolvedStyle,
  origin: object | undefined,
  { measurer, advanceCounter }: LayoutContext,
): TextFragment[] {
  const label = { role: 'label', optional: true };
  const runs = [
    { text: '(', ...label },
    { text: '', counter: 'Equation', ...label },
    { text: ')', ...label },
  ];
  return measurer.measureText(runs, changeStyle(style, { italic: false }), origin, { advanceCounter });
}
