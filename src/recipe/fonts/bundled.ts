// Loads the fonts that are installed with truthpress.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Font as FontFile } from 'fontkit';
import { InputError } from '../../base/errors.js';
import { openFont } from '../../formats/shared/fonts/open-font.js';
import {
  createPlainFont,
  createSymbolFont,
  dropGlyphNames,
  type PreparedName,
} from '../../formats/shared/fonts/prepare.js';
import { unpackTables } from '../../formats/shared/fonts/sfnt.js';
import { Face } from '../../model/face.js';
import {
  EMBEDDED_FAMILIES,
  type EmbeddedFont,
  type GenericFont,
  SCRIPT_FAMILIES,
  SYMBOL_BLOCK_SIZE,
  SYMBOL_FAMILIES,
  SYSTEM_FAMILIES,
  SYSTEM_FONTS,
  type SymbolFont,
  type SystemFont,
} from '../../model/font-families.js';
import type { Recipe } from '../../model/profile.js';
import type { ScriptName } from '../../model/scripts.js';
import { describeMissingFonts, findPackageFolder } from './packages.js';

const require = createRequire(import.meta.url);

type BundledFont = GenericFont | SymbolFont;

const faces = new Map<string, Face>();

function formatPackageName(family: string): string {
  return `@expo-google-fonts/${family.toLowerCase().replaceAll(' ', '-')}`;
}

function formatPathInPackage(family: string, bold: boolean, italic: boolean): string {
  const variant = `${bold ? '700Bold' : '400Regular'}${italic ? '_Italic' : ''}`;
  return `${variant}/${family.replaceAll(' ', '')}_${variant}.ttf`;
}

function findFontPath(family: string, bold: boolean, italic: boolean): string {
  return require.resolve(`${formatPackageName(family)}/${formatPathInPackage(family, bold, italic)}`);
}

/** The package that has a script's font, with its version, unless it is installed with truthpress. */
export function findSeparatePackage(script: ScriptName): string | undefined {
  const { bundled, separateVersion } = SCRIPT_FAMILIES[script];
  return separateVersion && `${formatPackageName(bundled)}@${separateVersion}`;
}

function findScriptFontPath(script: ScriptName, bold: boolean, paths: Recipe['paths']): string {
  const { bundled } = SCRIPT_FAMILIES[script];
  const specifier = findSeparatePackage(script);
  if (!specifier) return findFontPath(bundled, bold, false);
  const folder = paths?.[specifier] ?? findPackageFolder(specifier);
  if (!folder) throw new InputError(describeMissingFonts([specifier]));
  return join(folder, formatPathInPackage(bundled, bold, false));
}

/** The file of a script's own family, as it is before it is prepared. These families have no italics. */
export function getScriptSource(script: ScriptName, bold: boolean, paths: Recipe['paths']): Face {
  const key = `${script} ${bold}`;
  if (!faces.has(key)) {
    const name = { family: SCRIPT_FAMILIES[script].bundled, bold, italic: false };
    faces.set(key, createEmbeddedFace(readFileSync(findScriptFontPath(script, bold, paths)), name));
  }
  return faces.get(key) as Face;
}

/** Lists the files of the fonts that DOCX and ODT do not embed, and that a renderer therefore has to have. */
export function listSystemFontPaths(): string[] {
  const paths: string[] = [];
  for (const font of SYSTEM_FONTS)
    for (const bold of [false, true])
      for (const italic of [false, true])
        paths.push(findFontPath(SYSTEM_FAMILIES[font].bundled, bold, italic));
  return paths;
}

function loadSystemFace(font: SystemFont, bold: boolean, italic: boolean): Face {
  const { name, bundled } = SYSTEM_FAMILIES[font];
  const bytes = readFileSync(findFontPath(bundled, bold, italic));
  // fontkit would decode thousands of names to measure the first glyph.
  dropGlyphNames(unpackTables(bytes).post as Buffer);
  return new Face(openFont(bytes) as FontFile, { family: name, bold, italic });
}

/** The face is measured from the very bytes that are embedded. */
function createEmbeddedFace(bytes: Buffer, name: PreparedName): Face {
  return new Face(openFont(bytes) as FontFile, { ...name, embedded: { bytes } });
}

function loadEmbeddedFace(font: EmbeddedFont, bold: boolean, italic: boolean): Face {
  const { bundled } = EMBEDDED_FAMILIES[font];
  const name = { family: `${bundled} Plain`, bold, italic };
  return createEmbeddedFace(createPlainFont(readFileSync(findFontPath(bundled, bold, italic)), name), name);
}

const symbolFiles = new Map<string, FontFile>();

function loadSymbolFace(font: SymbolFont): Face {
  const [, familyIndex = 0, block = 0] = font.split(' ').map(Number);
  const family = SYMBOL_FAMILIES[familyIndex] as string;
  const file =
    symbolFiles.get(family) ?? (openFont(readFileSync(findFontPath(family, false, false))) as FontFile);
  symbolFiles.set(family, file);
  const firstCode = block * SYMBOL_BLOCK_SIZE;
  const blockCodes = Array.from({ length: SYMBOL_BLOCK_SIZE }, (_, index) => firstCode + index);
  const codes = blockCodes.filter((code) => file.hasGlyphForCodePoint(code));
  const name = { family: `${family} U${firstCode.toString(16).toUpperCase()}`, bold: false, italic: false };
  return createEmbeddedFace(createSymbolFont(file, codes, name), name);
}

function isSystemFont(font: BundledFont): font is SystemFont {
  return font in SYSTEM_FAMILIES;
}

function isEmbeddedFont(font: BundledFont): font is EmbeddedFont {
  return font in EMBEDDED_FAMILIES;
}

function loadFace(font: BundledFont, bold: boolean, italic: boolean): Face {
  if (isSystemFont(font)) return loadSystemFace(font, bold, italic);
  if (!isEmbeddedFont(font))
    return bold || italic ? getBundledFace(font, false, false) : loadSymbolFace(font);
  if (italic && !EMBEDDED_FAMILIES[font].hasItalics) return getBundledFace(font, bold, false);
  return loadEmbeddedFace(font, bold, italic);
}

/** Each face is read when it is first needed, and only once. A family that lacks the style gives its nearest one. */
export function getBundledFace(font: BundledFont, bold: boolean, italic: boolean): Face {
  const key = `${font} ${bold} ${italic}`;
  if (!faces.has(key)) faces.set(key, loadFace(font, bold, italic));
  return faces.get(key) as Face;
}
