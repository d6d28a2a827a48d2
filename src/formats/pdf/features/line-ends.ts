// Words that are split in two: by a hyphen at the end of a line, or by a drop cap.

import { listFragments } from '../../../engine/layout/runs.js';
import { SOFT_HYPHEN } from '../../../model/characters.js';
import type { Sample } from '../../../model/feature.js';
import type { PlacedText } from '../../../model/layout/blocks.js';
import { getLineText } from '../../../model/layout/lines.js';
import type { Line, TextFragment } from '../../../model/layout/text.js';
import type { PdfFeature, PdfHooks } from '../hooks.js';
import { INHERENT_IN_PDF } from './page-feature.js';

/** The sample has an accented letter, which the font features need, so that they can be paired with these. */
function createHyphenatedSample(text: string): Sample {
  return {
    body: [{ paragraph: [text, 'A café. ', { words: 5 }], style: { hyphenate: true, align: 'justify' } }],
  };
}

const LONG_WORDS = createHyphenatedSample(
  'The first office recommended comprehensive international administrative and legal aid for the misunderstandings, notwithstanding considerable organisational responsibilities. ',
);
const COMPOUNDS = createHyphenatedSample(
  'The first office left a well-thought-out, state-of-the-art, easy-to-use, up-to-the-minute, out-of-the-ordinary, ready-to-wear, over-the-counter, off-the-shelf plan. ',
);

function endsInAddedHyphen({ ending }: Line): boolean {
  return ending === 'hyphen';
}

function endsInCompoundHyphen(line: Line): boolean {
  return line.ending === 'tight' && getLineText(line).endsWith('-');
}

/** Makes hooks that replace the last fragment of each line that `isChanged` chooses. */
function replaceLineEnds(
  isChanged: (line: Line) => boolean,
  replace: (lastFragment: TextFragment) => TextFragment[],
): PdfHooks<PlacedText> {
  function changeLine(line: Line): Line {
    if (!isChanged(line)) return line;
    const fragments = listFragments(line);
    return { ...line, runs: [...fragments.slice(0, -1), ...replace(fragments.at(-1) as TextFragment)] };
  }
  return { writeBlock: (block, _context, inner) => inner({ ...block, lines: block.lines.map(changeLine) }) };
}

function createWhiteSoftHyphenAfter({ runStyle, offset, width }: TextFragment): TextFragment {
  return { text: SOFT_HYPHEN, runStyle: { ...runStyle, color: 'ffffff' }, offset: offset + width, width: 0 };
}

function defineDropCap(depth: number, ordinal: string): PdfFeature<PlacedText> {
  const paragraph = ['The first office. ', { words: 14 * depth - 4 }];
  return {
    name: `drop-cap-${depth}`,
    description: `The paragraph’s first letter is large, and stands on its ${ordinal} baseline.`,
    scope: 'element',
    kind: 'paragraph',
    ...INHERENT_IN_PDF,
    conditions: { fitsBlock: ({ dropCap }) => dropCap?.lineCount === depth },
    coverage: { sample: { body: [{ paragraph, style: { dropCap: depth, size: 12 } }] } },
  };
}

export const lineEndFeatures: PdfFeature<PlacedText>[] = [
  {
    name: 'line-end-hyphen',
    description: 'A word is broken at a line’s end, with a hyphen that is no part of it.',
    scope: 'element',
    kind: 'paragraph',
    otherKinds: ['item'],
    answer: 'policy',
    ...INHERENT_IN_PDF,
    conditions: { fitsBlock: ({ lines }) => lines.some(endsInAddedHyphen) },
    coverage: { sample: LONG_WORDS },
  },
  {
    name: 'line-end-soft-hyphen',
    description: 'The hyphen that breaks a word at a line’s end is U+00AD.',
    scope: 'element',
    kind: 'paragraph',
    otherKinds: ['item'],
    answer: 'policy',
    layer: 'runs',
    conditions: { fitsBlock: ({ lines }) => lines.some(endsInAddedHyphen) },
    coverage: { sample: LONG_WORDS },
    truth: { isMisreadByPdfium: true },
    pdf: replaceLineEnds(endsInAddedHyphen, (hyphen) => [{ ...hyphen, text: SOFT_HYPHEN }]),
  },
  {
    name: 'line-end-compound',
    description: 'A line ends after a compound’s own hyphen, which has to stay.',
    scope: 'element',
    kind: 'paragraph',
    otherKinds: ['item'],
    answer: 'policy',
    ...INHERENT_IN_PDF,
    conditions: { fitsBlock: ({ lines }) => lines.some(endsInCompoundHyphen) },
    coverage: { sample: COMPOUNDS },
  },
  {
    name: 'line-end-compound-soft',
    description: 'A line ends after a compound’s own hyphen, and U+00AD follows that, in white.',
    scope: 'element',
    kind: 'paragraph',
    otherKinds: ['item'],
    answer: 'policy',
    layer: 'runs',
    conditions: { fitsBlock: ({ lines }) => lines.some(endsInCompoundHyphen) },
    coverage: { sample: COMPOUNDS },
    truth: { isMisreadByPdfium: true },
    pdf: replaceLineEnds(endsInCompoundHyphen, (fragment) => [
      fragment,
      createWhiteSoftHyphenAfter(fragment),
    ]),
  },
  defineDropCap(2, 'second'),
  defineDropCap(3, 'third'),
];
