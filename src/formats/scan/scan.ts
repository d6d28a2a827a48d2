// The writer of scans. It has the device make a picture of each page of a clean PDF, and puts the pictures into a new PDF.
// truth.ts has already decided where the sheet and the stamps lie, and the pictures follow that.
import { FILE_DATE } from '../../base/file-date.js';
import { roundToHundredths } from '../../base/numbers.js';
import type { Fonts } from '../../model/fonts.js';
import type { Scan } from '../../model/scan.js';
import type { Truth } from '../../model/truth.js';
import { listFramedElements } from '../../model/truth-cells.js';
import { groupLinesByPage } from '../../model/truth-lines.js';
import { addJpegImage, addOneBitImage } from '../pdf/images.js';
import { loadJpegEncoder } from '../raster/jpeg.js';
import { openPdf } from '../raster/pdfium.js';
import { GENERATOR } from '../shared/metadata.js';
import { scanPage } from './devices.js';
import { STAMP_KIND } from './stamps.js';
import { TextLayer } from './text-layer.js';

/**
 * The points between a picture and the edge of its page. Renderers round a picture's edges outwards, so one that
 * filled the page exactly could be stretched by a pixel.
 */
const IMAGE_INSET = 0.01;

/** `truth` is the truth of the scan, and not that of the clean PDF. */
export async function writeScan(
  cleanPdf: Uint8Array,
  truth: Truth,
  scan: Scan,
  fonts: Fonts,
): Promise<Uint8Array> {
  // pdfkit is loaded only by a run that writes PDF files.
  const { PdfFile } = await import('../pdf/pdf-file.js');
  const info = { Producer: GENERATOR, Creator: GENERATOR, CreationDate: new Date(FILE_DATE) };
  const file = new PdfFile({ pdfVersion: '1.4', info });
  const textLayer = scan.textLayer === 'invisible' ? new TextLayer(file, fonts) : undefined;
  const pageLines = groupLinesByPage(truth);
  const allFrames = listFramedElements(truth.elements).flatMap(({ frame, kind }) =>
    frame ? { ...frame, isPicture: kind === 'image' } : [],
  );
  const encodeJpeg = await loadJpegEncoder();
  const source = await openPdf(cleanPdf);
  const job = { cleanPdf: source, scan, fonts, encodeJpeg };
  try {
    for (const [index, page] of truth.pages.entries()) {
      const number = index + 1;
      const ownLines = pageLines[index] ?? [];
      const lines = ownLines.map(({ line }) => line);
      const stamps = ownLines.filter(({ element }) => element.kind === STAMP_KIND);
      const frames = allFrames.filter((frame) => frame.page === number);
      const image = scanPage({ ...page, number, lines, stamps, frames }, job);

      const resources = file.startPage(page.width, page.height);
      resources.XObject = {
        Scan:
          'bits' in image ? addOneBitImage(file, image.bits, image) : addJpegImage(file, image.jpeg, image),
      };
      const width = roundToHundredths(page.width - 2 * IMAGE_INSET);
      const height = roundToHundredths(page.height - 2 * IMAGE_INSET);
      file.addContent(`q ${width} 0 0 ${height} ${IMAGE_INSET} ${IMAGE_INSET} cm /Scan Do Q`);
      // Stamps and the turned labels of charts have no upright place, and a scanner's software does not read them.
      const textLines = lines.filter(({ flat }) => flat);
      textLayer?.addLines(textLines, page, resources);
    }
  } finally {
    source.close();
  }
  textLayer?.finish();
  return file.finish();
}
