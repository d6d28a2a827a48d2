import type { Layout, Placed, PlacedImage } from '../../layout/placed.js';
import type { Variant } from '../../model/document.js';
import { purposeOf } from '../flow.js';
import { FILE_DATE, GENERATOR, textLanguage, titleOf } from '../properties.js';
import { descriptionOf, pictureOf } from '../raster/picture.js';
import { type Child, el, type Xml, xmlPart } from '../xml.js';
import { type Parts, zip } from '../zip.js';
import { OdtContext, type OdtEncoding } from './context.js';
import { frame, objectParagraph, paragraph } from './paragraph.js';
import { fontFaces, stylesOf } from './styles.js';
import { table } from './table.js';

const MEDIA_TYPE = 'application/vnd.oasis.opendocument.text';
const VERSION = '1.3';
const OASIS = 'urn:oasis:names:tc:opendocument:xmlns';

const NAMESPACES = {
  ...Object.fromEntries(
    ['office', 'style', 'text', 'table', 'meta'].map((name) => [`xmlns:${name}`, `${OASIS}:${name}:1.0`]),
  ),
  'xmlns:draw': `${OASIS}:drawing:1.0`,
  'xmlns:fo': `${OASIS}:xsl-fo-compatible:1.0`,
  'xmlns:svg': `${OASIS}:svg-compatible:1.0`,
  'xmlns:xlink': 'http://www.w3.org/1999/xlink',
  'xmlns:dc': 'http://purl.org/dc/elements/1.1/',
};

function image(block: PlacedImage, context: OdtContext): Xml {
  const path = `Pictures/image${context.pictures.size + 1}.png`;
  context.pictures.set(path, pictureOf(block));
  const link = {
    'xlink:href': path,
    'xlink:type': 'simple',
    'xlink:show': 'embed',
    'xlink:actuate': 'onLoad',
  };
  const content = [
    el('draw:image', { ...link, 'draw:mime-type': 'image/png' }),
    el('svg:title', {}, descriptionOf(block)),
  ];
  return objectParagraph(
    block.frame.height,
    block,
    block.align,
    context,
    frame('Graphics', block.frame, context, content),
  );
}

function plain(block: Placed, context: OdtContext): Xml[] {
  switch (block.kind) {
    case 'text':
      return [paragraph(block, purposeOf(block), block, context)];
    case 'table':
      return table(block, context);
    case 'image':
      return [image(block, context)];
  }
}

function meta(variant: Variant, { pageCount }: Layout): Xml {
  const title = titleOf(variant);
  return el(
    'office:meta',
    {},
    el('meta:generator', {}, GENERATOR),
    title && el('dc:title', {}, title),
    el('dc:language', {}, variant.language),
    el('meta:creation-date', {}, FILE_DATE),
    el('meta:document-statistic', { 'meta:page-count': pageCount }),
  );
}

function manifest(paths: Iterable<string>): string {
  const entry = (path: string, type: string, version?: string) =>
    el('manifest:file-entry', {
      'manifest:full-path': path,
      'manifest:version': version,
      'manifest:media-type': type,
    });
  return xmlPart(
    el(
      'manifest:manifest',
      { 'xmlns:manifest': `${OASIS}:manifest:1.0`, 'manifest:version': VERSION },
      entry('/', MEDIA_TYPE, VERSION),
      [...paths].map((path) => entry(path, path.endsWith('.png') ? 'image/png' : 'text/xml')),
    ),
  );
}

export function writeOdt(
  variant: Variant,
  layout: Layout,
  encodings: ReadonlyMap<Placed, { odt?: OdtEncoding }>,
) {
  const context = new OdtContext(layout);
  const body = layout.blocks.flatMap((block) => (encodings.get(block)?.odt ?? plain)(block, context));
  const part = (name: string, children: Child) =>
    xmlPart(el(`office:document-${name}`, { ...NAMESPACES, 'office:version': VERSION }, children));
  const automatic = el('office:automatic-styles', {}, [...context.automaticStyles.values()]);
  const parts: Parts = new Map<string, string | Uint8Array>([
    [
      'content.xml',
      part('content', [fontFaces(), automatic, el('office:body', {}, el('office:text', {}, body))]),
    ],
    ['styles.xml', part('styles', stylesOf(context, textLanguage(variant)))],
    ['meta.xml', part('meta', meta(variant, layout))],
    ...context.pictures,
  ]);
  return zip(
    new Map([['mimetype', MEDIA_TYPE], ...parts, ['META-INF/manifest.xml', manifest(parts.keys())]]),
  );
}
