// Finds the ligatures that LibreOffice forms whatever the file says. Word forms none, and nor does the layout.
import { sumOf } from '../../../base/numbers.js';
import type { TextFragment } from '../../../model/layout/text.js';
import { createFragment } from '../fragments.js';

/** Letters of a fragment that a renderer would join: those from `start` up to, but not including, `end`. */
export interface Ligature {
  fragment: TextFragment;
  start: number;
  end: number;
  /** The points by which joining changes the width of the letters, whichever way. */
  widthChange: number;
}

export function findLigatures(fragment: TextFragment): Ligature[] {
  const { face, drawnSize } = fragment.runStyle;
  const ligatures: Ligature[] = [];
  if (fragment.runStyle.inline?.formula) return ligatures;
  for (const [index, lossInEms] of face.listLigatureLosses(fragment.text)) {
    const widthChange = Math.abs(lossInEms) * drawnSize;
    const last = ligatures.at(-1);
    // Pairs of letters that overlap, as in "ffi", make one ligature.
    if (last?.end === index + 1) {
      last.end = index + 2;
      last.widthChange += widthChange;
    } else {
      ligatures.push({ fragment, start: index, end: index + 2, widthChange });
    }
  }
  return ligatures;
}

/** The points by which a fragment is narrower once its ligatures are formed. */
export function measureLigatureLoss({ text, runStyle }: TextFragment): number {
  if (!runStyle.face.hasLigatures || runStyle.inline?.formula) return 0;
  return sumOf(runStyle.face.listLigatureLosses(text), ([, lossInEms]) => lossInEms) * runStyle.drawnSize;
}

/** The least width that any renderer gives a fragment. None is assumed for a formula. */
export function measureLigatedWidth(fragment: TextFragment): number {
  if (fragment.runStyle.inline?.formula) return 0;
  return fragment.width - measureLigatureLoss(fragment);
}

/** Gives every letter of the ligatures its own spacing, because LibreOffice 26.8 drops one that is left without any. */
export function separateLetters(
  { text, runStyle }: TextFragment,
  ligatures: Pick<Ligature, 'start' | 'end'>[],
  nextSpacing: () => number,
): TextFragment[] {
  const parts: TextFragment[] = [];
  let position = 0;
  for (const { start, end } of ligatures) {
    if (start > position) parts.push(createFragment(text.slice(position, start), runStyle));
    for (const letter of text.slice(start, end))
      parts.push({ ...createFragment(letter, runStyle), letterSpacing: nextSpacing() });
    position = end;
  }
  if (position < text.length) parts.push(createFragment(text.slice(position), runStyle));
  return parts;
}
