// Finds damage in a user's font file before any document is made. fontkit reads a glyph only when it is used, and then
// trusts every count and offset in it. The tables and their fields are those of ISO/IEC 14496-22.
import type { Font as FontFile } from 'fontkit';
import {
  type FontTables,
  listComponentIdOffsets,
  METRIC_COUNT_OFFSET,
  METRIC_SIZE,
  OUTLINE_HEADER_SIZE,
  readOutlineOffset,
  unpackTables,
} from '../../formats/shared/fonts/sfnt.js';

const HEAD_MAGIC = { offset: 12, value: 0x5f0f3cf5 };

const POINT_FLAGS = { shortX: 0x02, shortY: 0x04, repeat: 0x08, sameX: 0x10, sameY: 0x20 };

/** No real glyph is made of more glyphs than this, at all depths together. One that contains itself has no end of them. */
const MOST_COMPONENTS = 1000;

/** Reading every PostScript outline of a large font would take seconds, so this many are tried. */
const POSTSCRIPT_SAMPLE_SIZE = 200;

function measureCoordinate(flags: number, short: number, same: number): number {
  if (flags & short) return 1;
  return flags & same ? 0 : 2;
}

/** Whether the contours of a simple outline are in order, and it has the bytes for all their points. */
function hasAllPoints(outline: Buffer, contourCount: number): boolean {
  let position = OUTLINE_HEADER_SIZE;
  let pointCount = 0;
  for (let contour = 0; contour < contourCount; contour++, position += 2) {
    const end = outline.readUInt16BE(position) + 1;
    if (end < pointCount) return false;
    pointCount = end;
  }
  // The instructions come next, after their length.
  position += 2 + outline.readUInt16BE(position);
  let coordinateBytes = 0;
  while (pointCount > 0) {
    const flags = outline.readUInt8(position++);
    const count = flags & POINT_FLAGS.repeat ? outline.readUInt8(position++) + 1 : 1;
    coordinateBytes += count * measureCoordinate(flags, POINT_FLAGS.shortX, POINT_FLAGS.sameX);
    coordinateBytes += count * measureCoordinate(flags, POINT_FLAGS.shortY, POINT_FLAGS.sameY);
    pointCount -= count;
  }
  return position + coordinateBytes <= outline.length;
}

function listComponents(outline: Buffer): number[] {
  return listComponentIdOffsets(outline).map((offset) => outline.readUInt16BE(offset));
}

function listOutlineOffsets(tables: FontTables, glyphCount: number): number[] {
  return Array.from({ length: glyphCount + 1 }, (_, id) => readOutlineOffset(tables, id));
}

function areOffsetsSound(tables: FontTables, glyphCount: number): boolean {
  const offsets = listOutlineOffsets(tables, glyphCount);
  return offsets.every((offset, id) => offset >= (offsets[id - 1] ?? 0)) && offsets[0] !== offsets.at(-1);
}

/** Some outline has to have ink, or else the text would be invisible. */
function areOutlinesSound(tables: FontTables, glyphCount: number): boolean {
  const offsets = listOutlineOffsets(tables, glyphCount);
  const componentsById = new Map<number, number[]>();
  let hasInk = false;
  for (let id = 0; id < glyphCount; id++) {
    if (offsets[id] === offsets[id + 1]) continue;
    const outline = tables.glyf.subarray(offsets[id], offsets[id + 1]);
    const contourCount = outline.readInt16BE(0);
    if (contourCount < 0) componentsById.set(id, listComponents(outline));
    if (contourCount > 0 && !hasAllPoints(outline, contourCount)) return false;
    hasInk ||= contourCount > 0;
  }
  const endsInSimpleGlyphs = (id: number) => {
    const parts = [id];
    for (const part of parts) {
      if (part >= glyphCount || parts.length > MOST_COMPONENTS) return false;
      parts.push(...(componentsById.get(part) ?? []));
    }
    return true;
  };
  return hasInk && [...componentsById.keys()].every(endsInSimpleGlyphs);
}

function arePostScriptOutlinesSound(file: FontFile): boolean {
  const count = Math.min(POSTSCRIPT_SAMPLE_SIZE, file.numGlyphs);
  const ids = Array.from({ length: count }, (_, index) => Math.floor((index * file.numGlyphs) / count));
  return ids.map((id) => file.getGlyph(id).path).some(({ commands }) => commands.length > 0);
}

/** Returns the tag of the first table that cannot be right. `file` is the opened font with that `index` in `bytes`. */
export function findDamagedTable(bytes: Buffer, file: FontFile, index?: number): string | undefined {
  const tables = unpackTables(bytes, index);
  const countMetrics = () => tables.hhea.readUInt16BE(METRIC_COUNT_OFFSET);
  // Each check relies on those before it.
  const checks: Record<string, () => boolean> = {
    head: () => tables.head.readUInt32BE(HEAD_MAGIC.offset) === HEAD_MAGIC.value && file.unitsPerEm > 0,
    maxp: () => file.numGlyphs > 0,
    hhea: () => countMetrics() > 0 && countMetrics() <= file.numGlyphs,
    hmtx: () => tables.hmtx.length >= METRIC_SIZE * countMetrics(),
    loca: () => !tables.glyf || areOffsetsSound(tables, file.numGlyphs),
    glyf: () => !tables.glyf || areOutlinesSound(tables, file.numGlyphs),
    CFF: () => !tables['CFF '] || arePostScriptOutlinesSound(file),
    cmap: () => file.glyphForCodePoint(0x20).id < file.numGlyphs,
    post: () => !tables.post || Number.isFinite(file.italicAngle),
  };
  return Object.keys(checks).find((tag) => {
    try {
      return !checks[tag]?.();
    } catch {
      return true;
    }
  });
}
