// Reads what a PDF shows, with PDFium.
import { openPdf, type Pdfium } from '../image/pdfium.js';
import type { Box } from '../model/truth.js';

/** One character on a page that is not white space, in points from the top left. */
export interface ShownCharacter {
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** The font size. */
  size: number;
  /** Whether the reader has white space just before it, from the file or from a gap. */
  spaced: boolean;
}

export interface ShownPage {
  width: number;
  height: number;
  characters: ShownCharacter[];
  pictures: Box[];
}

const IMAGE_OBJECT = 3;

function charactersOf(pdfium: Pdfium, page: number, height: number): ShownCharacter[] {
  const { out } = pdfium;
  const text = pdfium.call('Text_LoadPage', page);
  const characters: ShownCharacter[] = [];
  let spaced = false;
  for (let index = 0, count = pdfium.call('Text_CountChars', text); index < count; index++) {
    // PDFium reports a hyphen at the end of a line as a control code.
    const hyphen = pdfium.call('Text_IsHyphen', text, index) === 1;
    const character = hyphen ? '-' : String.fromCodePoint(pdfium.call('Text_GetUnicode', text, index));
    if (/\s/.test(character)) {
      spaced = true;
      continue;
    }
    pdfium.call('Text_GetCharOrigin', text, index, out, out + 8);
    const [left = 0, y = 0] = pdfium.doubles();
    pdfium.call('Text_GetLooseCharBox', text, index, out);
    const [, , right = 0] = pdfium.floats();
    const size = pdfium.call('Text_GetFontSize', text, index);
    characters.push({ text: character, left, right, baseline: height - y, size, spaced });
    // Accents come out of turn, and may stand between a space and its letter.
    spaced = hyphen || /\p{M}/u.test(character);
  }
  pdfium.call('Text_ClosePage', text);
  return characters;
}

function picturesOf(pdfium: Pdfium, page: number, height: number): Box[] {
  const { out } = pdfium;
  const objects = Array.from({ length: pdfium.call('Page_CountObjects', page) }, (_, index) =>
    pdfium.call('Page_GetObject', page, index),
  );
  return objects
    .filter((object) => pdfium.call('PageObj_GetType', object) === IMAGE_OBJECT)
    .map((object) => {
      pdfium.call('PageObj_GetBounds', object, out, out + 4, out + 8, out + 12);
      const [left = 0, bottom = 0, right = 0, top = 0] = pdfium.floats();
      return [left, height - top, right, height - bottom];
    });
}

/** Calls `use` with the number of pages and a function that reads one, counted from 1. */
export async function readPdf<Result>(
  bytes: Uint8Array,
  use: (pageCount: number, pageAt: (number: number) => ShownPage) => Result,
) {
  const { pdfium, pageCount, withPage, close } = await openPdf(bytes);
  const read = (page: number): ShownPage => {
    const [width, height] = [pdfium.call('_GetPageWidthF', page), pdfium.call('_GetPageHeightF', page)];
    return {
      width,
      height,
      characters: charactersOf(pdfium, page, height),
      pictures: picturesOf(pdfium, page, height),
    };
  };
  try {
    return use(pageCount, (number) => withPage(number, read));
  } finally {
    close();
  }
}
