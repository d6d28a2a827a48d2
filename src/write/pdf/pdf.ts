import type { Feature } from '../../features/feature.js';
import type { Layout, Placed } from '../../layout/placed.js';
import type { Document } from '../../model/document.js';
import { type Encodings, encoded } from '../encoded.js';
import { FILE_DATE, GENERATOR, titleOf } from '../properties.js';
import { plain } from './blocks.js';
import { type Mark, PdfContext, type PdfDialect } from './context.js';
import { Pdf } from './library.js';
import { Outline, pagesOf } from './order.js';
import { Structure } from './structure.js';

type Hooks = Pick<Feature, 'pdf' | 'startPdf' | 'pdfPage'>;

function open(document: Document, dialect: PdfDialect): Pdf {
  const title = titleOf(document);
  return new Pdf({
    pdfVersion: dialect.version,
    tagged: dialect.tagged,
    subset: dialect.archival ? 'PDF/A-2b' : undefined,
    lang: document.language,
    info: {
      Producer: GENERATOR,
      Creator: GENERATOR,
      CreationDate: new Date(FILE_DATE),
      ...(title && { Title: title }),
    },
  });
}

export function writePdf(
  document: Document,
  layout: Layout,
  encodings: Encodings<Hooks>,
  dialect: PdfDialect,
) {
  const pdf = open(document, dialect);
  const context = new PdfContext(pdf, layout);
  const { used } = encodings;
  for (const { startPdf } of used) startPdf?.(context);
  const [outline, structure] = [new Outline(), new Structure(pdf)];
  const paintingOf = (block: Placed) => {
    const own = encodings.of(block).map(({ pdf }) => pdf);
    const painting = encoded(block, context, own, plain);
    if (dialect.tagged) outline.add(block, painting.tag);
    return painting;
  };
  const operatorsOf = ({ tag, pagination, bare, rank = 0, paint }: Mark) => {
    if (!dialect.tagged || bare) return paint();
    if (tag) return structure.marked(tag, rank, paint());
    return `/Artifact ${pagination ? '<</Type /Pagination>> BDC' : 'BMC'}\n${paint()}\nEMC`;
  };
  const late = (mark: Mark) => mark.delay ?? Number(Boolean(dialect.floatsLast && mark.floats));
  for (const marks of pagesOf(paintingOf, context)) {
    context.startPage();
    marks.sort((a, b) => late(a) - late(b));
    const all = used.reduceRight((given, { pdfPage }) => pdfPage?.(given, context) ?? given, marks);
    pdf.addContent(all.map(operatorsOf).join('\n'));
    context.endPage();
  }
  context.endFonts();
  if (dialect.tagged) structure.end(outline.tags);
  return pdf.bytes();
}
