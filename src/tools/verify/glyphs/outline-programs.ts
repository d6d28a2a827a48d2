// Reads the outlines of the Type 1, CFF and Type 3 fonts that our PDF writer builds, in thousandths of an em.
// It knows only the operators that the writer uses.
import type { Font as FontFile } from 'fontkit';
import {
  NUMBER_BASES,
  NUMBER_LIMITS,
  PATH_OPERATORS,
  TYPE_1_OPERATORS,
} from '../../../formats/pdf/fonts/charstrings.js';
import { decryptType1, TYPE_1_KEYS } from '../../../formats/pdf/fonts/type1.js';
import { TYPE_3_SCALE } from '../../../formats/pdf/fonts/type3.js';
import { openFont } from '../../../formats/shared/fonts/open-font.js';
import { type FontTables, packTables } from '../../../formats/shared/fonts/sfnt.js';

/** The x and the y of each point of an outline in turn. */
export type Coordinates = number[];

/** The lowest byte of a charstring that starts a number, and not an operator. */
const FIRST_NUMBER_BYTE = 32;
const HEAD_TABLE_BYTES = 54;

function runType1Charstring(charstring: Buffer): Coordinates {
  const coordinates: Coordinates = [];
  let operands: number[] = [];
  for (let index = 0; index < charstring.length; ) {
    const byte = charstring.readUInt8(index++);
    if (byte === TYPE_1_OPERATORS.longNumber) {
      operands.push(charstring.readInt32BE(index));
      index += 4;
    } else if (byte >= NUMBER_BASES.positive) {
      const isNegative = byte >= NUMBER_BASES.negative;
      const highByte = byte - (isNegative ? NUMBER_BASES.negative : NUMBER_BASES.positive);
      const size = NUMBER_LIMITS.oneByte + 1 + (highByte << 8) + charstring.readUInt8(index++);
      operands.push(isNegative ? -size : size);
    } else if (byte >= FIRST_NUMBER_BYTE) operands.push(byte - NUMBER_BASES.zero);
    else {
      if (Object.values(PATH_OPERATORS).includes(byte))
        for (const distance of operands) coordinates.push((coordinates.at(-2) ?? 0) + distance);
      operands = [];
    }
  }
  return coordinates;
}

/** Returns the outline of each code of the program's own encoding. */
export function readType1Outlines(program: Buffer): Map<number, Coordinates> {
  const clearPart = /^.*?eexec\n/s.exec(program.toString('latin1'))?.[0] ?? '';
  const privatePart = decryptType1(program.subarray(clearPart.length), TYPE_1_KEYS.privatePart);
  const privateText = privatePart.toString('latin1');
  const outlinesByName = new Map<string, Coordinates>();
  const definition = /\n\/(\S+) (\d+) RD /g;
  for (let match = definition.exec(privateText); match; match = definition.exec(privateText)) {
    const charstring = privatePart.subarray(definition.lastIndex, definition.lastIndex + Number(match[2]));
    outlinesByName.set(match[1] ?? '', runType1Charstring(decryptType1(charstring, TYPE_1_KEYS.charstring)));
    definition.lastIndex += charstring.length;
  }
  const encoding = [...clearPart.matchAll(/^dup (\d+) \/(\S+) put$/gm)];
  return new Map(encoding.map(([, code, name = '']) => [Number(code), outlinesByName.get(name) ?? []]));
}

/** fontkit opens a CFF program only as a table of an OpenType font. */
export function openCffProgram(program: Buffer): FontFile {
  const tables: Record<string, Buffer> = { head: Buffer.alloc(HEAD_TABLE_BYTES), 'CFF ': program };
  return openFont(packTables(tables as FontTables)) as FontFile;
}

export function readType3Outline(content: Buffer | undefined): Coordinates {
  const path = content?.toString('latin1').split('d1')[1] ?? '';
  const operands = path.match(/-?\d+/g) ?? [];
  return operands.map((operand, index) => Number(operand) / (index % 2 ? -TYPE_3_SCALE : TYPE_3_SCALE));
}
