// Reads what a PDF shows, with PDFium. The wrapper keeps its WebAssembly module private; this is its only use.
import { PDFiumLibrary } from '@hyzyla/pdfium';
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

type Call = (...args: number[]) => number;

interface Module extends Record<`_${string}`, Call> {
  HEAPU8: Uint8Array;
  wasmExports: { malloc: Call; free: Call };
}

const IMAGE_OBJECT = 3;
const FLATTENED = 1;

class Pdfium {
  readonly #module: Module;
  /** Where functions leave their results. */
  readonly out: number;

  constructor(module: Module) {
    this.#module = module;
    this.out = module.wasmExports.malloc(32);
  }

  call(name: string, ...args: number[]): number {
    const call = this.#module[`_FPDF${name}`];
    if (!call) throw new Error(`PDFium has no function FPDF${name}`);
    return call(...args);
  }

  floats(): Float32Array {
    return new Float32Array(this.#module.HEAPU8.buffer, this.out, 4);
  }

  doubles(): Float64Array {
    return new Float64Array(this.#module.HEAPU8.buffer, this.out, 2);
  }
}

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

let started: Promise<{ library: PDFiumLibrary; pdfium: Pdfium }> | undefined;

/** Calls `use` with the number of pages and a function that reads one, counted from 1. */
export async function readPdf<Result>(
  bytes: Uint8Array,
  use: (pageCount: number, pageAt: (number: number) => ShownPage) => Result,
) {
  started ??= PDFiumLibrary.init().then((library) => ({
    library,
    pdfium: new Pdfium((library as unknown as { module: Module }).module),
  }));
  const { library, pdfium } = await started;
  const document = await library.loadDocument(bytes);
  const pageAt = (number: number): ShownPage => {
    const load = () => (document.getPage(number - 1) as unknown as { pageIdx: number }).pageIdx;
    let page = load();
    // Form fields show their text only once they are part of the page's content, which is read when it is loaded.
    if (pdfium.call('Page_GetAnnotCount', page) > 0 && pdfium.call('Page_Flatten', page, 0) === FLATTENED) {
      pdfium.call('_ClosePage', page);
      page = load();
    }
    const [width, height] = [pdfium.call('_GetPageWidthF', page), pdfium.call('_GetPageHeightF', page)];
    const shown = {
      width,
      height,
      characters: charactersOf(pdfium, page, height),
      pictures: picturesOf(pdfium, page, height),
    };
    pdfium.call('_ClosePage', page);
    return shown;
  };
  try {
    return use(document.getPageCount(), pageAt);
  } finally {
    document.destroy();
  }
}
