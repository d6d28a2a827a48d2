import { expect, test } from 'vitest';
import { addJpegImage } from '../../../src/formats/pdf/images.js';
import { PdfFile } from '../../../src/formats/pdf/pdf-file.js';
import { encodeJpeg } from '../../../src/formats/raster/jpeg.js';
import { openPdf } from '../../../src/formats/raster/pdfium.js';
import { renderPage } from '../../../src/formats/raster/render.js';

// At this width a strip has 256 rows, so the picture is nine strips and one more row.
const size = { width: 4070, height: 2305 };

test.each([1, 3] as const)(
  'PDFium reads every row of a JPEG of %i channels that was encoded in strips',
  async (channels) => {
    const stride = size.width * channels;
    const findLevel = (row: number) => row >> 4;
    const pixels = new Uint8Array(stride * size.height);
    for (let row = 0; row < size.height; row++) pixels.fill(findLevel(row), row * stride, (row + 1) * stride);
    const jpeg = await encodeJpeg({ ...size, channels, pixels }, 95);
    expect(Buffer.from(jpeg).includes(Buffer.from([0xff, 0xd1]))).toBe(true);

    const file = new PdfFile({ pdfVersion: '1.4' });
    file.startPage(size.width, size.height).XObject = {
      Picture: addJpegImage(file, jpeg, { ...size, channels }),
    };
    file.addContent(`${size.width} 0 0 ${size.height} 0 0 cm /Picture Do`);
    const pdf = await openPdf(await file.finish());
    // The page is rendered in bands as well.
    const shown = renderPage(pdf, 1, size, { colors: 'fewest' });
    pdf.close();
    const rows = Array.from({ length: size.height }, (_, row) => row);
    expect(shown.channels).toBe(1);
    expect(rows.map((row) => shown.pixels[row * size.width + 4000])).toEqual(rows.map(findLevel));
  },
);

test('a page whose colour starts in a later band keeps the gray above it', async () => {
  const file = new PdfFile({ pdfVersion: '1.4' });
  file.startPage(size.width, size.height);
  file.addContent(`0.4 g 100 ${size.height - 50} 50 20 re f 1 0 0 rg 0 0 50 20 re f`);
  const pdf = await openPdf(await file.finish());
  const [fewest, rgb] = (['fewest', 'rgb'] as const).map((colors) => renderPage(pdf, 1, size, { colors }));
  pdf.close();
  expect(rgb.pixels[3 * (40 * size.width + 120)]).toBe(102);
  expect(Buffer.compare(fewest.pixels, rgb.pixels)).toBe(0);
});
