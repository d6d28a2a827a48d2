// Reads the objects of a page's content in the order in which they are painted: text, pictures and ruling lines.
import type { Box, Point } from '../../../../base/geometry.js';
import { OBJECT_TYPES } from '../../../../formats/raster/page-objects.js';
import type { Pdfium } from '../../../../formats/raster/pdfium.js';

const INVISIBLE_RENDER_MODE = 3;
/** The results of FPDFPathSegment_GetType. */
const LINE_SEGMENT = 0;

/** A path with more segments than this is a drawing, and not the rules of a table. */
const MAX_RULE_SEGMENTS = 2000;
/** In points. A filled rectangle that is no thicker than this is a rule. */
const MAX_RULE_WIDTH = 2;
/** In points. Two copies of a text that are no further apart than this make it look bold. */
const MAX_OVERPRINT_OFFSET = 1;
/** An overprint is looked for among this many of the text objects before it. */
const OVERPRINT_REACH = 6;

/** What one operator that shows text has painted. */
export interface PaintedText {
  /** Counts the page's text objects in the order of painting. */
  order: number;
  /** The number of text objects before it that have only spaces. PDFium leaves those out of the page's text. */
  blanksBefore: number;
  isInvisible: boolean;
  isInFormXObject: boolean;
  isOverprinted: boolean;
  bounds: Box;
}

export interface PageObjects {
  /** By their addresses in PDFium. */
  texts: Map<number, PaintedText>;
  /** The straight lines that are stroked or thinly filled, outside any form XObject. */
  rules: [Point, Point][];
  /** The area that pictures cover, in square points. Where they overlap, it counts twice. */
  pictureArea: number;
  /** The number of text objects that had been painted when the largest picture was. */
  textsUnderLargestPicture: number;
}

class ObjectReader implements PageObjects {
  readonly texts = new Map<number, PaintedText>();
  readonly rules: [Point, Point][] = [];
  pictureArea = 0;
  textsUnderLargestPicture = 0;
  readonly #pdfium: Pdfium;
  readonly #recentTexts: PaintedText[] = [];
  #blankCount = 0;
  #largestPictureArea = 0;

  constructor(pdfium: Pdfium) {
    this.#pdfium = pdfium;
  }

  /** `areaScale` is how much the enclosing form XObjects enlarge an area. It is left out for the page's own objects. */
  read(object: number, areaScale?: number): void {
    const type = this.#pdfium.call('PageObj_GetType', object);
    if (type === OBJECT_TYPES.text) this.#readText(object, areaScale !== undefined);
    else if (type === OBJECT_TYPES.path && areaScale === undefined) this.#readPath(object);
    else if (type === OBJECT_TYPES.image) this.#addPicture(this.#measureAreaScale(object) * (areaScale ?? 1));
    else if (type === OBJECT_TYPES.form) {
      const innerScale = this.#measureAreaScale(object) * (areaScale ?? 1);
      const count = this.#pdfium.call('FormObj_CountObjects', object);
      for (let index = 0; index < count; index++)
        this.read(this.#pdfium.call('FormObj_GetObject', object, index), innerScale);
    }
  }

  #readMatrix(object: number): number[] {
    this.#pdfium.call('PageObj_GetMatrix', object, this.#pdfium.resultAddress);
    return [...this.#pdfium.readFloats()];
  }

  #measureAreaScale(object: number): number {
    const [a = 0, b = 0, c = 0, d = 0] = this.#readMatrix(object);
    return Math.abs(a * d - b * c);
  }

  #addPicture(area: number): void {
    this.pictureArea += area;
    if (area <= this.#largestPictureArea) return;
    this.#largestPictureArea = area;
    this.textsUnderLargestPicture = this.texts.size;
  }

  #readBounds(object: number): Box {
    const address = this.#pdfium.resultAddress;
    this.#pdfium.call('PageObj_GetBounds', object, address, address + 4, address + 8, address + 12);
    const { 0: left = 0, 1: bottom = 0, 2: right = 0, 3: top = 0 } = this.#pdfium.readFloats();
    return [left, top, right, bottom];
  }

  #readText(object: number, isInFormXObject: boolean): void {
    const bounds = this.#readBounds(object);
    const isBlank = bounds[0] === bounds[2] || bounds[1] === bounds[3];
    const text = {
      order: this.texts.size,
      blanksBefore: this.#blankCount,
      isInvisible: this.#pdfium.call('TextObj_GetTextRenderMode', object) === INVISIBLE_RENDER_MODE,
      isInFormXObject,
      isOverprinted: false,
      bounds,
    };
    this.texts.set(object, text);
    if (isBlank) {
      this.#blankCount++;
      return;
    }
    const isCopied = (earlier: PaintedText) =>
      earlier.bounds.every((edge, side) => Math.abs(edge - (bounds[side] as number)) <= MAX_OVERPRINT_OFFSET);
    // The bounds of text in a form XObject count from that XObject's own origin, so equal ones prove nothing.
    const original = isInFormXObject ? undefined : this.#recentTexts.find(isCopied);
    if (original) original.isOverprinted = true;
    if (this.#recentTexts.push(text) > OVERPRINT_REACH) this.#recentTexts.shift();
  }

  #readPath(path: number): void {
    const pdfium = this.#pdfium;
    const address = pdfium.resultAddress;
    const count = pdfium.call('Path_CountSegments', path);
    if (count > MAX_RULE_SEGMENTS) return;
    const [left, top, right, bottom] = this.#readBounds(path);
    if (Math.min(right - left, top - bottom) <= MAX_RULE_WIDTH) {
      this.rules.push([
        [left, bottom],
        [right, top],
      ]);
      return;
    }
    pdfium.call('Path_GetDrawMode', path, address, address + 4);
    const [, isStroked] = pdfium.readUint32s();
    if (!isStroked) return;
    const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = this.#readMatrix(path);
    let previous: Point | undefined;
    for (let index = 0; index < count; index++) {
      const segment = pdfium.call('Path_GetPathSegment', path, index);
      pdfium.call('PathSegment_GetPoint', segment, address, address + 4);
      const [x = 0, y = 0] = pdfium.readFloats();
      const point: Point = [a * x + c * y + e, b * x + d * y + f];
      if (previous && pdfium.call('PathSegment_GetType', segment) === LINE_SEGMENT)
        this.rules.push([previous, point]);
      previous = point;
    }
  }
}

export function readPageObjects(pdfium: Pdfium, page: number): PageObjects {
  const reader = new ObjectReader(pdfium);
  const count = pdfium.call('Page_CountObjects', page);
  for (let index = 0; index < count; index++) reader.read(pdfium.call('Page_GetObject', page, index));
  return reader;
}
