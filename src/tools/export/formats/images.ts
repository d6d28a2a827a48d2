// An image of each page, and beside it that page's lines and words in pixels.

import type { Polygon } from '../../../base/geometry.js';
import { findBoundingBox } from '../../../base/geometry.js';
import { formatFolderNumber } from '../../../corpus/paths.js';
import type { PageImage } from '../../../formats/raster/pages.js';
import type { Truth } from '../../../model/truth.js';
import { type ExportFormat, formatPageStem } from '../export-format.js';

const IMAGES_FORMAT = 1;

function describeShape(polygon: Polygon) {
  return { box: findBoundingBox(polygon), polygon };
}

function createLabels(image: PageImage, name: string, { document, elements }: Truth) {
  const { page, width, height } = image;
  const lines = image.lines.map(({ element: { id, kind, role, expect, language, direction }, line }) => ({
    element: id,
    kind,
    role,
    expect,
    language,
    direction,
    text: line.text,
    end: line.end,
    ...describeShape(image.polygon(line)),
    words: image.words(line).map(({ text, polygon }) => ({ text, ...describeShape(polygon) })),
  }));
  const outlines = elements.flatMap(({ id, kind, role, frame, frames = frame ? [frame] : [] }) =>
    frames
      .filter((region) => region.page === page)
      .map((region) => ({ element: id, kind, role, ...describeShape(image.polygon(region)) })),
  );
  return { format: IMAGES_FORMAT, image: name, document, page, width, height, lines, frames: outlines };
}

export const images: ExportFormat = {
  fileFormats: ['pdf'],
  hasPageImages: true,
  needs: 'pages',
  async *exportFile(file, { tally }) {
    const truth = await file.truth();
    const { scan } = await file.meta();
    // Each folder has a hundred documents, as in the corpus.
    const folder = formatFolderNumber(file.index);
    for await (const image of file.images()) {
      const stem = formatPageStem(file.stem, image.page);
      const name = `${stem}.${image.extension}`;
      const labels = createLabels(image, name, truth);
      yield { path: `${folder}/${name}`, data: image.bytes };
      yield { path: `${folder}/${stem}.json`, data: `${JSON.stringify({ ...labels, scan })}\n` };
      tally.keep('pages');
      tally.keep('lines', labels.lines.length);
      tally.keep('words', labels.lines.flatMap(({ words }) => words).length);
    }
  },
};
