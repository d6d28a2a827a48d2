// BenchmarkDP's layout. It treats every element as required and ordered, so other elements are left out.

import { el, toXmlDocument, type Xml } from '../../../base/xml.js';
import { mergeDropCap } from '../../../model/lines.js';
import type { FileFormat, Meta, TruthElement } from '../../../model/truth.js';
import { keepRequiredText, listRequiredLines } from '../../../protocols/text/required-text.js';
import type { ExportFormat, ExportTally } from '../export-format.js';

function chooseElementType({ kind, features }: TruthElement, format: FileFormat): string {
  if (features.includes('embedded-spreadsheet')) return 'EmbeddedExcel';
  if (kind === 'table') return format === 'odt' ? 'LibreTable' : 'WordTable';
  if (features.includes('text-box')) return 'TextBox';
  return features.includes('content-control') ? 'ControlBox' : 'Paragraph';
}

/** Whether the layout can hold an element. What it cannot hold, whole or in part, is counted as left out. */
function isKept(element: TruthElement, tally: ExportTally): boolean {
  const { kind, expect, ordered, text, spans = [] } = element;
  const hasRequiredText = expect === 'required' && keepRequiredText(element, text, 0).trim() !== '';
  if (!hasRequiredText || ordered === false) {
    tally.leaveOut(expect === 'required' ? kind : `${expect} ${kind}`);
    return false;
  }
  for (const span of spans)
    if (span.expect !== 'required') tally.leaveOut(`${span.expect} ${span.role ?? 'text'}`);
  for (const { end } of element.lines) if (end === 'hyphen') tally.leaveOut('optional hyphen');
  return true;
}

function createElementNode(element: TruthElement, type: string): Xml {
  const lines = mergeDropCap(element.lines, listRequiredLines(element))
    .map((line) => line.trim())
    .filter(Boolean);
  return el(
    'element',
    {},
    el('ID', {}, element.id),
    el('ElementType', {}, type),
    el('text', {}, keepRequiredText(element, element.text, 0).trim()),
    el(
      'lines',
      {},
      lines.map((line, index) => el('line', { num: index + 1 }, line)),
    ),
  );
}

function createMetadataEntries({ fileFormat, platform, counts, features }: Meta, pages: number): Xml[] {
  const values = {
    format: fileFormat,
    platform,
    ...(pages > 0 && { pagecount: pages }),
    paragraphcount: counts.paragraphs,
    tablecount: counts.tables,
    imagecount: counts.images,
    textboxcount: features['text-box'] ?? 0,
    controlboxcount: features['content-control'] ?? 0,
  };
  return Object.entries(values).map(([name, value]) =>
    el('entry', { name, source: 'truthpress' }, String(value)),
  );
}

/** One file of ground truth, with each child on a line of its own. */
function createGroundTruthFile(stem: string, rootName: string, listName: string, children: Xml[]): string {
  const list = el(
    listName,
    {},
    children.flatMap((child) => ['\n', child]),
    '\n',
  );
  return `${toXmlDocument(el(rootName, {}, el('document', {}, stem), list))}\n`;
}

export const benchmarkdp: ExportFormat = {
  fileFormats: ['docx', 'odt', 'pdf'],
  needs: 'required text',
  async *exportFile(file, { tally }) {
    const { stem, format } = file;
    const { elements, pages } = await file.truth();
    const nodes = elements
      .filter((element) => isKept(element, tally))
      .map((element) => {
        const type = chooseElementType(element, format);
        tally.keep(type);
        return createElementNode(element, type);
      });
    yield { path: `Documents/${stem}.${format}`, data: await file.bytes() };
    yield {
      path: `GroundTruth/Text/${stem}.xml`,
      data: createGroundTruthFile(stem, 'textValues', 'textElements', nodes),
    };
    const entries = createMetadataEntries(await file.meta(), pages.length);
    yield {
      path: `GroundTruth/Metadata/${stem}.xml`,
      data: createGroundTruthFile(stem, 'metadata', 'metadataEntries', entries),
    };
  },
};
