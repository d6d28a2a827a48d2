// Reads the names that PDFium writes into a buffer of the caller's.
import type { Pdfium } from '../../../../formats/raster/pdfium.js';

/** Writes a name and the zero that ends it at an address, if they fit. Returns the number of bytes that they need. */
type NameWriter = (address: number, capacity: number) => number;

const FONT_NAME_CAPACITY = 256;
const TAG_NAME_CAPACITY = 128;

/** Returns a name without the zero that ends it. It is empty if the name is missing or does not fit. */
function readName(pdfium: Pdfium, capacity: number, encoding: 'utf8' | 'utf16le', write: NameWriter): string {
  const terminatorBytes = encoding === 'utf8' ? 1 : 2;
  return pdfium.withBuffer(capacity, (address) => {
    const length = write(address, capacity);
    if (length <= terminatorBytes || length > capacity) return '';
    return Buffer.from(pdfium.viewBytes(address, length - terminatorBytes)).toString(encoding);
  });
}

/** Reads the name of a structure type or of marked content. */
export function readTagName(pdfium: Pdfium, write: NameWriter): string {
  return readName(pdfium, TAG_NAME_CAPACITY, 'utf16le', write);
}

/** Reads the name of the font of one character. */
export function readFontName(pdfium: Pdfium, textPage: number, index: number): string {
  return readName(pdfium, FONT_NAME_CAPACITY, 'utf8', (address, capacity) =>
    pdfium.call('Text_GetFontInfo', textPage, index, address, capacity, 0),
  );
}
