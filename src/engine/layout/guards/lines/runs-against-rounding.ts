// Starts a new run at a space wherever rounding could show: before a line's last word, and before any word whose style
// changes, where the width that was lost would appear as a gap.

import { sumOf } from '../../../../base/numbers.js';
import { isShortReference } from '../../../../model/layout/references.js';
import type { TextFragment } from '../../../../model/layout/text.js';
import type { AlignedLine, LayoutGuard } from '../guard.js';
import { findLigatures, measureLigatureLoss } from '../ligatures.js';
import { createAlternatingSpacing, findLongestExactWidth } from '../run-starts.js';

/** The points by which a line may end short of its box in all. */
const LARGEST_LOSS = 1;

/** The most that rounding was seen to take from a ragged line, as a share of its width. */
const ROUNDING_LOSS = 0.0015;

/** A run as short as this loses nothing that could be seen. */
const SHORT_RUN = { spaceCount: 4, width: 120 };

/** In a run of more than this many points, the loss could show at any ligature. */
const LONGEST_RUN = 520;

/** Small text shows it sooner, because a gap looks like a space by its share of an em. */
const LONGEST_RUN_BEFORE_LIGATURE_IN_EMS = 48;

/** LibreOffice also starts afresh at a no-break hyphen, and at an accent that is a glyph of its own. */
const RESTARTS_RUN = /[\u2011\p{sc=Inherited}\u0483-\u0489]/u;

export const runsAgainstRounding: LayoutGuard = {
  name: 'runs-against-rounding',
  reason:
    'LibreOffice rounds the place of each glyph, and each stretched space down to a twip, so a long run ends short. ' +
    'It places a new run exactly.',
  finishLine: splitRunsAgainstRounding,
};

/** Whether LibreOffice places a part of a word exactly, so that the loss of the run before it would open a gap there. */
function wouldShowLoss(word: TextFragment, runWidth: number): boolean {
  const isLongForLigature = runWidth > LONGEST_RUN_BEFORE_LIGATURE_IN_EMS * word.runStyle.size;
  return RESTARTS_RUN.test(word.text) || (isLongForLigature && findLigatures(word).length > 0);
}

function splitRunsAgainstRounding({ fragments, width, isStretched }: AlignedLine): void {
  const mayEndShort =
    isStretched || width * ROUNDING_LOSS + sumOf(fragments, measureLigatureLoss) > LARGEST_LOSS;
  const nextSpacing = createAlternatingSpacing();
  const startRunAt = (space: TextFragment) => {
    space.letterSpacing ??= nextSpacing();
  };

  let previous: TextFragment | undefined;
  let lastSpace: TextFragment | undefined;
  let runOffset = 0;
  let spacesInRun = 0;
  for (const fragment of fragments) {
    const { text, runStyle, offset } = fragment;
    // A field is a run of its own anyway, and cannot be split.
    const isSpace = text === ' ' && !fragment.generated && !isShortReference(runStyle.inline);
    const runWidth = offset - runOffset;
    if (isSpace) {
      if (mayEndShort && runWidth > LONGEST_RUN) startRunAt(fragment);
    } else if (lastSpace && (mayEndShort || offset > findLongestExactWidth(runStyle))) {
      const isLongRun = spacesInRun > SHORT_RUN.spaceCount || runWidth > SHORT_RUN.width;
      const runEndsInsideWord = previous !== lastSpace && previous?.runStyle === lastSpace.runStyle;
      if (isLongRun && (runEndsInsideWord || wouldShowLoss(fragment, runWidth))) startRunAt(lastSpace);
    }

    const startsRun =
      runStyle !== previous?.runStyle || (lastSpace?.letterSpacing && lastSpace.offset > runOffset);
    if (startsRun) {
      runOffset = offset;
      spacesInRun = 0;
    }
    if (isSpace) {
      lastSpace = fragment;
      spacesInRun++;
    }
    previous = fragment;
  }
  if (lastSpace && mayEndShort) startRunAt(lastSpace);
}
