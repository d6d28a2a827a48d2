// Finds, hashes and checks the font files that a profile or a model names.

import { LIMITS } from '../../base/limits.js';
import { errorAt, origins } from '../../base/origins.js';
import { openFont } from '../../formats/shared/fonts/open-font.js';
import type { FontChoices } from '../../model/user-fonts.js';
import { FONT_STYLES, type FontStyle, type UserFontFamily } from '../../model/user-fonts.js';
import type { Confinement } from '../confinement.js';
import { type FileKind, type FilePathsByHash, findUserFile } from '../user-files.js';
import { findDamagedTable } from './damage.js';
import { describeMissingFonts, findPackageFolder } from './packages.js';

function requirePackageFolder(family: UserFontFamily, specifier: string, namingFile: string): string {
  const folder = findPackageFolder(specifier, namingFile);
  if (!folder) throw errorAt(family, describeMissingFonts([specifier]));
  return folder;
}

/** Says why no format can use a font file. The result continues the sentence "the font file …". */
function describeUnusableFont(bytes: Buffer, index: number | undefined): string | undefined {
  try {
    const file = openFont(bytes, index);
    if (!file) return `has no font with the index ${index}`;
    if (file.type !== 'TTF') return 'is a web font; name its .ttf or .otf';
    if (!('glyf' in file || 'CFF ' in file)) return 'has no outlines that a PDF can hold';
    const damagedTable = findDamagedTable(bytes, file, index);
    if (damagedTable) return `is damaged: its table "${damagedTable}" cannot be read`;
    const { noEmbedding, bitmapOnly } = file['OS/2'].fsType;
    return noEmbedding || bitmapOnly ? 'has a licence that forbids embedding it' : undefined;
  } catch {
    return 'is not a TrueType or OpenType font';
  }
}

function locateFontFile(
  family: UserFontFamily,
  cut: FontStyle,
  namingFile: string,
  confinement: Confinement | undefined,
): { hash: string; path: string } {
  const kind: FileKind<void> = {
    noun: 'font',
    maxBytes: LIMITS.fontBytes,
    inspect(bytes, createError) {
      const fault = describeUnusableFont(bytes, family.index);
      if (fault) throw createError(fault);
    },
  };
  const reference = {
    name: family[cut] as string,
    namingFile,
    namedAt: origins.get(family),
    sha256: family.sha256?.[cut],
    confinement,
  };
  return findUserFile(
    kind,
    reference,
    family.package && requirePackageFolder(family, family.package, namingFile),
  );
}

function locateFamily(
  family: UserFontFamily,
  namingFile: string,
  paths: FilePathsByHash,
  confinement: Confinement | undefined,
): UserFontFamily {
  const origin = origins.get(family);
  const hashes: Partial<Record<FontStyle, string>> = {};
  for (const cut of FONT_STYLES) {
    if (!family[cut]) continue;
    const { hash, path } = locateFontFile(family, cut, origin?.file ?? namingFile, confinement);
    hashes[cut] = hash;
    paths[hash] = path;
  }
  const located = { ...family, sha256: hashes };
  if (origin) origins.set(located, origin);
  return located;
}

/** Returns the same families with the hashes of their files. Relative paths count from `namingFile`. */
export function locateFonts(
  choices: FontChoices = {},
  namingFile: string,
  paths: FilePathsByHash,
  confinement?: Confinement,
): FontChoices {
  return Object.fromEntries(
    Object.entries(choices).map(([font, families]) => [
      font,
      families.map((family) => locateFamily(family, namingFile, paths, confinement)),
    ]),
  );
}

/** Adds a file's fonts to those that are chosen already. A font that is chosen wins, and the file's is not even looked for. */
export function addInheritedFonts(
  chosen: FontChoices,
  inherited: FontChoices = {},
  namingFile: string,
  paths: FilePathsByHash,
  confinement?: Confinement,
): void {
  const notYetChosen = Object.entries(inherited).filter(([font]) => !(font in chosen));
  Object.assign(chosen, locateFonts(Object.fromEntries(notYetChosen), namingFile, paths, confinement));
}
