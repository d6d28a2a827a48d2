// Reads Arabic, Hebrew, Hindi and Thai by their ink. No PDF reader gets such text back reliably, since its glyphs are
// joined, reordered and split, and the text that a file claims for a glyph says nothing of its form.
//
// 1. The truth's text is typeset again in each face that could have set it. That gives the forms of its clusters, each
//    of which is a set of contours (../forms).
// 2. The outline and the place of each glyph on a page are read (painted-glyphs.ts).
// 3. The forms are looked for among those outlines, at any size and angle (find-clusters.ts).
// 4. Each cluster that is found takes the place of what PDFium read there. A glyph of these fonts that is neither part of
//    a cluster nor an ordinary character becomes a replacement character, which no line has (merge.ts).
//
// The other checks then work on those characters. Nothing here uses the layout's results.
import { openPdf } from '../../../formats/raster/pdfium.js';
import type { Face } from '../../../model/face.js';
import { SHAPED_CHARACTER } from '../../../model/scripts.js';
import type { Truth, TruthElement } from '../../../model/truth.js';
import { isSameShape } from '../forms/contours.js';
import { type ClusterForm, getForm, listClusters, listMirrorForms } from '../forms/typeset.js';
import type { ShownPage } from '../page/shown-page.js';
import { describeLineWriting, describeWriting, type WrittenText } from '../truth/writing.js';
import { findClusters } from './find-clusters.js';
import { resolveLookAlikes } from './look-alikes.js';
import { mergeReadings } from './merge.js';
import { labelCodes, type PaintedGlyph, readPaintedGlyphs } from './painted-glyphs.js';
import { PointGrid } from './point-grid.js';
import { orderAsRead } from './reading-order.js';

/** Two copies of an overprinted glyph are less than this many points apart. */
const MAX_COPY_DISTANCE = 0.55;

export interface InkFonts {
  /** The faces that the shaped text may be set in. */
  faces: Face[];
  /** Whether the document's own fonts cannot be found. Glyphs that match no known face are then measured, but not read. */
  lacksFonts: boolean;
}

export interface InkReader {
  /** Takes a page as PDFium has read it, and returns it with its shaped text read by ink. */
  readInk(pageNumber: number, page: ShownPage): ShownPage;
  close(): void;
}

export function hasShapedText({ elements }: Truth): boolean {
  return elements.some((element) => element.direction && SHAPED_CHARACTER.test(listTexts(element).join('')));
}

/** The renderer may show any text of a chart that it draws itself. */
function listTexts({ text, chart }: TruthElement): string[] {
  if (chart?.drawnAs !== 'native') return [text];
  const { title, xLabel = '', yLabel = '', categories = [], series } = chart;
  return [text, title, xLabel, yLabel, ...categories, ...series.map(({ name }) => name)];
}

function listWrittenTexts(element: TruthElement): WrittenText[] {
  if (element.lines.length > 0 && !element.geometry)
    return describeLineWriting(element).filter((written) => written !== undefined);
  const isRightToLeft = element.direction === 'rtl';
  return listTexts(element).map((text, index) =>
    describeWriting(text, index === 0 ? element.spans : [], isRightToLeft),
  );
}

function listForms({ elements }: Truth, faces: Face[]): ClusterForm[] {
  const forms = new Set<ClusterForm>();
  for (const written of elements.flatMap(listWrittenTexts)) {
    for (const face of faces)
      for (const { cluster } of listClusters(written, face)) {
        forms.add(getForm(face, cluster));
        for (const form of listMirrorForms(face, cluster.text)) forms.add(form);
      }
  }
  return [...forms].filter(({ contours }) => contours.length > 0);
}

/** Keeps the first of the copies of each glyph that has ink. */
function listInkedGlyphs(glyphs: PaintedGlyph[]): PaintedGlyph[] {
  const grid = new PointGrid<PaintedGlyph>();
  return glyphs.filter((glyph) => {
    const { contours } = glyph.outline;
    const isCopyOf = ({ outline: { contours: others } }: PaintedGlyph) =>
      others.length === contours.length &&
      others.every((other, index) => isSameShape(other, contours[index] ?? other));
    if (contours.length === 0 || grid.findNear(glyph.origin, MAX_COPY_DISTANCE).some(isCopyOf)) return false;
    grid.add(glyph.origin, glyph);
    return true;
  });
}

export async function openInkReader(truth: Truth, bytes: Uint8Array, fonts: InkFonts): Promise<InkReader> {
  const forms = listForms(truth, fonts.faces);
  const texts = truth.elements.flatMap(listTexts);
  const labelledPdf = await openPdf(labelCodes(bytes));
  return {
    readInk(pageNumber, page) {
      const glyphs = listInkedGlyphs(readPaintedGlyphs(labelledPdf, pageNumber));
      const characters = mergeReadings(
        page.characters,
        glyphs,
        findClusters(glyphs, forms),
        fonts.lacksFonts,
      );
      return { ...page, characters: resolveLookAlikes(orderAsRead(characters), texts) };
    },
    close: () => labelledPdf.close(),
  };
}
