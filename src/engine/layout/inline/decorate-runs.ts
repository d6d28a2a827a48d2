// Gives measured fragments the looks that only a run can have: lines, a highlight, the mark of code, and small capitals.

import { getCapitalsFace } from '../../../model/capitals-face.js';
import type { Run } from '../../../model/document.js';
import type { RunDecoration, RunStyle, TextFragment } from '../../../model/layout/text.js';
import { CHARACTER_CLUSTER, createFragment, mergeClusters } from '../fragments.js';
import type { ResolvedStyle } from '../styles.js';
import { deriveStyle } from './run-styles.js';

/** Word and LibreOffice both draw a small capital at this share of the font size. */
const SMALL_CAPITAL_SCALE = 0.8;

/**
 * Word rounds the size of a small capital to half points, and LibreOffice does not. Small letters are therefore given
 * the nearest font size that is a multiple of this, at which there is nothing to round.
 */
const SMALL_LETTER_SIZE_STEP = 2.5;

/** A lower-case letter that has a capital. One such as "ª" has none, and renderers disagree on whether it shrinks. */
const SMALL_LETTER = /^(?=\p{Ll})\p{Changes_When_Uppercased}$/u;

type RunLook = RunDecoration & Pick<RunStyle, 'ownFont' | 'ownSize'>;

/** `style` is that of the run, and `textStyle` that of its paragraph. What the run does not have is `undefined`. */
export function findRunLook({ code }: Run, style: ResolvedStyle, textStyle: ResolvedStyle): RunLook {
  return {
    underline: style.underline || undefined,
    strike: style.strike || undefined,
    smallCaps: style.smallCaps || undefined,
    highlight: style.highlight,
    code: code || undefined,
    ownFont: style.font === textStyle.font ? undefined : style.font,
    ownSize: style.size === textStyle.size ? undefined : style.size,
  };
}

function getDecoratedStyle(runStyle: RunStyle, look: RunLook): RunStyle {
  const values = Object.values(look);
  return values.some(Boolean) ? deriveStyle(runStyle, values.join(), look) : runStyle;
}

function getSmallLetterStyle(runStyle: RunStyle, language: string): RunStyle {
  const size = SMALL_LETTER_SIZE_STEP * Math.round(runStyle.size / SMALL_LETTER_SIZE_STEP);
  const face = getCapitalsFace(runStyle.face, language);
  return deriveStyle(runStyle, 'small letters', {
    face,
    size,
    drawnSize: Math.round(size * SMALL_CAPITAL_SCALE),
  });
}

/**
 * A small letter that no single glyph can show as a capital, such as "ß", is set without small capitals. So are
 * superscripts, subscripts, optional text, which has no style spans in the truth, and the numbers of counters. Arabic
 * has no case, and LibreOffice would not join its letters to those of the run before.
 */
function setInSmallCapitals(fragment: TextFragment, look: RunLook, language: string): TextFragment[] {
  const { text, runStyle } = fragment;
  const exemptStyle = getDecoratedStyle(runStyle, { ...look, smallCaps: undefined });
  const isArabic = runStyle.face.info.script === 'Arab';
  if (isArabic || runStyle.rise !== 0 || runStyle.inline?.counter || runStyle.inline?.optional)
    return [{ ...fragment, runStyle: exemptStyle }];
  const fullStyle = getDecoratedStyle(runStyle, look);
  if (!/\p{Ll}/u.test(text)) return [{ ...fragment, runStyle: fullStyle }];
  const smallStyle = getSmallLetterStyle(fullStyle, language);
  const chooseStyle = (cluster: string) => {
    if (SMALL_LETTER.test(cluster) && smallStyle.face.hasGlyphsFor(cluster)) return smallStyle;
    return /\p{Lowercase}/u.test(cluster) ? exemptStyle : fullStyle;
  };
  const clusters = text.match(CHARACTER_CLUSTER) ?? [];
  return mergeClusters(clusters.map((cluster) => createFragment(cluster, chooseStyle(cluster))));
}

/** Decorates the fragments from `firstIndex` on, in place. */
export function decorateFragments(
  fragments: TextFragment[],
  firstIndex: number,
  look: RunLook,
  language: string,
): void {
  for (const fragment of fragments.splice(firstIndex)) {
    if (look.smallCaps) fragments.push(...setInSmallCapitals(fragment, look, language));
    else fragments.push({ ...fragment, runStyle: getDecoratedStyle(fragment.runStyle, look) });
  }
}
