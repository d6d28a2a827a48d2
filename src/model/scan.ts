// How a document is scanned. docs/images.md describes each setting.
import { z } from 'zod';
import { flag, mapping, named } from './schema.js';
import { countSlot, numberSlot, type Slots, type Values, valueShape } from './value.js';

const TEXT_LAYERS = ['none', 'invisible'] as const;

/** What was drawn for one file, as its metadata has it. */
export const drawnScanSchema = z.object({
  dpi: z.int(),
  textLayer: z.enum(TEXT_LAYERS),
  gray: z.boolean(),
  /** Degrees, clockwise. */
  skew: z.number(),
  /** How much longer the sheet's near side is than its far side. */
  perspective: z.number(),
  /** The standard deviation of a Gaussian, in points. */
  blur: z.number(),
  /** A standard deviation, as a share of white. */
  noise: z.number(),
  /** The share of the light that the darkest corner lacks. */
  shadow: z.number(),
  stamps: z.int(),
  /** Of the JPEG compression. */
  quality: z.int(),
  /** Decides the rest: each page's tilt, light and grain, and where the stamps fall. */
  seed: z.int(),
});

export type Scan = z.infer<typeof drawnScanSchema>;

export const SCAN: Slots<Scan> = {
  dpi: countSlot(72, 600),
  textLayer: { literal: named('text layer', TEXT_LAYERS) },
  gray: { literal: flag },
  skew: numberSlot(-15, 15, 0.01),
  perspective: numberSlot(0, 0.3, 0.001),
  blur: numberSlot(0, 1.5, 0.01),
  noise: numberSlot(0, 0.15, 0.001),
  shadow: numberSlot(0, 0.6, 0.01),
  stamps: countSlot(0, 10),
  quality: countSlot(10, 100),
  seed: countSlot(0, 999_999_999),
};

/** An office scanner, and now and then a hand-held camera. */
export const DEFAULT_SCAN: Required<Values<Scan>> = {
  dpi: 150,
  textLayer: 'none',
  gray: { choice: [false, true] },
  skew: { normal: { mean: 0, sd: 1, min: -3, max: 3 } },
  perspective: { choice: [0, { range: [0.01, 0.06] }], weights: [3, 1] },
  blur: { range: [0, 0.35] },
  noise: { range: [0.005, 0.03] },
  shadow: { range: [0, 0.25] },
  stamps: { choice: [0, 1, 2], weights: [6, 3, 1] },
  quality: { range: [50, 90] },
  seed: { range: [0, 999_999_999] },
};

/** A scan is drawn apart from the document, so it knows none of a model's variables. */
export const scanSchema = mapping(valueShape(SCAN)).refine(
  (given) => !/"(use|get|switch)":/.test(JSON.stringify(given)),
  '"scan" takes values and distributions written in place, not "use", "get" or "switch"',
) as z.ZodType<Values<Scan>>;
