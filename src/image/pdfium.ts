// PDFium's own functions. The wrapper keeps its WebAssembly module private; this is its only use.
import type { PDFiumLibrary } from '@hyzyla/pdfium';
import { InputError } from '../model/errors.js';

type Call = (...args: number[]) => number;

interface Module extends Record<`_${string}`, Call> {
  HEAPU8: Uint8Array;
  wasmExports: { malloc: Call; free: Call };
}

export class Pdfium {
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
    return new Float32Array(this.#module.HEAPU8.buffer, this.out, 6);
  }

  doubles(): Float64Array {
    return new Float64Array(this.#module.HEAPU8.buffer, this.out, 2);
  }

  wholes(): Uint32Array {
    return new Uint32Array(this.#module.HEAPU8.buffer, this.out, 2);
  }

  /** The bytes that `write` leaves at an address, in a new array or in the one given. */
  filled(
    length: number,
    write: (address: number) => void,
    bytes: Uint8Array = new Uint8Array(length),
  ): Uint8Array {
    const { malloc, free } = this.#module.wasmExports;
    const address = malloc(length);
    if (!address) throw new Error('PDFium is out of memory');
    try {
      write(address);
      bytes.set(this.#module.HEAPU8.subarray(address, address + length));
      return bytes;
    } finally {
      free(address);
    }
  }
}

export interface OpenPdf {
  pdfium: Pdfium;
  pageCount: number;
  /** Calls `use` with the handle of a page, counted from 1. */
  withPage<Result>(number: number, use: (page: number) => Result): Result;
  close(): void;
}

const FLATTENED = 1;
const WITH_ANNOTATIONS = 1;

function flatten(pdfium: Pdfium, page: number): boolean {
  // PDFium makes the appearances that a form asks for when it first draws the page.
  const bitmap = pdfium.call('Bitmap_Create', 1, 1, 0);
  pdfium.call('_RenderPageBitmap', bitmap, page, 0, 0, 1, 1, 0, WITH_ANNOTATIONS);
  pdfium.call('Bitmap_Destroy', bitmap);
  return pdfium.call('Page_Flatten', page, 0) === FLATTENED;
}

let started: Promise<{ library: PDFiumLibrary; pdfium: Pdfium }> | undefined;

async function start() {
  const library = await (await import('@hyzyla/pdfium')).PDFiumLibrary.init();
  return { library, pdfium: new Pdfium((library as unknown as { module: Module }).module) };
}

export async function openPdf(bytes: Uint8Array): Promise<OpenPdf> {
  started ??= start();
  const { library, pdfium } = await started;
  const document = await library.loadDocument(bytes).catch((error: Error) => {
    throw new InputError(`the PDF is damaged: ${error.message}`);
  });
  const load = (number: number) => {
    const page = (document.getPage(number - 1) as unknown as { pageIdx: number }).pageIdx;
    if (!page) throw new InputError(`the PDF has no page ${number}`);
    return page;
  };
  return {
    pdfium,
    pageCount: document.getPageCount(),
    withPage(number, use) {
      let page = load(number);
      // Form fields are drawn and read only once they are part of the page's content, which is parsed when it is loaded.
      if (pdfium.call('Page_GetAnnotCount', page) > 0 && flatten(pdfium, page)) {
        pdfium.call('_ClosePage', page);
        page = load(number);
      }
      try {
        return use(page);
      } finally {
        pdfium.call('_ClosePage', page);
      }
    },
    close: () => document.destroy(),
  };
}
