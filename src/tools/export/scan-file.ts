// Scans a clean PDF for `--scan`, as the platform pdf-scan would scan it.
import { createStreams } from '../../base/random/stream.js';
import { chooseModel } from '../../engine/compose/compose.js';
import { serialiseTruth } from '../../engine/truth/serialise.js';
import { writeScan } from '../../formats/scan/scan.js';
import { chooseScanSettings } from '../../formats/scan/settings.js';
import { createScanTruth } from '../../formats/scan/truth.js';
import { VOCABULARY } from '../../formats/vocabulary.js';
import type { Recipe } from '../../model/profile.js';
import type { Truth } from '../../model/truth.js';
import { bundledFonts } from '../../recipe/fonts/faces.js';
import type { StoredFile } from './export-format.js';

/** A scan cannot have a lower resolution. Its images are scaled down instead. */
const LOWEST_SCAN_DPI = 72;

export function scanFile(file: StoredFile, recipe: Recipe, dpi: number | undefined): StoredFile {
  const streams = createStreams(recipe.profile.seed, file.index);
  const scan = chooseScanSettings(
    streams,
    chooseModel(recipe, file.index).scan,
    recipe.profile.scan,
    dpi && dpi >= LOWEST_SCAN_DPI ? { dpi } : {},
  );
  let cachedTruth: Promise<Truth> | undefined;
  const truth = () =>
    (cachedTruth ??= Promise.all([file.truth(), file.meta()]).then(([clean, { language }]) =>
      createScanTruth(clean, scan, bundledFonts, language),
    ));
  return {
    ...file,
    truth,
    bytes: async () => writeScan(await file.bytes(), await truth(), scan, bundledFonts),
    meta: async () => ({ ...(await file.meta()), ...serialiseTruth(await truth(), VOCABULARY).counts, scan }),
  };
}
