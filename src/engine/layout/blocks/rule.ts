// Measures a rule. As in a word processor, it is an empty paragraph with a border below it.
import { errorAt } from '../../../base/origins.js';
import type { Rule } from '../../../model/document.js';
import type { TextMeasurer } from '../inline/text-measurer.js';
import type { HorizontalExtent, MeasuredLines } from '../results/measured.js';
import { changeStyle, type ResolvedStyle } from '../styles.js';
import { createBorder } from './borders.js';

/** The height of the empty line above the rule. */
const LINE_HEIGHT = 1;

export function measureRule(
  { origin }: Rule,
  style: ResolvedStyle,
  { left, width }: HorizontalExtent,
  measurer: TextMeasurer,
): MeasuredLines {
  const textStyle = measurer.getParagraphStyle(changeStyle(style, { fill: undefined, firstIndent: 0 }));
  const { indent, indentRight } = textStyle;
  if (indent + indentRight >= width) throw errorAt(origin, 'the indents leave no room for this rule');
  return {
    paragraphStyle: { ...textStyle, lineHeight: LINE_HEIGHT, border: createBorder(style, { bottom: 0 }) },
    lines: [
      {
        runs: [],
        ending: 'end',
        left: left + indent,
        width: width - indent - indentRight,
        height: LINE_HEIGHT,
      },
    ],
  };
}
