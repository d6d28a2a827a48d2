// PDFium, as WebAssembly. The classes of @hyzyla/pdfium offer too little of it, so this calls its C functions on the
// module that the package exports. A page, a bitmap or any other object of PDFium's is a number: its address there.
import { InputError } from '../../base/errors.js';

export type CFunction = (...args: number[]) => number;

interface WasmModule {
  HEAPU8: Uint8Array;
  wasmExports: { malloc: CFunction; free: CFunction } & Record<`FPDF${string}`, CFunction>;
}

/** Enough for the largest result that is read, which is a matrix of six floats. */
const RESULT_BYTES = 32;

export class Pdfium {
  readonly #module: WasmModule;
  readonly #functionsByName = new Map<string, CFunction>();
  /** Views of the result. They become empty when PDFium's memory grows, and are then made again. */
  #floats: Float32Array = new Float32Array();
  #doubles: Float64Array = new Float64Array();
  /** An address to give to functions that return their results through a pointer. The `read` methods read from it. */
  readonly resultAddress: number;

  constructor(module: WasmModule) {
    this.#module = module;
    this.resultAddress = module.wasmExports.malloc(RESULT_BYTES);
  }

  /** Calls the function whose name is `FPDF` followed by `name`, such as `Text_CountChars` or `_ClosePage`. */
  call(name: string, ...args: number[]): number {
    return this.getFunction(name)(...args);
  }

  /** Returns the function that `call` would call. A loop over a page's characters is quicker with that. */
  getFunction(name: string): CFunction {
    const known = this.#functionsByName.get(name);
    if (known) return known;
    const cFunction = this.#module.wasmExports[`FPDF${name}`];
    if (!cFunction) throw new Error(`PDFium has no function FPDF${name}`);
    this.#functionsByName.set(name, cFunction);
    return cFunction;
  }

  readFloats(): Float32Array {
    if (this.#floats.length === 0)
      this.#floats = new Float32Array(this.#module.HEAPU8.buffer, this.resultAddress, 6);
    return this.#floats;
  }

  readDoubles(): Float64Array {
    if (this.#doubles.length === 0)
      this.#doubles = new Float64Array(this.#module.HEAPU8.buffer, this.resultAddress, 2);
    return this.#doubles;
  }

  readUint32s(): Uint32Array {
    return new Uint32Array(this.#module.HEAPU8.buffer, this.resultAddress, 2);
  }

  /** Returns the part of a page that is shown, in the page's own coordinates, before any rotation. */
  measurePage(page: number): [left: number, top: number, right: number, bottom: number] {
    this.call('_GetPageBoundingBox', page, this.resultAddress);
    const [left = 0, top = 0, right = 0, bottom = 0] = this.readFloats();
    return [left, top, right, bottom];
  }

  /** Lends `use` the address of a buffer in PDFium's memory. */
  withBuffer<Result>(length: number, use: (address: number) => Result): Result {
    const address = this.#allocate(length);
    try {
      return use(address);
    } finally {
      this.free(address);
    }
  }

  /** Returns bytes of PDFium's memory without copying them. Any later call to PDFium may move that memory and empty the view. */
  viewBytes(address: number, length: number): Uint8Array {
    return this.#module.HEAPU8.subarray(address, address + length);
  }

  /** Lends `write` the address of a buffer in PDFium's memory, and returns a copy of what it leaves there. */
  copyOut(length: number, write: (address: number) => void): Uint8Array {
    return this.withBuffer(length, (address) => {
      write(address);
      return this.viewBytes(address, length).slice();
    });
  }

  /** Copies bytes into PDFium's memory, and returns their address. The caller has to `free` it. */
  copyIn(bytes: Uint8Array): number {
    const address = this.#allocate(bytes.length);
    this.#module.HEAPU8.set(bytes, address);
    return address;
  }

  free(address: number): void {
    this.#module.wasmExports.free(address);
  }

  #allocate(length: number): number {
    const address = this.#module.wasmExports.malloc(length);
    if (!address) throw new Error('PDFium is out of memory');
    return address;
  }
}

export interface OpenPdf {
  pdfium: Pdfium;
  pageCount: number;
  /** Calls `use` with a page, counted from 1. The page's annotations have been made part of its content. */
  withPage<Result>(pageNumber: number, use: (page: number) => Result): Result;
  /**
   * Calls `useContent` with a page's own content, and then `useAnnotations` with a page that has only its annotations,
   * if it has any. This is for other programs' files: `withPage` would lose the resources of a page that inherits
   * them, which our own pages never do.
   */
  withPageInParts(
    pageNumber: number,
    useContent: (page: number) => void,
    useAnnotations: (page: number) => void,
  ): void;
  close(): void;
}

const NULL_POINTER = 0;
/** The result of FPDFPage_Flatten that is called FLATTEN_SUCCESS. */
const FLATTEN_SUCCESS = 1;
/** The rendering flag FPDF_ANNOT. */
const RENDER_ANNOTATIONS = 1;
/** FPDF_ANNOT_LINK and FPDF_ANNOT_APPEARANCEMODE_NORMAL. */
const LINK_ANNOTATION = 2;
const NORMAL_APPEARANCE = 0;
/** PDFium gives a string in UTF-16, with a null character at its end. */
const EMPTY_STRING_BYTES = 2;

/** The meanings of the codes that FPDF_GetLastError returns. */
const LOAD_ERRORS: Record<number, string> = {
  1: 'Unknown error',
  2: 'File not found or could not be opened',
  3: 'File not in PDF format or corrupted',
  4: 'Password required or incorrect password',
  5: 'Unsupported security scheme',
  6: 'Page not found or content error',
};

/** PDFium is started on first use, once in each thread. */
let sharedPdfium: Promise<Pdfium> | undefined;

async function startPdfium(): Promise<Pdfium> {
  const { PDFiumModule } = await import('@hyzyla/pdfium');
  // The package's types list only the few functions that its own classes call.
  const pdfium = new Pdfium((await PDFiumModule({})) as unknown as WasmModule);
  pdfium.call('_InitLibraryWithConfig', NULL_POINTER);
  return pdfium;
}

export async function openPdf(bytes: Uint8Array): Promise<OpenPdf> {
  sharedPdfium ??= startPdfium();
  const pdfium = await sharedPdfium;
  // PDFium reads from these bytes for as long as the document is open.
  const address = pdfium.copyIn(bytes);
  const document = pdfium.call('_LoadMemDocument', address, bytes.length, NULL_POINTER);
  if (!document) {
    const code = pdfium.call('_GetLastError');
    pdfium.free(address);
    throw new InputError(`the PDF is damaged: ${LOAD_ERRORS[code] ?? `PDF Loading = ${code}`}`);
  }

  function loadPage(pageNumber: number): number {
    const page = pdfium.call('_LoadPage', document, pageNumber - 1);
    if (!page) throw new InputError(`the PDF has no page ${pageNumber}`);
    return page;
  }

  function closePage(page: number): void {
    pdfium.call('_ClosePage', page);
  }

  /** Form fields are drawn and read only once they are part of the page's content. */
  function loadFlattenedPage(pageNumber: number): number {
    const page = loadPage(pageNumber);
    if (!flattenAnnotations(pdfium, page)) return page;
    closePage(page);
    return loadPage(pageNumber);
  }

  function withLoadedPage<Result>(pageNumber: number, use: (page: number) => Result): Result {
    const page = loadPage(pageNumber);
    try {
      return use(page);
    } finally {
      closePage(page);
    }
  }

  // A page stays open until the next one is, because PDFium drops the fonts and glyphs that no open page uses.
  let current: { pageNumber: number; page: number } | undefined;
  return {
    pdfium,
    pageCount: pdfium.call('_GetPageCount', document),
    withPage(pageNumber, use) {
      if (current?.pageNumber !== pageNumber) {
        const page = loadFlattenedPage(pageNumber);
        if (current) closePage(current.page);
        current = { pageNumber, page };
      }
      return use(current.page);
    },
    withPageInParts(pageNumber, useContent, useAnnotations) {
      const hasAnnotations = withLoadedPage(pageNumber, (page) => {
        useContent(page);
        return flattenAnnotations(pdfium, page);
      });
      if (!hasAnnotations) return;
      withLoadedPage(pageNumber, (page) => {
        removeAllButLastObject(pdfium, page);
        useAnnotations(page);
      });
    },
    close() {
      if (current) closePage(current.page);
      pdfium.call('_CloseDocument', document);
      pdfium.free(address);
    },
  };
}

/** Whether a page has an annotation other than a link without an appearance, of which flattening would draw nothing. */
function hasVisibleAnnotations(pdfium: Pdfium, page: number): boolean {
  const count = pdfium.call('Page_GetAnnotCount', page);
  for (let index = 0; index < count; index++) {
    const annotation = pdfium.call('Page_GetAnnot', page, index);
    // Without a buffer, the function returns only the length.
    const isBareLink =
      pdfium.call('Annot_GetSubtype', annotation) === LINK_ANNOTATION &&
      pdfium.call('Annot_GetAP', annotation, NORMAL_APPEARANCE, NULL_POINTER, 0) <= EMPTY_STRING_BYTES;
    pdfium.call('Page_CloseAnnot', annotation);
    if (!isBareLink) return true;
  }
  return false;
}

/**
 * Makes a page's annotations the last object of its content, and returns whether that changed the page. The change
 * shows only once the page is loaded again.
 */
function flattenAnnotations(pdfium: Pdfium, page: number): boolean {
  if (!hasVisibleAnnotations(pdfium, page)) return false;
  // PDFium makes the appearances that a form asks for when it first draws the page, so it is made to draw one pixel.
  const bitmap = pdfium.call('Bitmap_Create', 1, 1, 0);
  pdfium.call('_RenderPageBitmap', bitmap, page, 0, 0, 1, 1, 0, RENDER_ANNOTATIONS);
  pdfium.call('Bitmap_Destroy', bitmap);
  // Flattening overlooks boxes that the page inherits, and would make it a Letter page.
  const [left, top, right, bottom] = pdfium.measurePage(page);
  pdfium.call('Page_SetMediaBox', page, left, bottom, right, top);
  pdfium.call('Page_SetCropBox', page, left, bottom, right, top);
  return pdfium.call('Page_Flatten', page, 0) === FLATTEN_SUCCESS;
}

function removeAllButLastObject(pdfium: Pdfium, page: number): void {
  for (let count = pdfium.call('Page_CountObjects', page); count > 1; count--) {
    const object = pdfium.call('Page_GetObject', page, 0);
    if (pdfium.call('Page_RemoveObject', page, object)) pdfium.call('PageObj_Destroy', object);
  }
}
