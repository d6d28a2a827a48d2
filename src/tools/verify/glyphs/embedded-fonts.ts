// Reads the fonts that our PDF writer embeds: the code, outline, width and claimed text of each glyph.
import type { Font as FontFile } from 'fontkit';
import { UNITS_PER_EM } from '../../../formats/pdf/fonts/outlines.js';
import { TYPE_3_SCALE } from '../../../formats/pdf/fonts/type3.js';
import {
  decodeStream,
  followReference,
  type ObjectTable,
  type ParsedObject,
} from '../../../formats/pdf/storage/objects.js';
import { openFont } from '../../../formats/shared/fonts/open-font.js';
import { hashCoordinates, hashOutline } from './outline-dictionary.js';
import { openCffProgram, readType1Outlines, readType3Outline } from './outline-programs.js';

export interface ParsedGlyph {
  /** The character code that content streams use for the glyph. */
  hexCode: string;
  /** A hash of the outline. It is absent in the plain subset of a font with PostScript outlines, which no feature changes. */
  outline?: string;
  /** In ems, as the font dictionary lists it. */
  width: number;
  /** What the font says that the glyph means, if that is a text at all. */
  claimedText?: string;
}

export interface ParsedFont {
  postScriptName: string;
  /** Whether the writer has built the font from the outlines of a font of another kind. */
  isRedrawn: boolean;
  /** The glyphs that PDFium may misread. */
  glyphs: ParsedGlyph[];
}

/** A font's dictionary, with the means to read what it refers to. */
interface FontSource {
  objects: ObjectTable;
  font: ParsedObject;
  readProgram(key: 'FontFile' | 'FontFile2' | 'FontFile3'): Buffer | undefined;
}

function parseNumbers(text = ''): number[] {
  return text.match(/\S+/g)?.map(Number) ?? [];
}

function formatCode(code: number | bigint, digits: number): string {
  return code.toString(16).padStart(digits, '0');
}

/** Lists the codes of a bfrange entry with their targets. `targets` is an array, or one string that counts up. */
function expandRange(first: string, last: string, targets: string): [code: string, target: string][] {
  const listed = targets.match(/\w+/g) ?? [];
  const countUp = (digits: string, step: number) =>
    formatCode(BigInt(`0x${digits}`) + BigInt(step), digits.length);
  return Array.from({ length: Number(`0x${last}`) - Number(`0x${first}`) + 1 }, (_, index) => [
    countUp(first, index),
    listed[index] ?? countUp(listed[0] ?? '0', index),
  ]);
}

/** Returns the text of each hexadecimal code that ToUnicode maps to a text at all. */
function parseToUnicode(cmap: Buffer | undefined): Map<string, string> {
  const mappings = cmap?.toString().split('endcodespacerange')[1] ?? '';
  // A map of ours has only one kind of entry.
  const entries = mappings.includes('bfrange')
    ? [...mappings.matchAll(/<(\w+)> <(\w+)> (.*)/g)].flatMap(([, first = '', last = '', targets = '']) =>
        expandRange(first, last, targets),
      )
    : [...mappings.matchAll(/<(\w+)> ?<(\w+)>/g)].map((match) => match.slice(1));
  const textsByCode = new Map<string, string>();
  for (const [hexCode = '', utf16 = ''] of entries) {
    const text = Buffer.from(utf16, 'hex').swap16().toString('utf16le');
    if (!/\p{C}/u.test(text)) textsByCode.set(hexCode, text);
  }
  return textsByCode;
}

/** Returns the hexadecimal code of each CID of an embedded CMap. */
function parseEncodingCMap(cmap: Buffer | undefined): Map<number, string> {
  const entries = [...(cmap?.toString() ?? '').matchAll(/^<(\w+)> (\d+)$/gm)];
  return new Map(entries.map(([, hexCode = '', cid]) => [Number(cid), hexCode]));
}

function listCompositeGlyphs(
  { objects, font, readProgram }: FontSource,
  cidFont: ParsedObject,
  isRedrawn: boolean,
) {
  const bytes = readProgram(isRedrawn ? 'FontFile3' : 'FontFile2');
  const program = bytes && (isRedrawn ? openCffProgram(bytes) : (openFont(bytes) as FontFile));
  const glyphIds = decodeStream(followReference(objects, cidFont, 'CIDToGIDMap'));
  const hexCodes = parseEncodingCMap(decodeStream(followReference(objects, font, 'Encoding')));
  const runs = [...(cidFont.source.split('/W [')[1] ?? '').matchAll(/(\d+) \[(.*?)\]/gs)];
  const widths = runs.flatMap(([, firstCid, list]) =>
    parseNumbers(list).map((width, index) => ({ cid: Number(firstCid) + index, width })),
  );
  // Without a map, the program has its glyphs in the order of their CIDs, from glyph 1 on.
  return widths.map(
    ({ cid, width }, index): ParsedGlyph => ({
      hexCode: hexCodes.get(cid) ?? formatCode(cid, 4),
      outline: program && hashOutline(program.getGlyph(glyphIds?.readUInt16BE(2 * cid) ?? index + 1)),
      width: width / UNITS_PER_EM,
    }),
  );
}

/** Returns the glyph name of each code that a font's Differences list. */
function parseDifferences({ source }: ParsedObject): [code: number, name: string][] {
  let nextCode = 0;
  return (/\/Differences \[(.*?)\]/s.exec(source)?.[1]?.match(/\S+/g) ?? []).flatMap(
    (entry): [number, string][] => {
      if (entry.startsWith('/')) return [[nextCode++, entry.slice(1)]];
      nextCode = Number(entry);
      return [];
    },
  );
}

/** Lists the codes of a simple font's glyphs, each with the hash of its outline. */
function listSimpleOutlines({ objects, font, readProgram }: FontSource): [code: number, outline: string][] {
  const type1 = readProgram('FontFile');
  if (type1) return [...readType1Outlines(type1)].map(([code, outline]) => [code, hashCoordinates(outline)]);
  const names = parseDifferences(font);
  const cff = readProgram('FontFile3');
  const trueType = readProgram('FontFile2');
  const program = cff ? openCffProgram(cff) : trueType && openFont(trueType);
  if (!program)
    return names.map(([code, name]) => [
      code,
      hashCoordinates(readType3Outline(decodeStream(followReference(objects, font, name)))),
    ]);
  // PDFium reads a simple TrueType font correctly, except for its ligatures, which have glyph names such as f_i.
  return names.flatMap(([code, name], index): [number, string][] =>
    cff || name.includes('_') ? [[code, hashOutline(program.getGlyph(index + 1))]] : [],
  );
}

function listSimpleGlyphs(fontSource: FontSource): ParsedGlyph[] {
  const { source } = fontSource.font;
  const firstCode = Number(/\/FirstChar (\d+)/.exec(source)?.[1]);
  const widths = parseNumbers(/\/Widths \[(.*?)\]/s.exec(source)?.[1]);
  const unitsPerEm = UNITS_PER_EM * (source.includes('/Subtype /Type3') ? TYPE_3_SCALE : 1);
  const names = new Map(parseDifferences(fontSource.font));
  return listSimpleOutlines(fontSource).map(([code, outline]) => ({
    hexCode: formatCode(code, 2),
    outline,
    width: (widths[code - firstCode] ?? 0) / unitsPerEm,
    claimedText: names.get(code)?.includes('_') ? names.get(code)?.replaceAll('_', '') : undefined,
  }));
}

/** Returns `undefined` for an object that is not an embedded font. */
export function readEmbeddedFont(objects: ObjectTable, font: ParsedObject): ParsedFont | undefined {
  const subtype = /\/Subtype \/(Type[013]|TrueType)\b/.exec(font.source)?.[1];
  if (!subtype) return undefined;
  const cidFont = followReference(objects, font, 'DescendantFonts');
  const descriptor = followReference(objects, cidFont ?? font, 'FontDescriptor');
  if (!descriptor) return undefined;
  const source: FontSource = {
    objects,
    font,
    readProgram: (key) => decodeStream(followReference(objects, descriptor, key)),
  };
  // Of the Type 0 fonts, only those that are built from outlines have a default width.
  const isRedrawn = cidFont ? cidFont.source.includes('/DW ') : subtype !== 'TrueType';
  const glyphs = cidFont ? listCompositeGlyphs(source, cidFont, isRedrawn) : listSimpleGlyphs(source);
  const claimedTexts = parseToUnicode(decodeStream(followReference(objects, font, 'ToUnicode')));
  return {
    postScriptName: /\/FontName \/(?:[A-Z]{6}\+)?(\S+)/.exec(descriptor.source)?.[1] ?? '',
    isRedrawn,
    glyphs: glyphs.map((glyph) => ({
      ...glyph,
      claimedText: claimedTexts.get(glyph.hexCode) ?? glyph.claimedText,
    })),
  };
}
