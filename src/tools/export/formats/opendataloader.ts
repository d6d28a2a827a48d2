// The layout of opendataloader-bench: each PDF, and its gold as that benchmark writes it. The gold is a transcript of the
// pages, with their lines, hyphens, labels and running heads. Only headings, lists and tables are marked up.
import type { TruthCell } from '../../../model/truth.js';
import { checkLimit, TooLargeError } from '../../../protocols/opendataloader/limits.js';
import { GOLD_FOLDER } from '../../../protocols/opendataloader/read.js';
import { parseDocument } from '../../../protocols/opendataloader/score.js';
import type { ExportFormat } from '../export-format.js';
import { tableToHtml } from '../markdown/table.js';
import { isOverlay, listBlocksByPage, type PageBlock } from '../page-blocks.js';

/** A "<" that an HTML parser takes for the start of a tag, which could swallow the next table. */
const TAG_START = /<(?=[a-z/!?])/gi;

/** Keeps the evaluator from reading a line as HTML, as a heading, or as the second line of a pipe table. */
function protectLine(line: string): string {
  const text = line.replace(TAG_START, '&lt;');
  if (text.includes('|') && /^[-:|\s]+$/.test(text)) return `\\${text}`;
  // The evaluator ignores this space in every measure, whereas it would count a backslash.
  return text.startsWith('#') ? ` ${text}` : text;
}

/** The gold has no header cells, and puts each tag and each text on a line of its own. NID counts those line breaks. */
function writeTable(cells: readonly TruthCell[]): string {
  const html = tableToHtml(cells).replace(/(<\/?)th\b/g, '$1td');
  let depth = 0;
  const lines = (html.match(/<[^>]*>|[^<]+/g) ?? []).map((token) => {
    if (token.startsWith('</')) depth--;
    const line = ' '.repeat(depth) + token;
    if (/^<(?:table|tr|td)\b/.test(token)) depth++;
    return line;
  });
  return lines.join('\n');
}

/** A formula is its bare LaTeX, and its number is a paragraph after it. */
function writeFormula(latex: string, { text, spans }: PageBlock): string {
  const formula = protectLine(latex.trim().replace(/\s+/g, ' ').replace(TAG_START, '< '));
  const label = spans?.find(({ role }) => role === 'label');
  return label ? `${formula}\n\n${protectLine(text.slice(label.start, label.end))}` : formula;
}

function writeBlock(block: PageBlock): string {
  const { element, cells, lines, text } = block;
  if (cells) return writeTable(cells);
  if (element.latex) return writeFormula(element.latex, block);
  if (element.kind === 'heading' || element.role === 'title') return `# ${protectLine(text).trimStart()}`;
  return lines.map((line) => protectLine(line.text)).join('\n');
}

/** A list is one block of the gold, with one hyphen before it. Its items keep the labels that they are printed with. */
function writePage(blocks: readonly PageBlock[]): string {
  const texts = blocks.map((block, index) => {
    const { kind, list } = block.element;
    const previous = blocks[index - 1]?.element;
    if (kind === 'item' && previous?.kind === 'item' && previous.list === list)
      return `\n${writeBlock(block)}`;
    return `\n\n${kind === 'item' ? '- ' : ''}${writeBlock(block)}`;
  });
  return texts.join('');
}

/** One file of gold that is past a limit would make `score` refuse the whole export. */
function canBeScored(gold: string): boolean {
  try {
    checkLimit('markdownBytes', Buffer.byteLength(gold), 'gold');
    parseDocument(gold, 'gold');
    return true;
  } catch (error) {
    if (error instanceof TooLargeError) return false;
    throw error;
  }
}

export const opendataloader: ExportFormat = {
  fileFormats: ['pdf'],
  needs: 'text in a document that is short enough to score',
  async *exportFile(file, { tally }) {
    function isTranscribed({ element, text, cells }: PageBlock): boolean {
      const isText = (text !== '' || Boolean(cells)) && !isOverlay(element);
      if (!isText) tally.leaveOut(element.kind);
      return isText;
    }

    const pages = listBlocksByPage(await file.truth(), tally.leaveOut).map((page) =>
      page.filter(isTranscribed),
    );
    const gold = `${pages.map(writePage).join('').replace(/^\n+/, '')}\n`;
    if (!canBeScored(gold)) {
      tally.leaveOut('document that is too long to score');
      return;
    }
    for (const { kind } of new Set(pages.flat().map(({ element }) => element))) tally.keep(kind);
    yield { path: `pdfs/${file.stem}.pdf`, data: await file.bytes() };
    yield { path: `${GOLD_FOLDER}/${file.stem}.md`, data: gold };
  },
};
