// The options of an export that are only for formats with page images.

import { InputError } from '../../base/errors.js';
import type { Shard } from '../../corpus/shard.js';
import { getPlatform } from '../../formats/platforms.js';
import type { ImageOptions } from '../../formats/raster/options.js';

export interface PageImageOptions {
  dpi?: number;
  imageFormat?: ImageOptions['format'];
  /** Whether each clean PDF is first scanned, as the platform pdf-scan would scan it. */
  scan?: boolean;
}

/** Refuses those options for a format that has no page images. */
export function checkNoPageImageOptions(
  formatName: string,
  { dpi, imageFormat, scan, shard }: PageImageOptions & { shard?: Shard },
): void {
  const option = (dpi && '--dpi') || (imageFormat && '--image-format') || (scan && '--scan');
  if (option) throw new InputError(`${option}: ${formatName} has no page images`);
  if (shard)
    throw new InputError(
      `--shard: ${formatName} has no page images, so it is quick and is not divided. Export it in one run.`,
    );
}

/** A document's clean PDFs all look the same, and so do its scans: one of each is enough. */
export function choosePlatformsThatLookDifferent(platforms: string[], { scan }: PageImageOptions): string[] {
  const isScan = (name: string) => getPlatform(name).kind === 'scan';
  const distinct = [platforms.find((name) => !isScan(name)), platforms.find(isScan)].filter(
    (name) => name !== undefined,
  );
  // With --scan, a clean PDF would come out like the scan, so only one of the two is taken.
  return scan ? distinct.slice(-1) : distinct;
}
