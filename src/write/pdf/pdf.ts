import type { Feature } from '../../features/feature.js';
import type { Layout } from '../../layout/placed.js';
import type { Variant } from '../../model/document.js';
import { type Encodings, encoded } from '../encoded.js';
import { FILE_DATE, GENERATOR, titleOf } from '../properties.js';
import { byPage, plain } from './blocks.js';
import { type Mark, PdfContext, type PdfDialect, type Tag } from './context.js';
import { Pdf } from './library.js';
import { assemble } from './order.js';

type Hooks = Pick<Feature, 'pdf' | 'startPdf' | 'pdfPage'>;

function open(variant: Variant, dialect: PdfDialect): Pdf {
  const title = titleOf(variant);
  return new Pdf({
    pdfVersion: dialect.version,
    tagged: dialect.tagged,
    subset: dialect.archival ? 'PDF/A-2b' : undefined,
    lang: variant.language,
    info: {
      Producer: GENERATOR,
      Creator: GENERATOR,
      CreationDate: new Date(FILE_DATE),
      ...(title && { Title: title }),
    },
  });
}

export function writePdf(variant: Variant, layout: Layout, encodings: Encodings<Hooks>, dialect: PdfDialect) {
  const pdf = open(variant, dialect);
  const context = new PdfContext(pdf, layout);
  for (const { startPdf } of encodings.used) startPdf?.(context);
  const paintings = layout.blocks.map((block) =>
    encoded(
      block,
      context,
      encodings.of(block).map(({ pdf }) => pdf),
      plain,
    ),
  );
  const contents = new Map<Tag, { rank: number; content: PDFKit.PDFStructureContent }[]>();
  const contentsOf = (tag: Tag) =>
    contents
      .get(tag)
      ?.sort((a, b) => a.rank - b.rank)
      .map(({ content }) => content) ?? [];
  const paint = ({ tag, pagination, bare, rank = 0, paint: operators }: Mark) => {
    if (!dialect.tagged || bare) return pdf.addContent(operators());
    if (tag)
      contents.set(tag, [
        ...(contents.get(tag) ?? []),
        { rank, content: pdf.markStructureContent(tag.type) },
      ]);
    else pdf.markContent('Artifact', pagination ? { type: 'Pagination' } : undefined);
    return pdf.addContent(operators()).endMarkedContent();
  };

  const { marks, tags } = assemble(paintings, context);
  const pages = byPage(marks);
  for (let page = 1; page <= layout.pageCount; page++) {
    context.startPage();
    const late = (mark: Mark) => mark.delay ?? Number(Boolean(dialect.floatsLast && mark.floats));
    const own = (pages.get(page) ?? []).toSorted((a, b) => late(a) - late(b));
    for (const mark of encodings.used.reduceRight((all, { pdfPage }) => pdfPage?.(all, context) ?? all, own))
      paint(mark);
    context.endPage();
  }
  context.endFonts();

  if (dialect.tagged) {
    const element = (tag: Tag): PDFKit.PDFStructureElement =>
      tag.annotation
        ? pdf.annotationStruct(tag.type, tag.annotation)
        : pdf.struct(tag.type, tag.options ?? {}, [...contentsOf(tag), ...(tag.children ?? []).map(element)]);
    pdf.addStructure(element({ type: 'Document', children: tags }));
  }
  return pdf.bytes();
}
