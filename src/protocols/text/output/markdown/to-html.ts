// Turns Markdown into the HTML that `readHtml` reads. Emphasis and quotation leave no tags.
import type { Code, ListItem, Nodes, Parents } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { BLOCK_TAGS } from '../../../../base/html-tree.js';
import { escapeText } from '../../../../base/xml.js';
import { type MarkdownFacts, MaskedMarkdown, normalizeLabel, writeFormula } from './extras.js';
import { splitIntoPieces } from './pieces.js';
import { type Section, splitIntoSections } from './sections.js';
import { convertSimpleBlocks, convertSimpleInline } from './simple-text.js';
import type { SourceCell } from './tables.js';

/** `indented` is for blocks whose indentation makes no code, and `inline` is for text that holds no blocks, such as a cell's. */
type ParseMode = 'blocks' | 'indented' | 'inline';

function createOptions(disabledConstructs: string[]): Options {
  // A bare address reads the same whether or not it is a link, and finding them is slow. Note marks are among the extras.
  const unused = [
    'emailAutolink',
    'protocolAutolink',
    'wwwAutolink',
    'gfmFootnoteCall',
    'gfmPotentialFootnoteCall',
  ];
  return {
    extensions: [gfm({ singleTilde: false }), { disable: { null: [...unused, ...disabledConstructs] } }],
    mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  };
}

const BLOCK_CONSTRUCTS =
  'blockQuote codeFenced codeIndented gfmFootnoteDefinition headingAtx htmlFlow list setextUnderline table thematicBreak';
const OPTIONS: Record<ParseMode, Options> = {
  blocks: createOptions([]),
  indented: createOptions(['codeIndented']),
  inline: createOptions(BLOCK_CONSTRUCTS.split(' ')),
};

const CONTAINER_TYPES = new Set(['root', 'blockquote', 'listItem', 'footnoteDefinition']);
/** Signs that indented text is Markdown that a tool has indented, and not code. */
const MARKUP_IN_CODE =
  /^\s*(?:[-*+]|\d+\.) |\*\*\S[^*\n]*\*\*|\]\(|<\/(?:su[bp]|t[dhr]|p|li)>|&(?:amp|lt|gt|nbsp);|\\[.*_]|\uFDD0\d+\uFDD1$/m;
/** The parts of HTML that hold no Markdown: block tags, comments, and elements whose content is literal. */
const LITERAL_HTML = new RegExp(
  [
    '<!--(?:(?!<!--).)*?-->',
    ...['pre', 'script', 'style', 'head', 'math'].map(
      (name) => `<${name}\\b(?:(?!<${name}\\b).)*?</${name}>`,
    ),
    `</?(?:${[...BLOCK_TAGS].join('|')})(?:\\s[^<>]*)?/?>`,
  ].join('|'),
  'gis',
);
/** How deep grid tables are read inside one another. Each level reads its lines again. */
const MAX_GRID_DEPTH = 8;

/** Defines the link labels that a piece uses, since their own definitions may be in another piece. */
function defineLinkLabels(source: string, { linkLabels }: MarkdownFacts): string {
  if (linkLabels.size === 0) return '';
  const labels = [...source.matchAll(/\[([^[\]]+)\]/g)].map(([, label = '']) => normalizeLabel(label));
  return [...new Set(labels)].map((label) => (linkLabels.has(label) ? `[${label}]: #\n\n` : '')).join('');
}

export class PieceWriter {
  private readonly masked: MaskedMarkdown;
  private readonly definitions: string;
  private readonly source: string;

  constructor(
    markdown: string,
    private readonly facts: MarkdownFacts,
    private readonly mode: ParseMode,
  ) {
    this.masked = new MaskedMarkdown(markdown, facts);
    this.definitions = defineLinkLabels(markdown, facts);
    this.source = this.definitions + this.masked.source;
  }

  /** Gives what `writeHtml` would, apart from white space, if the piece is simple enough. */
  writeSimpleHtml(): string | undefined {
    const convert = this.mode === 'inline' ? convertSimpleInline : convertSimpleBlocks;
    const html = convert(this.masked.source);
    return html && this.masked.restoreHtml(html);
  }

  writeHtml(): string {
    return this.writeNode(fromMarkdown(this.source, OPTIONS[this.mode]));
  }

  private getSource({ position }: Nodes): string {
    return this.source.slice(position?.start.offset, position?.end.offset);
  }

  private writeVerbatim(text: string): string {
    return escapeText(this.masked.restoreSource(text));
  }

  private writeChildren(node: Parents): string {
    return node.children.map((child) => this.writeNode(child, node)).join(node.type === 'root' ? '\n' : '');
  }

  private writeNode(node: Nodes, parent?: Parents): string {
    switch (node.type) {
      case 'text':
        return this.masked.restoreHtml(escapeText(node.value));
      case 'inlineCode':
        // pandoc writes raw HTML as code, followed by {=html}.
        return this.isRawHtml(node) ? node.value : this.writeVerbatim(node.value);
      case 'break':
        return '\n';
      case 'paragraph':
        return this.mode === 'inline'
          ? `${this.writeChildren(node)}\n`
          : `<p>${this.writeChildren(node)}</p>`;
      case 'heading':
        return `<h${node.depth}>${this.writeChildren(node)}</h${node.depth}>`;
      case 'thematicBreak':
        return '<hr>';
      case 'code':
        return this.writeCode(node);
      case 'html':
        return this.writeEmbeddedHtml(this.masked.restoreSource(node.value), parent);
      case 'list':
        return `<ul>${this.writeChildren(node)}</ul>`;
      case 'listItem':
        return this.writeItem(node);
      case 'table':
        return writeTable(
          node.children.map((row, index) => row.children.map((cell) => ({ cell, isHeader: index === 0 }))),
          ({ cell }) => this.writeChildren(cell),
        );
      case 'delete':
        return `<del>${this.writeChildren(node)}</del>`;
      case 'link':
        // Only a target within the document is kept, since it may be a footnote.
        if (!node.url.startsWith('#')) return this.writeChildren(node);
        return `<a href="${this.writeVerbatim(node.url)}">${this.writeChildren(node)}</a>`;
      case 'image':
      case 'imageReference':
        return `<img alt="${this.writeVerbatim(node.alt ?? '')}">`;
      case 'footnoteDefinition':
        return `<div data-note="${this.writeVerbatim(normalizeLabel(node.label ?? ''))}">${this.writeChildren(node)}</div>`;
      case 'definition':
        // A line of the document, such as "[1]: Smith", may only look like the definition of a link.
        if ((node.position?.start.offset ?? 0) < this.definitions.length) return '';
        return `<p><span data-free>${this.writeVerbatim(this.getSource(node))}</span></p>`;
      default:
        return 'children' in node ? this.writeChildren(node) : '';
    }
  }

  private writeEmbeddedHtml(html: string, parent: Parents | undefined): string {
    const isBlock = CONTAINER_TYPES.has(parent?.type ?? '');
    return isBlock ? convertEmbeddedHtml(html, this.facts) : html;
  }

  private isRawHtml({ position }: Nodes): boolean {
    const end = position?.end.offset ?? 0;
    return this.masked.restoreSource(this.source.slice(end, end + 10)).startsWith('{=html}');
  }

  private writeItem(item: ListItem): string {
    const marker = /\d+[.)]|[-*+]/.exec(this.getSource(item))?.[0] ?? '';
    const box = typeof item.checked === 'boolean' ? ` ${item.checked ? '☒' : '☐'}` : '';
    return `<li data-marker="${marker}${box}">${this.writeChildren(item)}</li>`;
  }

  private writeCode(code: Code): string {
    const value = this.masked.restoreSource(code.value);
    const language = this.masked.restoreSource(code.lang ?? '');
    if (language === 'math') return `<p>${writeFormula(value, true)}</p>`;
    if (language === '{=html}') return value;
    const isIndented = !/^(?:```|~~~)/.test(this.getSource(code));
    if (isIndented && MARKUP_IN_CODE.test(code.value)) return convertInPieces(value, this.facts, 'indented');
    return `<pre>${escapeText(value)}</pre>`;
  }
}

/** Writes a table. `writeContent` gives the HTML of a cell's content. */
function writeTable<Cell extends Omit<SourceCell, 'markdown'>>(
  rows: Cell[][],
  writeContent: (cell: Cell) => string,
): string {
  const writeCell = (cell: Cell) => {
    const { isHeader, rowSpan = 1, columnSpan = 1 } = cell;
    const tagName = isHeader ? 'th' : 'td';
    const spans = rowSpan * columnSpan > 1 ? ` rowspan="${rowSpan}" colspan="${columnSpan}"` : '';
    return `<${tagName}${spans}>${writeContent(cell)}</${tagName}>`;
  };
  return `<table>${rows.map((cells) => `<tr>${cells.map(writeCell).join('')}</tr>`).join('')}</table>`;
}

/** Reads the Markdown between the block tags of HTML, so that no emphasis or formula runs from one cell into the next. */
function convertEmbeddedHtml(html: string, facts: MarkdownFacts): string {
  const convertText = (text: string) => {
    const trimmed = text.trim();
    return /[\\`*_[~^$]|==/.test(trimmed)
      ? text.replace(trimmed, () => convertInPieces(trimmed, facts, 'inline'))
      : text;
  };
  let converted = '';
  let copied = 0;
  for (const { 0: literal, index } of html.matchAll(LITERAL_HTML)) {
    converted += convertText(html.slice(copied, index)) + literal;
    copied = index + literal.length;
  }
  return `${converted}${convertText(html.slice(copied))}\n`;
}

function convertPiece(markdown: string, facts: MarkdownFacts, mode: ParseMode): string {
  const writer = new PieceWriter(markdown, facts, mode);
  return writer.writeSimpleHtml() ?? writer.writeHtml();
}

function convertInPieces(markdown: string, facts: MarkdownFacts, mode: ParseMode): string {
  const parts: string[] = [];
  for (const { source, gap } of splitIntoPieces(markdown)) {
    let html = convertPiece(source, facts, mode);
    // A list or a paragraph that was cut between two pieces is joined again.
    const previous = parts.pop() ?? '';
    const cutTag = (gap === undefined ? ['ul'] : ['ul', 'p']).find(
      (tagName) => previous.endsWith(`</${tagName}>`) && html.startsWith(`<${tagName}>`),
    );
    if (cutTag) html = html.slice(`<${cutTag}>`.length);
    parts.push(
      cutTag ? previous.slice(0, -`</${cutTag}>`.length) : previous,
      gap ?? (previous && '\n'),
      html,
    );
  }
  return parts.join('');
}

function convertSection(section: Section, facts: MarkdownFacts, depth: number): string {
  switch (section.kind) {
    case 'markdown':
      return convertInPieces(section.source, facts, 'blocks');
    case 'fence':
      return convertPiece(section.source, facts, 'blocks');
    case 'html':
      return convertEmbeddedHtml(section.source, facts);
    case 'table':
      return writeTable(section.table.rows, ({ markdown }) =>
        section.table.holdsBlocks && depth < MAX_GRID_DEPTH
          ? convertToHtml(markdown, facts, depth + 1)
          : convertInPieces(markdown, facts, 'inline'),
      );
  }
}

export function convertToHtml(markdown: string, facts: MarkdownFacts, depth = 0): string {
  return Array.from(splitIntoSections(markdown), (section) => convertSection(section, facts, depth)).join('');
}
