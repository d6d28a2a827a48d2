// Writes objects as a revision of a file: its first one, or an incremental update (ISO 32000-1, 7.5.6). A revision ends
// with either a cross-reference table (7.5.4), or a cross-reference stream that also points into object streams (7.5.7, 7.5.8).
import { deflate } from '../../../base/deflate.js';
import { decodeStream, type ObjectTable, type ParsedObject } from './objects.js';

export interface Revision {
  objects: ObjectTable;
  /** The trailer's entries, apart from Size and Prev. */
  trailer: string;
  hasObjectStreams?: boolean;
}

/** An object is either at an offset of the file, or at an index of an object stream. */
type Location = { offset: number } | { streamNumber: number; index: number };

const OBJECTS_PER_STREAM = 100;

/** The bytes of the three fields of an entry in a cross-reference stream. */
const FIELD_WIDTHS = [1, 4, 2];
const ENTRY_BYTES = 7;
const ENTRY_TYPES = { free: 0, atOffset: 1, inStream: 2 };

/** Each row of a cross-reference stream is given by its difference from the row above, as in PNG's filter Up. */
const UP_FILTER = { predictor: 12, tag: 2 };

/** The generation of object 0, which heads the list of free objects. */
const LAST_GENERATION = 65535;

/** The end of a file has the offset of its last cross-reference section within this many bytes. */
const ENDING_BYTES = 64;

/** The comment of four high bytes says that the file is binary. */
export function createHeader(version: string): Buffer {
  return Buffer.from(`%PDF-${version}\n%\xff\xff\xff\xff\n`, 'latin1');
}

export function readVersion(file: Buffer): string {
  return file.toString('latin1', '%PDF-'.length, '%PDF-1.4'.length);
}

function findLastSection(file: Buffer): number | undefined {
  const offset = /startxref\s+(\d+)/.exec(file.subarray(-ENDING_BYTES).toString('latin1'))?.[1];
  return offset === undefined ? undefined : Number(offset);
}

/** Reads the last trailer. `entries` are those that the next one has to repeat. */
export function readTrailer(file: Buffer): { entries: string; size: number; isStream: boolean } {
  const start = findLastSection(file);
  if (start === undefined) return { entries: '', size: 0, isStream: false };
  const isStream = file.toString('latin1', start, start + 'xref'.length) !== 'xref';
  const source = isStream
    ? file.toString('latin1', start, file.indexOf('stream\n', start))
    : file.toString('latin1', file.lastIndexOf('trailer'));
  const entries = source.match(/\/(?:Root|Info|Encrypt) \d+ 0 R|\/ID ?\[.*?\]/gs) ?? [];
  return { entries: entries.join('\n'), size: Number(/\/Size (\d+)/.exec(source)?.[1]), isStream };
}

export function findNextNumber(objects: ObjectTable): number {
  return [...objects.keys()].reduce((a, b) => Math.max(a, b), 0) + 1;
}

function createDeflatedStream(entries: string, data: Buffer): ParsedObject {
  const streamData = deflate(data);
  return { source: `<<\n${entries}\n/Filter /FlateDecode\n/Length ${streamData.length}\n>>`, streamData };
}

function packObjectStream(members: [number, ParsedObject][]): ParsedObject {
  let index = '';
  let body = '';
  for (const [objectNumber, { source }] of members) {
    index += `${objectNumber} ${body.length} `;
    body += `${source}\n`;
  }
  const entries = `/Type /ObjStm\n/N ${members.length}\n/First ${index.length}`;
  return createDeflatedStream(entries, Buffer.from(index + body, 'latin1'));
}

/** Reads an object stream that `appendRevision` wrote. */
export function unpackObjectStream(stream: ParsedObject): [number, ParsedObject][] {
  const text = decodeStream(stream)?.toString('latin1') ?? '';
  const first = Number(/\/First (\d+)/.exec(stream.source)?.[1]);
  const pairs = [...text.slice(0, first).matchAll(/(\d+) (\d+)/g)];
  return pairs.map(([, objectNumber, offset], index) => {
    const end = first + Number(pairs[index + 1]?.[2] ?? text.length);
    return [Number(objectNumber), { source: text.slice(first + Number(offset), end).trimEnd() }];
  });
}

/** Groups the numbers of the objects, and 0, into runs without a gap. */
function listSubsections(locations: Map<number, Location>): number[][] {
  const subsections = [[0]];
  for (const objectNumber of [...locations.keys()].sort((a, b) => a - b)) {
    const last = subsections.at(-1) as number[];
    if (last.at(-1) === objectNumber - 1) last.push(objectNumber);
    else subsections.push([objectNumber]);
  }
  return subsections;
}

function formatTable(locations: Map<number, Location>): string {
  const formatEntry = (location: Location | undefined) =>
    location && 'offset' in location
      ? `${String(location.offset).padStart(10, '0')} 00000 n \n`
      : `0000000000 ${LAST_GENERATION} f \n`;
  const subsections = listSubsections(locations).map(
    (numbers) =>
      `${numbers[0]} ${numbers.length}\n${numbers.map((each) => formatEntry(locations.get(each))).join('')}`,
  );
  return `xref\n${subsections.join('')}`;
}

function packEntry(location: Location | undefined): Buffer {
  const [type, second, third] = !location
    ? [ENTRY_TYPES.free, 0, LAST_GENERATION]
    : 'offset' in location
      ? [ENTRY_TYPES.atOffset, location.offset, 0]
      : [ENTRY_TYPES.inStream, location.streamNumber, location.index];
  const entry = Buffer.alloc(ENTRY_BYTES);
  entry.writeUInt16BE(third, entry.writeUInt32BE(second, entry.writeUInt8(type)));
  return entry;
}

function createCrossReferenceStream(locations: Map<number, Location>, trailer: string): ParsedObject {
  const subsections = listSubsections(locations);
  const rows = subsections.flat().map((objectNumber) => packEntry(locations.get(objectNumber)));
  const filtered = rows.flatMap((row, index) => [
    UP_FILTER.tag,
    ...row.map((byte, column) => byte - (rows[index - 1]?.[column] ?? 0)),
  ]);
  const entries = [
    '/Type /XRef',
    trailer,
    `/W [${FIELD_WIDTHS.join(' ')}]`,
    `/Index [${subsections.flatMap((numbers) => [numbers[0], numbers.length]).join(' ')}]`,
    `/DecodeParms << /Predictor ${UP_FILTER.predictor} /Columns ${ENTRY_BYTES} >>`,
  ];
  return createDeflatedStream(entries.join('\n'), Buffer.from(filtered));
}

/** Returns a copy of a file, or of a mere header, in which the objects are added or replace those with the same numbers. */
export function appendRevision(file: Buffer, { objects, trailer, hasObjectStreams }: Revision): Buffer {
  const chunks = [file];
  let length = file.length;
  let size = Math.max(readTrailer(file).size, findNextNumber(objects));
  const locations = new Map<number, Location>();

  function write(...parts: (string | Buffer)[]): void {
    for (const part of parts) {
      chunks.push(typeof part === 'string' ? Buffer.from(part, 'latin1') : part);
      length += part.length;
    }
  }
  function writeObject(objectNumber: number, { source, streamData }: ParsedObject): void {
    locations.set(objectNumber, { offset: length });
    const stream = streamData ? ['stream\n', streamData, '\nendstream\n'] : [];
    write(`${objectNumber} 0 obj\n${source}\n`, ...stream, 'endobj\n');
  }

  const packed: [number, ParsedObject][] = [];
  for (const [objectNumber, object] of objects) {
    if (hasObjectStreams && !object.streamData) packed.push([objectNumber, object]);
    else writeObject(objectNumber, object);
  }
  for (let start = 0; start < packed.length; start += OBJECTS_PER_STREAM) {
    const members = packed.slice(start, start + OBJECTS_PER_STREAM);
    for (const [index, [objectNumber]] of members.entries())
      locations.set(objectNumber, { streamNumber: size, index });
    writeObject(size++, packObjectStream(members));
  }

  const sectionOffset = length;
  const previous = findLastSection(file);
  const entries = previous === undefined ? trailer : `${trailer}\n/Prev ${previous}`;
  if (hasObjectStreams) {
    // The stream lists itself.
    locations.set(size, { offset: sectionOffset });
    writeObject(size, createCrossReferenceStream(locations, `/Size ${size + 1}\n${entries}`));
  } else write(formatTable(locations), `trailer\n<<\n/Size ${size}\n${entries}\n>>\n`);
  write(`startxref\n${sectionOffset}\n%%EOF\n`);
  return Buffer.concat(chunks);
}
