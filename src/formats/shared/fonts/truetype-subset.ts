// Makes a font of some glyphs of a TrueType font, by copying their outlines. fontkit's subsets would decode and encode
// every table, for each PDF. The tables and their fields are those of ISO/IEC 14496-22.
import type { Font as FontFile } from 'fontkit';
import { MISSING_GLYPH } from '../../../model/face.js';
import { getFontTables } from './open-font.js';
import {
  type FontTables,
  GLYPH_COUNT_OFFSET,
  LOCA_FORMAT,
  listComponentIdOffsets,
  METRIC_COUNT_OFFSET,
  METRIC_SIZE,
  packUint32s,
  padToFourBytes,
  readOutlineOffset,
} from './sfnt.js';

/** The tables that the instructions of the outlines rely on. */
const HINTING_TABLES = ['cvt ', 'fpgm', 'prep'];

/** The byte offset of an outline's left edge. */
const X_MIN_OFFSET = 2;

/** The subset has only the tables that a PDF needs (ISO 32000-1, 9.9). */
export class TrueTypeSubset {
  readonly #source: FontTables;
  /** For each glyph of the subset, its id in the source. */
  readonly #sourceIds = [MISSING_GLYPH];
  readonly #includedIds = new Map([[MISSING_GLYPH, MISSING_GLYPH]]);

  constructor(file: FontFile) {
    this.#source = getFontTables(file);
  }

  /** Adds a glyph at the end, even if the subset already has it, and returns its id in the subset. */
  appendGlyph(sourceId: number): number {
    return this.#sourceIds.push(sourceId) - 1;
  }

  /** Adds a glyph unless this method has added it before, and returns its id in the subset. */
  includeGlyph(sourceId: number): number {
    const id = this.#includedIds.get(sourceId) ?? this.appendGlyph(sourceId);
    this.#includedIds.set(sourceId, id);
    return id;
  }

  /** `ownOutlines` take the place of the outlines of some glyphs, by their ids in the subset. */
  createTables(ownOutlines?: ReadonlyMap<number, Buffer>): FontTables {
    const outlines: Buffer[] = [];
    const offsets = [0];
    // The list grows on the way, as the components of composite glyphs are included.
    for (const [id, sourceId] of this.#sourceIds.entries()) {
      const outline = padToFourBytes(ownOutlines?.get(id) ?? this.#takeOutline(sourceId));
      outlines.push(outline);
      offsets.push((offsets[id] as number) + outline.length);
    }
    const hmtx = this.#copyMetrics();
    for (const [id, outline] of ownOutlines ?? [])
      hmtx.writeInt16BE(outline.length > 0 ? outline.readInt16BE(X_MIN_OFFSET) : 0, METRIC_SIZE * id + 2);
    const tables: FontTables = {
      head: this.#copyWithField('head', LOCA_FORMAT.offset, LOCA_FORMAT.long),
      hhea: this.#copyWithField('hhea', METRIC_COUNT_OFFSET, outlines.length),
      maxp: this.#copyWithField('maxp', GLYPH_COUNT_OFFSET, outlines.length),
      glyf: Buffer.concat(outlines),
      loca: packUint32s(offsets),
      hmtx,
    };
    for (const tag of HINTING_TABLES) if (this.#source[tag]) tables[tag] = this.#source[tag];
    return tables;
  }

  /** The components of a composite outline are included, and it is made to refer to them by their new ids. */
  #takeOutline(sourceId: number): Buffer {
    const source = this.#source;
    const outline = source.glyf.subarray(
      readOutlineOffset(source, sourceId),
      readOutlineOffset(source, sourceId + 1),
    );
    if (outline.length === 0 || outline.readInt16BE(0) >= 0) return outline;
    const composite = Buffer.from(outline);
    for (const offset of listComponentIdOffsets(outline))
      composite.writeUInt16BE(this.includeGlyph(outline.readUInt16BE(offset)), offset);
    return composite;
  }

  /** The glyphs after the source's last full entry share its advance, and have only a left side bearing. */
  #copyMetrics(): Buffer {
    const { hhea, hmtx } = this.#source;
    const fullEntryCount = hhea.readUInt16BE(METRIC_COUNT_OFFSET);
    const metrics = Buffer.alloc(METRIC_SIZE * this.#sourceIds.length);
    for (const [id, sourceId] of this.#sourceIds.entries()) {
      const entryOffset = METRIC_SIZE * Math.min(sourceId, fullEntryCount - 1);
      const bearingOffset = entryOffset + 2 + 2 * Math.max(0, sourceId + 1 - fullEntryCount);
      metrics.writeUInt16BE(hmtx.readUInt16BE(entryOffset), METRIC_SIZE * id);
      if (bearingOffset + 2 <= hmtx.length)
        metrics.writeUInt16BE(hmtx.readUInt16BE(bearingOffset), METRIC_SIZE * id + 2);
    }
    return metrics;
  }

  #copyWithField(tag: 'head' | 'hhea' | 'maxp', offset: number, value: number): Buffer {
    const table = Buffer.from(this.#source[tag]);
    table.writeUInt16BE(value, offset);
    return table;
  }
}
