// Keeps ligatures from forming, the largest first, until those that are left cannot move the end of their line.
import { sumOf } from '../../../../base/numbers.js';
import type { LayoutGuard } from '../guard.js';
import { findLigatures, type Ligature, separateLetters } from '../ligatures.js';
import { createAlternatingSpacing } from '../run-starts.js';

/** The points by which ligatures may move the end of a line. */
const LARGEST_DRIFT = 0.7;

export const separatedLigatures: LayoutGuard = {
  name: 'separated-ligatures',
  reason:
    'LibreOffice forms ligatures whatever the file says, and Word does not, so their lines end at different places.',
  adjustFragments({ fragments, isStretched }) {
    // A stretched line ends at the margin in every renderer.
    if (isStretched || !fragments.some(({ runStyle }) => runStyle.face.hasLigatures)) return undefined;
    const ligatures = chooseLigaturesToSeparate(fragments.flatMap(findLigatures));
    if (ligatures.length === 0) return undefined;
    const nextSpacing = createAlternatingSpacing();
    return fragments.flatMap((fragment) => {
      const ligaturesInFragment = ligatures.filter((ligature) => ligature.fragment === fragment);
      return ligaturesInFragment.length > 0
        ? separateLetters(fragment, ligaturesInFragment, nextSpacing)
        : fragment;
    });
  },
};

/** The chosen ligatures of each fragment are returned from left to right. */
function chooseLigaturesToSeparate(ligatures: Ligature[]): Ligature[] {
  let drift = sumOf(ligatures, (ligature) => ligature.widthChange);
  const chosen: Ligature[] = [];
  for (const ligature of ligatures.toSorted((a, b) => b.widthChange - a.widthChange)) {
    if (drift <= LARGEST_DRIFT) break;
    chosen.push(ligature);
    drift -= ligature.widthChange;
  }
  return chosen.sort((a, b) => a.start - b.start);
}
