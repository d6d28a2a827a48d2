// Raises the lines of a paragraph whose text would not fit in them. A file gives all the lines of a paragraph one exact
// height, and word processors cut off whatever reaches outside it.

import type { Face } from '../../../model/face.js';
import {
  BASELINE_SHARE,
  type ParagraphStyle,
  type RunStyle,
  type TextFragment,
} from '../../../model/layout/text.js';
import { SCRIPTS, SHAPED_CHARACTER } from '../../../model/scripts.js';
import type { BidiContext, Cluster } from '../../../model/shaping/clusters.js';

/** From this multiple of the font size on, a line has room for the letters of any font. */
export const SMALLEST_SAFE_LINE_HEIGHT = 1.15;

/** The ems by which a glyph may reach outside its line. At the sizes of text, that is less than a pixel. */
const INK_TOLERANCE = 0.025;

/** A superscript or a subscript may be drawn larger by these points, and further from the baseline by this factor. */
const SCRIPT_ALLOWANCE = { size: 0.5, riseFactor: 1.5 };

type InkExtent = Record<'minY' | 'maxY', number>;

/** By the ids of the glyphs. */
const extentsByFace = new WeakMap<Face, Map<number, InkExtent>>();

/** The line height, in ems, that holds the ink of a cluster both above and below the baseline. */
function measureHeightNeeded({ glyphs }: Cluster, face: Face, rise: number): number {
  const extents = extentsByFace.get(face) ?? new Map<number, InkExtent>();
  extentsByFace.set(face, extents);
  let height = 0;
  for (const { id, y } of glyphs) {
    const extent = extents.get(id) ?? face.file.getGlyph(id).bbox;
    extents.set(id, extent);
    const above = (y + extent.maxY) / face.file.unitsPerEm + rise - INK_TOLERANCE;
    const below = -(y + extent.minY) / face.file.unitsPerEm - rise - INK_TOLERANCE;
    height = Math.max(height, above / BASELINE_SHARE, below / (1 - BASELINE_SHARE));
  }
  return height;
}

function measureTextHeight(text: string, face: Face, context?: BidiContext, rise = 0): number {
  return face
    .shape(text, context)
    .clusters.reduce((most, cluster) => Math.max(most, measureHeightNeeded(cluster, face, rise)), 0);
}

/** The least height of a line in a face, in ems. It is 0 unless the face is for a script with tall or deep letters. */
export function findUsualLineHeight(face: Face): number {
  const sample = face.info.script ? SCRIPTS[face.info.script].sample : '';
  return Math.max(0, ...sample.split(' ').map((word) => measureTextHeight(word, face)));
}

/** Latin letters and their like need a closer look only in tight lines, and shaped letters do in any. */
function measureInkHeight(
  { text, runStyle: { face, bidi, drawnSize, rise } }: TextFragment,
  isTight = false,
): number {
  if (face.info.script && SHAPED_CHARACTER.test(text)) {
    const allowance = rise === 0 ? { size: 0, riseFactor: 1 } : SCRIPT_ALLOWANCE;
    const size = drawnSize + allowance.size;
    return measureTextHeight(text, face, bidi, (rise * allowance.riseFactor) / size) * size;
  }
  return isTight ? Math.min(measureTextHeight(text, face, bidi), SMALLEST_SAFE_LINE_HEIGHT) * drawnSize : 0;
}

/** The points above and below the baseline that a style's font declares. LibreOffice puts the gap between lines above. */
export function measureDeclaredExtent({ face: { file }, drawnSize }: RunStyle): {
  ascent: number;
  descent: number;
} {
  const scale = drawnSize / file.unitsPerEm;
  return { ascent: (file.ascent + file.lineGap) * scale, descent: -file.descent * scale };
}

/** LibreOffice 25.2 and earlier paint a highlight as high as its font declares, even over the text of the line above. */
function measureHighlightHeight(runStyle: RunStyle): number {
  const { drawnSize, rise } = runStyle;
  return (measureDeclaredExtent(runStyle).ascent - INK_TOLERANCE * drawnSize + rise) / BASELINE_SHARE;
}

/**
 * Returns the style with lines that are high enough for its largest run, for its formulas and highlights and, if they
 * are tight, for every glyph.
 */
export function fitLineHeight(style: ParagraphStyle, fragments: readonly TextFragment[]): ParagraphStyle {
  const { size } = style.runStyle;
  let height = style.lineHeight;
  for (const fragment of fragments) {
    const { rise, drawnSize } = fragment.runStyle;
    const runSize = rise === 0 ? drawnSize : fragment.runStyle.size;
    if (runSize > size) height = Math.max(height, (style.lineHeight * runSize) / size);
    if (fragment.runStyle.highlight) height = Math.max(height, measureHighlightHeight(fragment.runStyle));
    const formula = fragment.runStyle.inline?.formula;
    if (formula) height = Math.max(height, formula.lineHeight);
    else if (fragment.text !== '\n') height = Math.max(height, measureInkHeight(fragment, style.isTight));
  }
  return height > style.lineHeight ? { ...style, lineHeight: Math.ceil(height) } : style;
}
