// Prepares a family for one of the scripts that have fonts of their own. A shaped script keeps all its letters. A font
// for Chinese, Japanese or Korean is cut down to the characters of one document. Either way, the layout measures the very
// bytes that DOCX and ODT embed.
import type { Font as FontFile } from 'fontkit';
import { InputError } from '../../base/errors.js';
import { sha256 } from '../../base/hash.js';
import { openFont } from '../../formats/shared/fonts/open-font.js';
import { createScriptFont } from '../../formats/shared/fonts/prepare.js';
import type { Face } from '../../model/face.js';
import { ScriptFace } from '../../model/script-face.js';
import { KASHIDA, SCRIPTS, type ScriptName } from '../../model/scripts.js';

/** Latin letters, punctuation, currency signs, bullets, and the dotted circle that carries a stray mark. */
const SHARED_RANGES = [
  [0x20, 0x17f],
  [0x2000, 0x20cf],
  [0x2212, 0x2212],
  [0x25a0, 0x25ef],
] as const;

const SHARED_CODE_POINTS = SHARED_RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index),
);

/** Every subset has ASCII. So the names of a document's settings, which come with its characters, do not change its name. */
const LAST_ASCII = 0x7f;

/** The digits of a hash that a subset's name ends in. */
const SUBSET_TAG_LENGTH = 8;

/** Word cuts a family's name to this many characters. */
const LONGEST_FAMILY_NAME = 31;

function prepareFace(source: Face, script: ScriptName, codePoints: number[], suffix: string): Face {
  const { family, bold, italic, embedded } = source.info;
  const name = {
    family: `${family.slice(0, LONGEST_FAMILY_NAME - suffix.length - 1).trim()} ${suffix}`,
    bold,
    italic,
  };
  try {
    const bytes = createScriptFont(
      embedded?.bytes as Uint8Array,
      script,
      [...SHARED_CODE_POINTS, ...codePoints],
      name,
    );
    return new ScriptFace(openFont(bytes) as FontFile, { ...name, embedded: { bytes }, script });
  } catch (error) {
    throw new InputError(
      `the font "${family}" is damaged, or too large to embed (${(error as Error).message})`,
    );
  }
}

const wholeFaces = new WeakMap<Face, Map<string, Face>>();

function getWholeFace(source: Face, key: string, prepare: () => Face): Face {
  const faces = wholeFaces.get(source) ?? new Map<string, Face>();
  const face = faces.get(key) ?? prepare();
  wholeFaces.set(source, faces.set(key, face));
  return face;
}

/**
 * `characters` are those of the document. Without them, or if only PDF can embed the font, the face has the whole file.
 * `index` is that of the font in a collection.
 */
export function createScriptFace(
  source: Face,
  script: ScriptName,
  characters: string | undefined,
  index?: number,
): Face {
  const { embedded } = source.info;
  const { isShaped, character } = SCRIPTS[script];
  if (!embedded) throw new Error('a font for another script has to be embedded');
  if (embedded.onlyPdf || (!isShaped && characters === undefined))
    return getWholeFace(
      source,
      script,
      () => new ScriptFace(source.file, { ...source.info, embedded, script, index }),
    );
  if (!isShaped) {
    const codePoints = [...new Set(characters)]
      .map((each) => each.codePointAt(0) as number)
      .filter((codePoint) => codePoint > LAST_ASCII)
      .sort((a, b) => a - b);
    // LibreOffice 7.4 knows an embedded font by its name alone, even in a later file, so each subset has its own.
    return prepareFace(source, script, codePoints, sha256(codePoints.join()).slice(0, SUBSET_TAG_LENGTH));
  }
  // LibreOffice justifies Arabic by stretching its letters if the font has a kashida, so only a text that needs one gets it.
  const needsKashida = script === 'Arab' && (characters?.includes(KASHIDA) ?? true);
  const suffix = needsKashida ? 'Kashida' : script;
  return getWholeFace(source, suffix, () => {
    const codePoints = source.file.characterSet.filter((codePoint) => {
      const each = String.fromCodePoint(codePoint);
      return character.test(each) && (needsKashida || each !== KASHIDA);
    });
    return prepareFace(source, script, codePoints, suffix);
  });
}

export function hasScriptLetters({ file }: Face, script: ScriptName): boolean {
  return [...SCRIPTS[script].sample].every((character) =>
    file.hasGlyphForCodePoint(character.codePointAt(0) as number),
  );
}

/** Whether a font file can set a script. PDF draws a shaped cluster as a composite glyph, which only TrueType outlines have. */
export function canSetScript(face: Face, script: ScriptName): boolean {
  return hasScriptLetters(face, script) && (!SCRIPTS[script].isShaped || 'glyf' in face.file);
}
