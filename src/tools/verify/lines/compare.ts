// The check of lines: compares the text and the position of everything in a file's truth with what its pages show.
//
// PDFium gives the origin and the advance of every character on a page. Each line of the truth claims the characters
// whose origins lie in or near its box. Read from left to right, they have to spell the line's text, and their ends,
// their baseline and the edges of their words have to be within `POSITION_TOLERANCE` of the truth's. Frames claim
// pictures in the same way. A character or a picture that nothing claims is reported too, so the check works in both
// directions. A rotated or tilted page is first set upright by the inverse of the transform in its truth.
import { type Box, findBoundingBox, invertTransform } from '../../../base/geometry.js';
import { roundToHundredths, sumOf } from '../../../base/numbers.js';
import type { Truth } from '../../../model/truth.js';
import { type FileComparison, POSITION_TOLERANCE } from '../findings.js';
import type { PageReader, ShownPage } from '../page/shown-page.js';
import { transformPage } from '../page/transform.js';
import { findContradictions } from '../truth/contradictions.js';
import { setTruthUpright } from '../truth/upright.js';
import { comparePage } from './compare-page.js';
import { type ExpectedPage, listExpectedPages } from './expected-page.js';

function findPageSizeFault({ width, height }: Truth['pages'][number], shown: ShownPage): string | undefined {
  const error = Math.max(Math.abs(width - shown.width), Math.abs(height - shown.height));
  if (error <= POSITION_TOLERANCE) return undefined;
  return `the page is ${roundToHundredths(shown.width)} × ${roundToHundredths(shown.height)} pt, and the truth has ${width} × ${height}`;
}

/** A picture that lies wholly outside the page is not shown. The page must not have been set upright yet. */
function dropPicturesOutside(page: ShownPage): ShownPage {
  const isOnPage = ([left, top, right, bottom]: Box) =>
    right > 0 && bottom > 0 && left < page.width && top < page.height;
  return { ...page, pictures: page.pictures.filter((picture) => isOnPage(findBoundingBox(picture))) };
}

/** Reads each page once, in order. */
export function compareLines(truth: Truth, pageCount: number, readPage: PageReader): FileComparison {
  const isTransformed = truth.pages.some(({ transform }) => transform);
  const { upright, differences } = isTransformed
    ? setTruthUpright(truth)
    : { upright: truth, differences: [] };
  const comparison: FileComparison = {
    // An element with a `geometry` is typeset by the renderer, so its lines are not checked one by one. Nor are those in a picture.
    lines: sumOf(truth.elements, ({ lines, geometry, chart }) =>
      geometry || chart?.drawnAs === 'picture' ? 0 : lines.length,
    ),
    worst: 0,
    differences: [...differences, ...findContradictions(upright)],
  };
  if (pageCount !== truth.pages.length)
    comparison.differences.push({
      cause: `${pageCount} pages are shown, and the truth has ${truth.pages.length}`,
    });

  const expectedPages = listExpectedPages(upright);
  for (const [index, truthPage] of truth.pages.slice(0, pageCount).entries()) {
    const expected = expectedPages[index] as ExpectedPage;
    let shown = dropPicturesOutside(readPage(expected.pageNumber));
    if (truthPage.transform) shown = transformPage(invertTransform(truthPage.transform), shown);
    const cause = findPageSizeFault(truthPage, shown);
    if (cause) comparison.differences.push({ page: expected.pageNumber, cause });
    comparePage(expected, shown, comparison);
  }
  return comparison;
}
