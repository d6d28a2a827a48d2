// Makes the TrueType files that DOCX and ODT embed: whole fonts without their shaping, and subsets of large ones.
// The tables and their fields are those of ISO/IEC 14496-22.

import type { Font as FontFile } from 'fontkit';
import { SPACE_CODE } from '../../../base/code-units.js';
import type { ScriptName } from '../../../model/scripts.js';
import { createCmapTable } from './cmap.js';
import { subsetFont } from './harfbuzz-subset.js';
import { getFontTables } from './open-font.js';
import { type FontTables, METRIC_SIZE, packTables, packUint16s, unpackTables } from './sfnt.js';
import { TrueTypeSubset } from './truetype-subset.js';

/** The tables that substitute glyphs, and the digital signature, which would not be valid without them. */
const SUBSTITUTION_TABLES = ['GSUB', 'morx', 'mort', 'Silf', 'DSIG'];

/** The tables that move glyphs or describe a larger family. A font that we have renamed needs none of them. */
const POSITIONING_TABLES = ['GPOS', 'GDEF', 'kern', 'STAT', 'hdmx', 'LTSH', 'VDMX', 'MATH', 'meta'];

const POST_HEADER_SIZE = 32;
const POST_VERSION_WITHOUT_NAMES = 3;

/** The name of a prepared font. It differs from the original's, so that no renderer prefers an installed copy of that. */
export interface PreparedName {
  family: string;
  bold: boolean;
  italic: boolean;
}

function readTablesExcept(bytes: Uint8Array, removedTags: string[]): FontTables {
  // The bytes are copied, because packing changes the table `head`.
  const tables = unpackTables(Buffer.from(bytes));
  for (const tag of removedTags) delete tables[tag];
  return tables;
}

/**
 * Makes a copy of a TrueType file in which each character is one glyph, as it is in our PDFs. LibreOffice would
 * otherwise draw ligatures and alternates, which have other widths, whatever the document says.
 */
export function removeShapingTables(bytes: Uint8Array): Uint8Array {
  return packTables(readTablesExcept(bytes, SUBSTITUTION_TABLES));
}

/** The numbers of the records of a name table that give the font's copyright, its licence and the licence's address. */
const LEGAL_NAME_IDS = [0, 13, 14];

const NAME_TABLE = { headerSize: 6, recordSize: 12, windowsPlatform: 3 };

/** Reads the legal notices of a name table, which a copy of the font has to keep. Each is text in UTF-16. */
function readLegalNames(table: Buffer): Map<number, Buffer> {
  const names = new Map<number, Buffer>();
  for (let index = 0; index < table.readUInt16BE(2); index++) {
    const record = table.subarray(NAME_TABLE.headerSize + NAME_TABLE.recordSize * index);
    const id = record.readUInt16BE(6);
    if (record.readUInt16BE(0) !== NAME_TABLE.windowsPlatform || !LEGAL_NAME_IDS.includes(id)) continue;
    const start = table.readUInt16BE(4) + record.readUInt16BE(10);
    names.set(id, table.subarray(start, start + record.readUInt16BE(8)));
  }
  return names;
}

function createNameTable(original: Buffer, { family, bold, italic }: PreparedName): Buffer {
  const style = [bold && 'Bold', italic && 'Italic'].filter(Boolean).join(' ') || 'Regular';
  const fullName = `${family} ${style}`;
  const postScriptName = `${family}-${style}`.replaceAll(' ', '');
  const names = readLegalNames(original);
  const ownNames = {
    1: family,
    2: style,
    3: postScriptName,
    4: fullName,
    5: 'Version 1.0',
    6: postScriptName,
  };
  for (const [id, text] of Object.entries(ownNames))
    names.set(Number(id), Buffer.from(text, 'utf16le').swap16());
  const sortedNames = [...names].sort(([first], [second]) => first - second);
  let offset = 0;
  const records = sortedNames.flatMap(([id, { length }]) => {
    offset += length;
    // Each name is for Windows, in Unicode and in American English.
    return [NAME_TABLE.windowsPlatform, 1, 0x409, id, length, offset - length];
  });
  const header = [0, names.size, NAME_TABLE.headerSize + NAME_TABLE.recordSize * names.size];
  return Buffer.concat([packUint16s([...header, ...records]), ...sortedNames.map(([, text]) => text)]);
}

/** Marks a post table as having no glyph names, in place. */
export function dropGlyphNames(post: Buffer): void {
  post.writeUInt32BE(POST_VERSION_WITHOUT_NAMES << 16);
}

/** Packs tables under a new name, with the style and the legal notices of the original font and no glyph names. */
function packUnderName(tables: FontTables, original: FontTables, name: PreparedName): Buffer {
  const post = Buffer.from((original.post as Buffer).subarray(0, POST_HEADER_SIZE));
  dropGlyphNames(post);
  const nameTable = createNameTable(original.name as Buffer, name);
  return packTables({ ...tables, 'OS/2': original['OS/2'] as Buffer, post, name: nameTable });
}

/** Makes a renamed copy of a whole font, which draws each character as one glyph and never kerns. */
export function createPlainFont(bytes: Uint8Array, name: PreparedName): Buffer {
  const tables = readTablesExcept(bytes, [...SUBSTITUTION_TABLES, ...POSITIONING_TABLES]);
  return packUnderName(tables, tables, name);
}

/** The OpenType tags under which fonts keep the shaping of each script. */
const LAYOUT_SCRIPTS: Partial<Record<ScriptName, string[]>> = {
  Arab: ['arab'],
  Hebr: ['hebr'],
  Deva: ['dev2', 'deva'],
  Thai: ['thai'],
};

/** The ascent and the descent of a usual Latin font, in ems. */
const LATIN_EXTENT = { ascent: 0.9, descent: 0.22 };

/** The byte offsets of fields. In both tables, the ascent is followed by the descent and the line gap. */
const OFFSETS = { unitsPerEm: 18, hheaAscent: 4, typoAscent: 68, fsSelection: 62 };
const USE_TYPO_METRICS = 0x80;

/**
 * Word processors place superscripts, and size the lines that hold pictures, by the height that a font declares. The
 * fonts of other scripts declare far more than Latin ones do. Lines of text have an exact height, so nothing is lost.
 */
function declareLatinHeight(tables: FontTables): void {
  const unitsPerEm = tables.head.readUInt16BE(OFFSETS.unitsPerEm);
  const metrics = packUint16s(
    [LATIN_EXTENT.ascent, -LATIN_EXTENT.descent, 0].map((ems) => Math.round(ems * unitsPerEm)),
  );
  const os2 = tables['OS/2'] as Buffer;
  tables.hhea.set(metrics, OFFSETS.hheaAscent);
  os2.set(metrics, OFFSETS.typoAscent);
  os2.writeUInt16BE(os2.readUInt16BE(OFFSETS.fsSelection) | USE_TYPO_METRICS, OFFSETS.fsSelection);
}

/** Makes a renamed font of some characters of another. It shapes the one script, and only in the ways that all renderers do. */
export function createScriptFont(
  bytes: Uint8Array,
  script: ScriptName,
  codePoints: Iterable<number>,
  name: PreparedName,
): Buffer {
  const tables = unpackTables(subsetFont(bytes, codePoints, LAYOUT_SCRIPTS[script] ?? []));
  declareLatinHeight(tables);
  return packUnderName(tables, tables, name);
}

/**
 * The width of the space in a font of symbols, in ems. LibreOffice 25.2 and later judge how far a justified line may
 * shrink by the space of the font at its end, so this is narrower than the space of any font for text.
 */
const SYMBOL_SPACE_WIDTH = 0.1;

/** Makes a font of its own from a space and some other characters of a font. */
export function createSymbolFont(file: FontFile, symbolCodes: number[], name: PreparedName): Buffer {
  const subset = new TrueTypeSubset(file);
  const codePoints = [...new Set([SPACE_CODE, ...symbolCodes])];
  const glyphIds = codePoints.map((code) => subset.includeGlyph(file.glyphForCodePoint(code).id));
  const tables = subset.createTables();
  tables.hmtx.writeUInt16BE(
    Math.round(SYMBOL_SPACE_WIDTH * file.unitsPerEm),
    METRIC_SIZE * (glyphIds[0] as number),
  );
  tables.cmap = createCmapTable(
    codePoints.map((code, index) => ({ code, glyphId: glyphIds[index] as number })),
  );
  return packUnderName(tables, getFontTables(file), name);
}
