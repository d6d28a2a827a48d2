// The container of a TrueType font: a directory, followed by tables with four-letter tags (ISO/IEC 14496-22).

/** A font's tables by tag. Every TrueType font has those that are named here. */
export type FontTables = Record<'glyf' | 'loca' | 'head' | 'hhea' | 'hmtx' | 'maxp', Buffer> &
  Record<string, Buffer>;

const HEADER_SIZE = 12;
const TABLE_COUNT_OFFSET = 4;
/** An entry of the directory has a table's tag, checksum, offset and length, in four bytes each. */
const ENTRY_SIZE = 16;
/** The field of the head table that makes the checksum of the whole font come to `FONT_CHECKSUM`. */
const CHECKSUM_ADJUSTMENT_OFFSET = 8;
const FONT_CHECKSUM = 0xb1b0afba;

/** The field of the head table that gives the format of the loca table, and its value for offsets of 32 bits. */
export const LOCA_FORMAT = { offset: 50, long: 1 };

/** An entry of the hmtx table has an advance and a left side bearing, in two bytes each. */
export const METRIC_SIZE = 4;

/** The field of the hhea table that gives the number of those entries. */
export const METRIC_COUNT_OFFSET = 34;

/** The field of the maxp table that gives the number of glyphs. */
export const GLYPH_COUNT_OFFSET = 4;

/** An outline starts with its number of contours and its bounding box. */
export const OUTLINE_HEADER_SIZE = 10;

/** The flags of one component of a composite glyph. */
export const COMPONENT_FLAGS = {
  argumentsAreWords: 0x01,
  argumentsAreOffsets: 0x02,
  hasScale: 0x08,
  moreComponents: 0x20,
  hasTwoScales: 0x40,
  hasMatrix: 0x80,
};

/** Writes each value in 16 bits, big-endian. A negative value is written in two's complement. */
export function packUint16s(values: readonly number[]): Buffer {
  const bytes = Buffer.alloc(2 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt16BE(value & 0xffff, 2 * index);
  return bytes;
}

export function packUint32s(values: readonly number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt32BE(value >>> 0, 4 * index);
  return bytes;
}

export function padToFourBytes(bytes: Buffer): Buffer {
  const padding = -bytes.length & 3;
  return padding === 0 ? bytes : Buffer.concat([bytes], bytes.length + padding);
}

/** Returns searchRange, entrySelector and rangeShift, which guide a binary search through a table's entries. */
export function computeSearchFields(entryCount: number, entrySize: number): number[] {
  const entrySelector = 31 - Math.clz32(entryCount);
  const searchRange = entrySize << entrySelector;
  return [searchRange, entrySelector, entryCount * entrySize - searchRange];
}

function computeChecksum(bytes: Buffer): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let total = 0;
  for (let offset = 0; offset < bytes.length; offset += 4) total = (total + view.getInt32(offset)) | 0;
  return total >>> 0;
}

/** `fontIndex` chooses one font of a collection. */
export function unpackTables(font: Buffer, fontIndex = 0): FontTables {
  const tables: Record<string, Buffer> = {};
  // A collection's header is as long as a font's, and is followed by the offset of each font's directory.
  const isCollection = font.toString('latin1', 0, 4) === 'ttcf';
  const directory = font.subarray(isCollection ? font.readUInt32BE(HEADER_SIZE + 4 * fontIndex) : 0);
  for (let index = 0; index < directory.readUInt16BE(TABLE_COUNT_OFFSET); index++) {
    const entry = directory.subarray(HEADER_SIZE + ENTRY_SIZE * index);
    const offset = entry.readUInt32BE(8);
    const length = entry.readUInt32BE(12);
    tables[entry.toString('latin1', 0, 4)] = font.subarray(offset, offset + length);
  }
  return tables as FontTables;
}

/** Reads where a glyph's outline starts in the glyf table. It ends where that of the next glyph starts. */
export function readOutlineOffset({ head, loca }: FontTables, glyphId: number): number {
  const hasLongOffsets = head.readUInt16BE(LOCA_FORMAT.offset) === LOCA_FORMAT.long;
  return hasLongOffsets ? loca.readUInt32BE(4 * glyphId) : 2 * loca.readUInt16BE(2 * glyphId);
}

/** Lists where a composite outline names each glyph that it is made of. It throws if the outline ends too early. */
export function listComponentIdOffsets(outline: Buffer): number[] {
  const { argumentsAreWords, hasScale, moreComponents, hasTwoScales, hasMatrix } = COMPONENT_FLAGS;
  const offsets: number[] = [];
  let position = OUTLINE_HEADER_SIZE;
  for (let flags = moreComponents; flags & moreComponents; ) {
    flags = outline.readUInt16BE(position);
    offsets.push(position + 2);
    position += flags & argumentsAreWords ? 8 : 6;
    position += (flags & hasScale ? 2 : 0) + (flags & hasTwoScales ? 4 : 0) + (flags & hasMatrix ? 8 : 0);
  }
  if (position > outline.length) throw new RangeError('the outline ends inside a component');
  return offsets;
}

export function packTables(tables: FontTables): Buffer {
  tables.head.writeUInt32BE(0, CHECKSUM_ADJUSTMENT_OFFSET);
  const sortedTables = Object.entries(tables).sort(([a], [b]) => (a < b ? -1 : 1));
  const directory: Buffer[] = [];
  const paddedTables: Buffer[] = [];
  let offset = HEADER_SIZE + ENTRY_SIZE * sortedTables.length;
  let headOffset = 0;
  for (const [tag, table] of sortedTables) {
    const paddedTable = padToFourBytes(table);
    directory.push(
      Buffer.from(tag, 'latin1'),
      packUint32s([computeChecksum(paddedTable), offset, table.length]),
    );
    paddedTables.push(paddedTable);
    if (tag === 'head') headOffset = offset;
    offset += paddedTable.length;
  }
  const version = [1, 0];
  const tableCount = sortedTables.length;
  const header = packUint16s([...version, tableCount, ...computeSearchFields(tableCount, ENTRY_SIZE)]);
  const font = Buffer.concat([header, ...directory, ...paddedTables]);
  font.writeUInt32BE((FONT_CHECKSUM - computeChecksum(font)) >>> 0, headOffset + CHECKSUM_ADJUSTMENT_OFFSET);
  return font;
}
