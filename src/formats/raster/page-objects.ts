// Lists the objects of a page that PDFium has open, and hides its text.
import type { Pdfium } from './pdfium.js';

/** The values of PDFium's FPDF_PAGEOBJ_ constants. */
export const OBJECT_TYPES = { text: 1, path: 2, image: 3, form: 5 };

/** What holds some objects, as the prefix of PDFium's functions for it. */
export type ContainerKind = 'Page' | 'FormObj';

export function listChildren(pdfium: Pdfium, container: number, kind: ContainerKind) {
  const count = pdfium.call(`${kind}_CountObjects`, container);
  return Array.from({ length: count }, (_, index) => {
    const handle = pdfium.call(`${kind}_GetObject`, container, index);
    return { handle, type: pdfium.call('PageObj_GetType', handle) };
  });
}

/** Returns PDFium's handle of each text object, in the order of painting. */
export function listTextObjects(pdfium: Pdfium, container: number, kind: ContainerKind = 'Page'): number[] {
  return listChildren(pdfium, container, kind).flatMap(({ handle, type }) => {
    if (type === OBJECT_TYPES.form) return listTextObjects(pdfium, handle, 'FormObj');
    return type === OBJECT_TYPES.text ? [handle] : [];
  });
}

/** Calls `use` while the page draws none of its text. */
export function withTextHidden<Result>(pdfium: Pdfium, page: number, use: () => Result): Result {
  const textObjects = listTextObjects(pdfium, page);
  for (const object of textObjects) pdfium.call('PageObj_SetIsActive', object, 0);
  try {
    return use();
  } finally {
    for (const object of textObjects) pdfium.call('PageObj_SetIsActive', object, 1);
  }
}
