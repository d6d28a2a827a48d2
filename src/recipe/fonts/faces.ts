// Loads font files as the faces that the layout measures. Each file is read when it is first needed, and only once.

import { readFileSync } from 'node:fs';
import type { Font as FontFile } from 'fontkit';
import { openFont } from '../../formats/shared/fonts/open-font.js';
import { Face } from '../../model/face.js';
import { type GenericFont, isScriptFont, type ScriptFont, SYSTEM_FONTS } from '../../model/font-families.js';
import type { Fonts, TextToSet } from '../../model/fonts.js';
import type { Recipe } from '../../model/profile.js';
import { findHanScript, findLanguageScript, SCRIPTS, type ScriptName } from '../../model/scripts.js';
import {
  FONT_STYLES,
  type FontChoices,
  type FontStyle,
  type UserFontFamily,
  type UserFonts,
} from '../../model/user-fonts.js';
import { getBundledFace, getScriptSource } from './bundled.js';
import { canSetScript, createScriptFace } from './script-faces.js';

/** The first four bytes of a file that holds one font with TrueType outlines. */
const TRUETYPE_SIGNATURE = 0x00010000;

/** A "cut" is one of the four styles of a family: regular, bold, italic or bold italic. */
function getCut(bold: boolean, italic: boolean): FontStyle {
  return FONT_STYLES[Number(bold) + 2 * Number(italic)] as FontStyle;
}

/** Says why a word processor would not use an embedded font file, or would not use it at the widths that we measure. */
function describeWordProcessorFault(
  bytes: Buffer,
  file: FontFile,
  familyName: string,
  cut: FontStyle,
): string | undefined {
  if (bytes.readUInt32BE(0) !== TRUETYPE_SIGNATURE) return 'it is not one TrueType font (.ttf)';
  if (Object.keys(file.variationAxes).length > 0) return 'it is a variable font';
  if (file.familyName !== familyName) return `its family is not that of the regular cut, ${familyName}`;
  const { bold, italic } = file['OS/2'].fsSelection;
  const declaredCut = getCut(bold, italic);
  return declaredCut === cut ? undefined : `it is the ${declaredCut} cut, not the ${cut} one`;
}

const faceCache = new Map<string, Face>();

function getCachedFace(key: string, load: () => Face): Face {
  if (!faceCache.has(key)) faceCache.set(key, load());
  return faceCache.get(key) as Face;
}

/** A family that lacks the wanted cut gives the nearest one that it has. */
function loadUserFace(family: UserFontFamily, bold: boolean, italic: boolean, paths: Recipe['paths']): Face {
  const cutsByPreference = [getCut(bold, italic), getCut(bold, false), getCut(false, italic)];
  const cut = cutsByPreference.find((candidate) => family[candidate]) ?? 'regular';
  const hash = family.sha256?.[cut] ?? '';
  return getCachedFace(`${hash} ${family.index} ${cut} ${family.sha256?.regular}`, () => {
    const bytes = readFileSync(paths?.[hash] ?? '');
    const file = openFont(bytes, family.index) as FontFile;
    // Every cut goes by the family name of the regular one.
    const familyName =
      cut === 'regular' ? (file.familyName ?? hash) : loadUserFace(family, false, false, paths).info.family;
    const fault = describeWordProcessorFault(bytes, file, familyName, cut);
    return new Face(file, {
      family: familyName,
      bold: cut.startsWith('bold'),
      italic: /italic/i.test(cut),
      embedded: {
        bytes,
        onlyPdf: fault && `the font ${family[cut]} can be embedded only in PDF, since ${fault}`,
      },
    });
  });
}

const LABEL_SAMPLE = '1.(a)';

/** Finds the script of a text's language, if the text has any of its characters. */
function findMainScript(language: string, readCharacters: () => string): ScriptName | undefined {
  const script = findLanguageScript(language);
  return script && SCRIPTS[script].character.test(readCharacters()) ? script : undefined;
}

/** `paths` says where the user's font files are, and `userFamilies` which of the bundled fonts they replace. */
export function createFonts(paths: Recipe['paths'], userFamilies: UserFonts = {}, text?: TextToSet): Fonts {
  const userFonts = Object.keys(userFamilies) as GenericFont[];
  const getUserFace = (font: GenericFont, bold = false, italic = false) =>
    loadUserFace(userFamilies[font] as UserFontFamily, bold, italic, paths);

  let characters: string | undefined;
  const readCharacters = () => (characters ??= text?.readCharacters());
  const mainScript = text && findMainScript(text.language, () => readCharacters() ?? '');
  let hanScript: ScriptName | undefined;

  const scriptFaces = new Map<string, Face>();
  const getScriptFace = (font: ScriptFont, bold: boolean, italic: boolean) => {
    const [owner, script] = font.split('/') as [GenericFont | 'bundled', ScriptName];
    const source =
      owner === 'bundled' ? getScriptSource(script, bold, paths) : getUserFace(owner, bold, italic);
    const key = `${source.info.family} ${source.info.bold} ${source.info.italic} ${script}`;
    const index = owner === 'bundled' ? 0 : userFamilies[owner]?.index;
    const face = scriptFaces.get(key) ?? createScriptFace(source, script, readCharacters(), index);
    scriptFaces.set(key, face);
    return face;
  };
  const listScriptFonts = (script: ScriptName, preferred: GenericFont): ScriptFont[] => {
    const owners = userFonts.filter((font) => canSetScript(getUserFace(font), script));
    const ordered = owners.toSorted((a, b) => Number(b === preferred) - Number(a === preferred));
    return [...ordered, 'bundled' as const].map((owner): ScriptFont => `${owner}/${script}`);
  };

  return {
    face(font, bold, italic) {
      if (isScriptFont(font)) return getScriptFace(font, bold, italic);
      return font in userFamilies
        ? getUserFace(font as GenericFont, bold, italic)
        : getBundledFace(font, bold, italic);
    },
    fallbacks: [...new Set([...SYSTEM_FONTS, ...userFonts])],
    findHanScript: () => (hanScript ??= findHanScript(text?.language ?? '', readCharacters() ?? '')),
    listScriptFonts,
    chooseTextFont(font) {
      if (!mainScript) return font;
      const [scriptFont = font] = listScriptFonts(mainScript, font);
      // Code keeps its even widths, and a Latin family that the user chose keeps the Latin letters.
      const keepsOwnFont = (font === 'mono' || font in userFamilies) && !scriptFont.startsWith(font);
      if (keepsOwnFont) return font;
      // The label of a list is in its paragraph's font, so a family that has only its script's letters cannot be that font.
      const [owner] = scriptFont.split('/');
      const hasLabels = owner === 'bundled' || getUserFace(owner as GenericFont).hasGlyphsFor(LABEL_SAMPLE);
      return hasLabels ? scriptFont : (SYSTEM_FONTS.find((each) => !(each in userFamilies)) ?? scriptFont);
    },
    isRightToLeft: () => Boolean(mainScript && SCRIPTS[mainScript].isRightToLeft),
    with: (otherFamilies, otherText) => createFonts(paths, otherFamilies, otherText),
  };
}

/** Any of the families that a font chooses from may be drawn, so this lists sets that have each of them in turn. */
export function listFamilySets(fontChoices: FontChoices = {}): UserFonts[] {
  const choices = Object.entries(fontChoices);
  const length = Math.max(1, ...choices.map(([, families]) => families.length));
  return Array.from({ length }, (_, turn) =>
    Object.fromEntries(choices.map(([font, families]) => [font, families[turn % families.length]])),
  );
}

export const bundledFonts = createFonts({});
