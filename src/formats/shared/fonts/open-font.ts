// Opens font files with fontkit, and remembers the bytes of each, so that its tables can be copied without decoding them.
import { create, type Font as FontFile } from 'fontkit';
import { type FontTables, unpackTables } from './sfnt.js';

const sources = new WeakMap<FontFile, { bytes: Buffer; index: number; tables?: FontTables }>();

/** Opens the font in a file or, in a collection, the one with that index. */
export function openFont(bytes: Buffer, index = 0): FontFile | undefined {
  const opened = create(bytes);
  const file = ('fonts' in opened ? opened.fonts : [opened])[index];
  if (file) sources.set(file, { bytes, index });
  return file;
}

/** The tables of a font that `openFont` has opened. They are part of its bytes, and must not be changed. */
export function getFontTables(file: FontFile): FontTables {
  const source = sources.get(file);
  if (!source) throw new Error('a font was not opened with openFont');
  source.tables ??= unpackTables(source.bytes, source.index);
  return source.tables;
}
