// The whole flow, for one document. Nothing here touches the disk.
import { chooseModel, compose } from './compose/compose.js';
import type { Fonts } from './layout/fonts.js';
import { layOut } from './layout/layout.js';
import type { Layout } from './layout/placed.js';
import type { Document, Variant } from './model/document.js';
import type { Recipe } from './model/profile.js';
import { META_FORMAT, type Meta, type Truth } from './model/truth.js';
import { type Platform, platformNamed } from './platform/platforms.js';
import { checkPortable } from './platform/portable.js';
import { type Choices, mustBeWhole, specialise } from './platform/specialise.js';
import { streamsFor } from './random/stream.js';
import { drawScan, scanned } from './scan/scan.js';
import { countsOf } from './truth/meta.js';
import { withoutWords } from './truth/regions.js';
import { truthOf } from './truth/truth.js';
import { writeDocx } from './write/docx/docx.js';
import { writeOdt } from './write/odt/odt.js';
import { writePdf } from './write/pdf/pdf.js';
import { GENERATOR } from './write/properties.js';

export interface PressedFile {
  /** The model that all of the document's files share. */
  document: Document;
  variant: Variant;
  truth: Truth;
  meta: Meta;
  /** Writes the file. */
  bytes(): Promise<Uint8Array>;
  /** For a scan, writes the clean PDF that it is a picture of. */
  sheets?(): Promise<Uint8Array>;
}

export function documentNumber(index: number): string {
  return String(index).padStart(6, '0');
}

/** Makes document number `index` of a recipe, once for each platform. It depends on no other document. */
export function* press(recipe: Recipe, index: number, fonts: Fonts): Generator<PressedFile> {
  const { profile } = recipe;
  const streams = streamsFor(profile.seed, index);
  const model = chooseModel(recipe, streams);
  const document = compose(model, streams);
  const layout = layOut(document, fonts, mustBeWhole);
  const platforms = profile.platforms.map(platformNamed);
  checkPortable(document, layout, platforms);
  for (const platform of platforms) {
    const encodings = platform.scanned ? {} : profile.encodings;
    const { variant, choices } = specialise(document, layout, platform, encodings, streams);
    const full = truthOf(
      `${documentNumber(index)}-${platform.name}.${platform.format}`,
      layout,
      choices,
      document.entities,
    );
    const truth = platform.format === 'pdf' ? full : withoutWords(full);
    const meta: Meta = {
      format: META_FORMAT,
      document: truth.document,
      generator: GENERATOR,
      platform: platform.name,
      fileFormat: platform.format,
      profile: profile.name,
      model: model.name,
      seed: profile.seed,
      index,
      language: document.language,
      ...countsOf(truth),
    };
    const file = { document, variant, truth, meta, bytes: () => write(platform, variant, layout, choices) };
    if (!platform.scanned) yield file;
    else {
      const scan = drawScan(streams, model.scan, profile.scan);
      yield { document, variant: { ...variant, scan }, ...scanned(file, scan, fonts), sheets: file.bytes };
    }
  }
}

function write(platform: Platform, variant: Variant, layout: Layout, choices: Choices): Promise<Uint8Array> {
  switch (platform.format) {
    case 'docx':
      return writeDocx(variant, layout, choices, platform.dialect);
    case 'odt':
      return writeOdt(variant, layout, choices);
    case 'pdf':
      return writePdf(variant, layout, choices, platform.dialect);
  }
}
