// Builds the font program of a feature's font, or of one that shows shaped text. It starts from a subset, and adds what that lacks: composite glyphs,
// changed advances, a cmap table and glyph names. The tables and their fields are those of ISO/IEC 14496-22.

import { type Face, MISSING_GLYPH } from '../../../model/face.js';
import type { ClusterGlyph } from '../../../model/shaping/clusters.js';
import { type CharacterMapping, createCmapTable } from '../../shared/fonts/cmap.js';
import {
  COMPONENT_FLAGS,
  GLYPH_COUNT_OFFSET,
  METRIC_SIZE,
  packTables,
  packUint16s,
} from '../../shared/fonts/sfnt.js';
import { TrueTypeSubset } from '../../shared/fonts/truetype-subset.js';
import { adjustAdvance, type FontOptions } from './options.js';
import { listGlyphParts, type WantedGlyph } from './outlines.js';

/** The byte offsets of fields in the maxp table. */
const MAXP = {
  maxPoints: 6,
  maxContours: 8,
  maxCompositePoints: 10,
  maxCompositeContours: 12,
  maxComponentElements: 28,
  maxComponentDepth: 30,
};

/** The number of contours that marks a glyph as a composite of others. */
const COMPOSITE_GLYPH = -1;
/** In the post table, the names with lower numbers are the Macintosh's standard ones. */
const FIRST_CUSTOM_NAME = 258;

/** Builds a font in which glyph n shows the nth of the wanted ones, counted from 1. */
export function buildTrueTypeFont(
  face: Face,
  wanted: readonly WantedGlyph[],
  options: FontOptions,
): Uint8Array {
  const subset = new TrueTypeSubset(face.file);
  const texts = wanted.map(({ text }) => text);
  const partLists = wanted.map((glyph) => listGlyphParts(face, glyph));
  // A composite's first part holds its place in the subset until its own outline is put there.
  for (const [first] of partLists) subset.appendGlyph(first?.id ?? MISSING_GLYPH);
  const composites = new Map<number, Buffer>();
  for (const [index, parts] of partLists.entries()) {
    const isPlain = parts.length === 1 && parts.every(({ x, y }) => x === 0 && y === 0);
    if (!isPlain) composites.set(index + 1, createCompositeOutline(face, parts, subset));
  }

  const tables = subset.createTables(composites);
  const glyphCount = tables.maxp.readUInt16BE(GLYPH_COUNT_OFFSET);
  for (const [index, { text, cluster }] of wanted.entries()) {
    const advance = adjustAdvance(cluster?.advance ?? face.measureText(text), options);
    tables.hmtx.writeUInt16BE(Math.round(advance * face.file.unitsPerEm), METRIC_SIZE * (index + 1));
  }
  if (composites.size > 0)
    raiseCompositeLimits(tables.maxp, Math.max(...partLists.map(({ length }) => length)));
  if (options.hasCmap) tables.cmap = createCmapTable(listMappings(texts));
  if (options.nameGlyph) tables.post = createPostTable(texts.map(options.nameGlyph), glyphCount);
  return packTables(tables);
}

/** Each part stands where the layout has it, so that the page looks no different. A glyph without ink has no outline. */
function createCompositeOutline(face: Face, parts: readonly ClusterGlyph[], subset: TrueTypeSubset): Buffer {
  const components = parts.flatMap(({ id, x, y }) => {
    const { bbox, path } = face.file.getGlyph(id);
    return path.commands.length > 0 ? { glyphId: subset.includeGlyph(id), bbox, x, y } : [];
  });
  if (components.length === 0) return Buffer.alloc(0);
  const boundingBox = [
    Math.min(...components.map(({ bbox, x }) => x + bbox.minX)),
    Math.min(...components.map(({ bbox, y }) => y + bbox.minY)),
    Math.max(...components.map(({ bbox, x }) => x + bbox.maxX)),
    Math.max(...components.map(({ bbox, y }) => y + bbox.maxY)),
  ];
  const records = components.flatMap(({ glyphId, x, y }, index) => {
    const { argumentsAreWords, argumentsAreOffsets, moreComponents } = COMPONENT_FLAGS;
    const isLast = index === components.length - 1;
    return [argumentsAreWords | argumentsAreOffsets | (isLast ? 0 : moreComponents), glyphId, x, y];
  });
  return packUint16s([COMPOSITE_GLYPH, ...boundingBox, ...records]);
}

/** The maxp table states the most points, contours, components and levels that a composite glyph can have. */
function raiseCompositeLimits(maxp: Buffer, maxParts: number): void {
  const read = (field: keyof typeof MAXP) => maxp.readUInt16BE(MAXP[field]);
  const write = (field: keyof typeof MAXP, value: number) => maxp.set(packUint16s([value]), MAXP[field]);
  write('maxCompositePoints', maxParts * (read('maxPoints') + read('maxCompositePoints')));
  write('maxCompositeContours', maxParts * (read('maxContours') + read('maxCompositeContours')));
  write('maxComponentElements', Math.max(maxParts, read('maxComponentElements')));
  write('maxComponentDepth', read('maxComponentDepth') + 1);
}

/** Maps each text that is one character to its glyph. */
function listMappings(texts: readonly string[]): CharacterMapping[] {
  return texts.flatMap((text, index) =>
    [...text].length === 1 ? { code: text.codePointAt(0) as number, glyphId: index + 1 } : [],
  );
}

/** Makes a post table of version 2. `names` starts at glyph 1. The glyphs after the named ones are their components. */
function createPostTable(names: readonly string[], glyphCount: number): Buffer {
  const allNames = Array.from({ length: glyphCount - 1 }, (_, index) => names[index] ?? `_part${index}`);
  return Buffer.concat([
    packUint16s([2, 0]), // The version.
    Buffer.alloc(28), // The italic angle, the underline, the pitch and the memory hints are left at zero.
    packUint16s([glyphCount, 0, ...allNames.map((_, index) => FIRST_CUSTOM_NAME + index)]),
    ...allNames.map((name) => Buffer.from(String.fromCharCode(name.length) + name, 'latin1')),
  ]);
}
