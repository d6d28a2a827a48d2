// Compares a recipe's models with what its platforms can hold. This runs before any file is written, so that a long run
// does not fail at the first document that happens to draw a font that one of them cannot embed.
import { errorAt } from '../../base/origins.js';
import { getPlatform } from '../../formats/platforms.js';
import type { GenericFont } from '../../model/document-settings.js';
import type { ResolvedModel } from '../../model/model.js';
import type { SpecialSetting } from '../../model/platform.js';
import type { Recipe } from '../../model/profile.js';
import { FONT_STYLES, type UserFontFamily } from '../../model/user-fonts.js';
import { createFonts } from '../fonts/faces.js';

/** What cannot be held, and the part of the user's model that has it. */
interface Fault {
  origin: object;
  cause: string;
}

function haveDifferentFiles(first: UserFontFamily, second: UserFontFamily): boolean {
  return FONT_STYLES.some((cut) => first[cut] && second[cut] && first.sha256?.[cut] !== second.sha256?.[cut]);
}

function findFontFault({ fonts = {} }: ResolvedModel, paths: Recipe['paths']): Fault | undefined {
  const byFamilyName = new Map<string, { font: GenericFont; family: UserFontFamily }[]>();
  for (const [font, families] of Object.entries(fonts) as [GenericFont, UserFontFamily[]][]) {
    for (const family of families) {
      const loaded = createFonts(paths, { [font]: family });
      const faces = FONT_STYLES.map(
        (cut) => loaded.face(font, cut.startsWith('bold'), /italic/i.test(cut)).info,
      );
      const whyOnlyPdf = faces.find(({ embedded: own }) => own?.onlyPdf)?.embedded?.onlyPdf;
      if (whyOnlyPdf) return { origin: family, cause: whyOnlyPdf };
      // DOCX and ODT know a font by its family's name alone.
      const name = faces[0]?.family ?? '';
      const namesakes = byFamilyName.get(name) ?? [];
      if (namesakes.some((other) => other.font !== font && haveDifferentFiles(other.family, family)))
        return {
          origin: family,
          cause: `two different fonts have the name ${name}, which only PDF can tell apart`,
        };
      byFamilyName.set(name, [...namesakes, { font, family }]);
    }
  }
  return undefined;
}

/** Leaves out the platforms that cannot embed the models' fonts. */
export function listPlatformsForFonts({ profile, models, paths }: Recipe): string[] {
  const needsAnyFont = models.some((model) => findFontFault(model, paths));
  return profile.platforms.filter((name) => !needsAnyFont || getPlatform(name).capabilities.anyFont);
}

export function checkModelsFitPlatforms({ profile, models, paths }: Recipe): void {
  const lacking = profile.platforms.filter((name) => !getPlatform(name).capabilities.anyFont);
  for (const model of lacking.length > 0 ? models : []) {
    const fault = findFontFault(model, paths);
    if (fault)
      throw errorAt(fault.origin, `${fault.cause}. Leave ${lacking.join(', ')} out of the platforms.`);
  }
}

/** The settings by which a profile imitates the programs that write PDF, as a learned profile does. */
const PDF_HABITS = { style: ['wordGap', 'hyphenate'], page: ['rotate', 'marginStamp'] } as const;

/** Removes each of those settings from a model, in place, if none of the model's platforms could show it. */
export function removeUnusablePdfHabits({ profile, models }: Recipe): void {
  for (const [index, { style, page }] of models.entries()) {
    const platforms = profile.groups?.[index]?.platforms ?? profile.platforms;
    const isUnusable = (setting: SpecialSetting) =>
      !platforms.some((name) => getPlatform(name).capabilities.settings.includes(setting));
    for (const key of PDF_HABITS.style) if (style?.[key] && isUnusable(key)) delete style[key];
    for (const key of PDF_HABITS.page) if (page?.[key] && isUnusable(key)) delete page[key];
  }
}
