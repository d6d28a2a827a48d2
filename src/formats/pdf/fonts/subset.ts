// Plain subsets of fonts. This is the only module that uses a private part of fontkit.
import type { Subset } from 'fontkit';
import type { Face } from '../../../model/face.js';
import { packTables } from '../../shared/fonts/sfnt.js';
import { TrueTypeSubset } from '../../shared/fonts/truetype-subset.js';

/** The font file that a PDF embeds. */
export interface FontProgram {
  bytes: Uint8Array;
  /** The glyph number of each code, in two bytes each. Without it, each code is the number of its glyph. */
  codeToGlyphMap?: Buffer;
}

export function hasPostScriptOutlines(face: Face): boolean {
  return 'CFF ' in face.file;
}

/** Returns the number of a character's glyph in the face. Glyph 0 stands for a missing character. */
export function findGlyphId(face: Face, character: string): number {
  return face.findGlyph(character)?.id ?? 0;
}

/**
 * PDF allows no map from codes to glyphs for PostScript outlines, so each code gets a glyph of its own. That needs a
 * second copy where two codes share an outline, as the space and the no-break space do. fontkit's `includeGlyph` never
 * makes a second copy, so this adds to the subset's private list.
 */
function createPostScriptSubset(face: Face, glyphIds: readonly number[]): FontProgram {
  const subset = face.file.createSubset() as Subset & { glyphs: number[] };
  subset.glyphs.push(...glyphIds);
  return { bytes: subset.encode() };
}

/** Makes a subset in which code n shows the nth of the glyphs, counted from 1. */
export function createPlainSubset(face: Face, glyphIds: readonly number[]): FontProgram {
  if (hasPostScriptOutlines(face)) return createPostScriptSubset(face, glyphIds);
  const subset = new TrueTypeSubset(face.file);
  const codeToGlyphMap = Buffer.alloc(2 * (glyphIds.length + 1));
  for (const [index, glyphId] of glyphIds.entries())
    codeToGlyphMap.writeUInt16BE(subset.includeGlyph(glyphId), 2 * (index + 1));
  return { bytes: packTables(subset.createTables()), codeToGlyphMap };
}
