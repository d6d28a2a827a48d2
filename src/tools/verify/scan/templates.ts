// Draws glyphs as a scan would show them, to make the templates that its pixels are matched against.
import type { Box, Point } from '../../../base/geometry.js';
import { Canvas } from '../../../formats/raster/canvas.js';
import { traceGlyph } from '../../../formats/raster/glyph-outlines.js';
import { POINTS_PER_INCH, type Raster, toGray } from '../../../formats/raster/raster.js';
import { blur } from '../../../formats/scan/blur.js';
import { paintAtFullContrast } from '../../../formats/scan/monochrome.js';
import { applyThreshold, findThreshold, findThresholdReach } from '../../../formats/scan/threshold.js';
import type { Face } from '../../../model/face.js';
import type { Scan } from '../../../model/scan.js';
import type { Cluster } from '../../../model/shaping/clusters.js';
import { describeCluster } from '../forms/typeset.js';
import type { ImageTemplate } from './correlation.js';

/** A glyph at its place on the upright sheet, in points. */
export interface ExpectedGlyph {
  character: string;
  /** For text that is shaped or mirrored, the glyphs that draw it together. */
  cluster?: Cluster;
  /** Absent for a superscript or a subscript, whose size and height the truth does not give. */
  face?: Face;
  size: number;
  left: number;
  right: number;
  baseline: number;
}

/** A glyph is drawn at this many positions within a pixel, on each axis. */
const SUBPIXEL_POSITIONS = 2;

/** The variance, in square pixels, that the scanner's warp adds to the blur before a threshold. */
const WARP_VARIANCE = 1 / 6;

/** A template stands for each way in which a glyph may fall on the pixels, so its threshold is no steeper than this. */
const MAX_THRESHOLD_SLOPE = 3.5;

/** Returns the contours of a glyph, in ems from its origin. */
function traceOutlines(face: Face, { character, cluster }: ExpectedGlyph): Point[][] {
  const { unitsPerEm } = face.file;
  const glyphs = cluster?.glyphs ?? [{ id: face.findGlyph(character)?.id ?? 0, x: 0, y: 0 }];
  return glyphs.flatMap(({ id, x, y }) => traceGlyph(id, { face, size: 1 }, x / unitsPerEm, -y / unitsPerEm));
}

/** Adds the ink of one template to a picture that covers `box`, where the two overlap. */
function addInk(coverage: Uint8ClampedArray, box: Box, { box: glyphBox, levels }: ImageTemplate): void {
  const left = Math.max(glyphBox[0], box[0]);
  const right = Math.min(glyphBox[2], box[2]);
  for (let y = Math.max(glyphBox[1], box[1]); y < Math.min(glyphBox[3], box[3]); y++) {
    const sourceRow = (y - glyphBox[1]) * (glyphBox[2] - glyphBox[0]) - glyphBox[0];
    const targetRow = (y - box[1]) * (box[2] - box[0]) - box[0];
    for (let x = left; x < right; x++)
      coverage[targetRow + x] = (coverage[targetRow + x] as number) + (levels[sourceRow + x] as number);
  }
}

export class TemplatePainter {
  readonly #pixelsPerPoint: number;
  readonly #blurSigma: number;
  readonly #scan: Scan;
  /** The glyphs that have been drawn, by their face and then by their character, size and subpixel position. */
  readonly #drawnGlyphs = new Map<Face, Map<string, ImageTemplate>>();

  /** `blurSigma` is the standard deviation of all the blur, in pixels. */
  constructor(pixelsPerPoint: number, blurSigma: number, scan: Scan) {
    this.#scan = scan;
    this.#pixelsPerPoint = pixelsPerPoint;
    this.#blurSigma = blurSigma;
  }

  /** Blurs the drawing of a glyph. If the device has a threshold, that acts between its own blur and the rest. */
  #degrade(drawing: Raster): Raster {
    const scratch = new Uint8Array(drawing.pixels.length);
    const threshold = findThreshold(this.#scan);
    if (!threshold) return blur(drawing, this.#blurSigma, scratch);
    const contrast = drawing.pixels.map((level) => 255 - level);
    paintAtFullContrast({ background: drawing.pixels.fill(255), contrast }, drawing.width);
    const ownVariance = (this.#scan.blur * this.#pixelsPerPoint) ** 2 + WARP_VARIANCE;
    const thresholded = applyThreshold(
      blur(drawing, Math.sqrt(ownVariance), scratch),
      { ...threshold, slope: Math.min(threshold.slope, MAX_THRESHOLD_SLOPE) },
      findThresholdReach(this.#scan, this.#pixelsPerPoint * POINTS_PER_INCH),
      scratch,
    );
    return blur(thresholded, Math.sqrt(this.#blurSigma ** 2 - ownVariance), drawing.pixels);
  }

  /** Draws a glyph whose origin lies within the first pixel of the sheet. */
  #drawGlyph(face: Face, glyph: ExpectedGlyph, [originX, originY]: Point): ImageTemplate {
    const { size } = glyph;
    const toPixels = ([x, y]: Point): Point => [
      originX + x * size * this.#pixelsPerPoint,
      originY + y * size * this.#pixelsPerPoint,
    ];
    const outlines = traceOutlines(face, glyph).map((outline) => outline.map(toPixels));
    const xs = outlines.flatMap((outline) => outline.map((point) => point[0]));
    const ys = outlines.flatMap((outline) => outline.map((point) => point[1]));
    // The blur is negligible beyond three standard deviations.
    const margin = Math.ceil(3 * this.#blurSigma) + 1;
    const left = Math.floor(Math.min(originX, ...xs)) - margin;
    const top = Math.floor(Math.min(originY, ...ys)) - margin;
    const right = Math.ceil(Math.max(originX, ...xs)) + margin;
    const bottom = Math.ceil(Math.max(originY, ...ys)) + margin;

    const canvas = new Canvas(right - left, bottom - top, 1);
    canvas.fill(
      outlines.map((outline) => outline.map(([x, y]) => [x - left, y - top])),
      '000000',
    );
    const { width, height } = canvas;
    const gray = toGray({ width, height, channels: 3, pixels: new Uint8Array(canvas.pixels.buffer) });
    const { pixels } = this.#degrade(gray);
    return { box: [left, top, right, bottom], levels: pixels.map((level) => 255 - level) };
  }

  /** Returns the template of one glyph at its place on the sheet. */
  #placeGlyph(face: Face, glyph: ExpectedGlyph): ImageTemplate {
    const { character, cluster, size, left, baseline } = glyph;
    const subpixelX = Math.round(left * this.#pixelsPerPoint * SUBPIXEL_POSITIONS);
    const subpixelY = Math.round(baseline * this.#pixelsPerPoint * SUBPIXEL_POSITIONS);
    const phaseX = subpixelX % SUBPIXEL_POSITIONS;
    const phaseY = subpixelY % SUBPIXEL_POSITIONS;

    const cache = this.#drawnGlyphs.get(face) ?? new Map<string, ImageTemplate>();
    this.#drawnGlyphs.set(face, cache);
    const key = `${cluster ? describeCluster(cluster) : character} ${size} ${phaseX} ${phaseY}`;
    let drawn = cache.get(key);
    if (!drawn) {
      drawn = this.#drawGlyph(face, glyph, [phaseX / SUBPIXEL_POSITIONS, phaseY / SUBPIXEL_POSITIONS]);
      cache.set(key, drawn);
    }
    const x = Math.trunc(subpixelX / SUBPIXEL_POSITIONS);
    const y = Math.trunc(subpixelY / SUBPIXEL_POSITIONS);
    const { box, levels } = drawn;
    return { box: [box[0] + x, box[1] + y, box[2] + x, box[3] + y], levels };
  }

  /** Paints the part of some glyphs that lies in a box of pixels. */
  paint(glyphs: readonly ExpectedGlyph[], box: Box): ImageTemplate {
    const coverage = new Uint8ClampedArray(Math.max(0, box[2] - box[0]) * Math.max(0, box[3] - box[1]));
    for (const glyph of glyphs) {
      if (glyph.face) addInk(coverage, box, this.#placeGlyph(glyph.face, glyph));
    }
    return { box, levels: new Uint8Array(coverage.buffer) };
  }
}
