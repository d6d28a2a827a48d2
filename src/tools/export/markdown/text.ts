// Writes text as GitHub Flavored Markdown that reads back as the same text. mdast-util-to-markdown does the escaping.

import type { Code, Heading, Link, Paragraph, PhrasingContent } from 'mdast';
import { defaultHandlers, type Handle, toMarkdown, type Unsafe } from 'mdast-util-to-markdown';
import { clamp } from '../../../base/numbers.js';
import { QUOTE_ROLE } from '../../../model/document.js';
import type { TruthElement, TruthSpan } from '../../../model/truth.js';
import { findLookTag, findScriptTag, listLookTags, type Passage, splitAtSpans } from '../passage.js';
import { isAtWordEdges, removeBold, splitAtEmphasis } from './emphasis.js';
import { protectLatex } from './latex.js';

/** The number of each footnote, by the id of its element. */
export type NoteNumbers = ReadonlyMap<string, number>;

export interface MarkdownOptions {
  noteNumbers?: NoteNumbers;
  /** For a reader that knows no escapes. Only a character that would open a block at the start of a line is escaped. */
  verbatim?: boolean;
}

/** What GitHub and pandoc read as markup, beyond CommonMark: mathematics, strike-through, tables, emoji and footnotes. */
const EXTENDED_SYNTAX: Unsafe[] = [
  ...[...'\\<~$|'].map(
    (character): Unsafe => ({ character, inConstruct: 'phrasing', notInConstruct: 'destinationLiteral' }),
  ),
  ...[...'\\|'].map((character): Unsafe => ({ character, inConstruct: 'destinationLiteral' })),
  { character: ':', after: '(?:[a-z+-][\\w+-]*|100|1234):', notInConstruct: 'destinationLiteral' },

  // A footnote's mark with a colon after it could be read as the start of the footnote itself.
  { character: ':', beforeNode: 'footnoteReference' },
  // A line that starts in one of these ways could make a table of the line above it.
  { character: ':', after: '-', atBreak: true },
  { character: '-', after: ':', atBreak: true },
];

/** These take the place of the library's rules for the same characters, which would escape more, such as the "&" of "R&D". */
const NARROWER_RULES: Unsafe[] = [
  { character: '&', after: '#?\\w+;' },
  { character: '(', beforeNode: 'footnoteReference' },
];

/** Whether a rule keeps text from opening a heading, a list or a quotation, or from closing a heading. */
function protectsBlockStructure({ atBreak, character }: Unsafe): boolean {
  return character === '#' || (Boolean(atBreak) && '>-+=:.)'.includes(character));
}

/** A link's address always goes between angle brackets, where it needs the fewest escapes. */
const writeLink: Handle = (link: Link, _parent, state, info) => {
  const exitLabel = state.enter('label');
  const label = state.containerPhrasing(link, { ...info, before: '[', after: ']' });
  exitLabel();
  const exitAddress = state.enter('destinationLiteral');
  const address = state.safe(link.url, { ...info, before: '<', after: '>' });
  exitAddress();
  return `[${label}](<${address}>)`;
};

const writeRaw: Handle = ({ value }) => value;

const writeNoteMark: Handle = ({ identifier }) => `[^${identifier}]`;

function serialise(node: Code | Heading | Paragraph, { verbatim }: MarkdownOptions): string {
  // An option can only add rules for escaping. Taking some away needs a handler.
  const root: Handle = (tree, parent, state, info) => {
    state.unsafe = verbatim
      ? state.unsafe.filter(protectsBlockStructure)
      : [
          ...state.unsafe.filter(({ character }) => character !== '&' && character !== '('),
          ...NARROWER_RULES,
        ];
    return defaultHandlers.root(tree, parent, state, info);
  };
  const handlers = { root, link: writeLink, footnoteReference: writeNoteMark, raw: writeRaw };
  const markdown = toMarkdown({ type: 'root', children: [node] }, { unsafe: EXTENDED_SYNTAX, handlers });
  return markdown.replace(/\n$/, '');
}

/** Markup that is written just as it is. Before an HTML node, the library would turn a line break into a space. */
function createRaw(value: string): PhrasingContent {
  return { type: 'raw', value } as unknown as PhrasingContent;
}

function createTextNodes(
  text: string,
  lineBreak: PhrasingContent,
  { verbatim }: MarkdownOptions,
): PhrasingContent[] {
  // Whatever its rules are, the library doubles a backslash before punctuation, so verbatim text keeps those apart.
  const pieces = text.split(verbatim ? /([\n\\])/ : /(\n)/).filter(Boolean);
  return pieces.map((value) => {
    if (value === '\n') return lineBreak;
    return verbatim && value === '\\' ? createRaw(value) : { type: 'text', value };
  });
}

function encloseInTag(nodes: PhrasingContent[], tag: string): PhrasingContent[] {
  return [createRaw(`<${tag}>`), ...nodes, createRaw(`</${tag}>`)];
}

/** Backticks cannot hold a line break or a space at an end, and in a table they cannot hold a pipe. */
const UNFIT_FOR_BACKTICKS = /[\n|]|^\s|\s$/;

/** Writes a piece of text that all of `spans` cover. Code and strike-through take Markdown's own syntax where it is safe. */
function createLookNodes(
  { text, spans = [] }: Passage,
  isWholeWords: boolean,
  lineBreak: PhrasingContent,
  options: MarkdownOptions,
): PhrasingContent[] {
  let nodes = createTextNodes(text, lineBreak, options);
  for (const tag of listLookTags(spans)) {
    if (tag === 'code' && !UNFIT_FOR_BACKTICKS.test(text)) nodes = [{ type: 'inlineCode', value: text }];
    else if (tag === 'del' && isWholeWords) nodes = [createRaw('~~'), ...nodes, createRaw('~~')];
    else nodes = encloseInTag(nodes, tag);
  }
  return nodes;
}

/** The nodes of a passage, with its links, superscripts, subscripts and the marks of its footnotes. */
function createUnemphasisedNodes(
  passage: Passage,
  lineBreak: PhrasingContent,
  options: MarkdownOptions,
): PhrasingContent[] {
  return splitAtSpans(
    passage,
    (span) => span.note ?? span.link ?? span.latex ?? findScriptTag(span) ?? findLookTag(span),
  ).flatMap(({ start, text, spans }): PhrasingContent[] => {
    const noteNumber = spans.map(({ note }) => options.noteNumbers?.get(note ?? '')).find(Boolean);
    if (noteNumber) return [{ type: 'footnoteReference', identifier: String(noteNumber) }];
    const tag = spans.map(findScriptTag).find(Boolean);
    const url = spans.find(({ link }) => link)?.link;
    const isWholeWords = isAtWordEdges(passage.text, start, start + text.length);
    const latex = spans.find((span) => span.latex)?.latex;
    const nodes = latex
      ? [createRaw(`$${protectLatex(latex)}$`)]
      : createLookNodes({ text, spans }, isWholeWords, lineBreak, options);
    const children = tag ? encloseInTag(nodes, tag) : nodes;
    return url ? [{ type: 'link', url, children }] : children;
  });
}

function createNodes(
  passage: Passage,
  lineBreak: PhrasingContent,
  options: MarkdownOptions,
): PhrasingContent[] {
  return splitAtEmphasis(passage).flatMap(({ part, bold, italic, needsTags }): PhrasingContent[] => {
    const nodes = createUnemphasisedNodes(part, lineBreak, options);
    if (needsTags) {
      const inner = italic ? encloseInTag(nodes, 'em') : nodes;
      return bold ? encloseInTag(inner, 'strong') : inner;
    }
    const children: PhrasingContent[] = italic ? [{ type: 'emphasis', children: nodes }] : nodes;
    return bold ? [{ type: 'strong', children }] : children;
  });
}

/** Matches all that could need an escape away from the start of a line, and white space at an end. */
const MAY_NEED_ESCAPE = /[\\`*_[\]<&~$|\t\r]|:(?! )|^\s|\s$/;

/** Gives the text of nodes that are only text with nothing to escape. The library takes long to find that out. */
function findPlainText(nodes: readonly PhrasingContent[]): string | undefined {
  const [node = { type: 'text', value: '' }] = nodes;
  return nodes.length <= 1 && node.type === 'text' && !MAY_NEED_ESCAPE.test(node.value)
    ? node.value
    : undefined;
}

/** Each line feed becomes a hard line break, and `indent` opens each line after the first. */
export function paragraphToMarkdown(passage: Passage, indent = '', options: MarkdownOptions = {}): string {
  const children = createNodes(passage, { type: 'break' }, options);
  const plainText = findPlainText(children);
  if (plainText && /^\p{L}/u.test(plainText)) return plainText;
  return serialise({ type: 'paragraph', children }, options).replaceAll('\n', `\n${indent}`);
}

/** A heading or a cell has to stay on one line of Markdown, so its line feeds become HTML. */
const HTML_BREAK = createRaw('<br>');

export function headingToMarkdown(passage: Passage, level = 1, options: MarkdownOptions = {}): string {
  return serialise(
    {
      type: 'heading',
      depth: clamp(level, 1, 6) as Heading['depth'],
      children: createNodes(removeBold(passage), HTML_BREAK, options),
    },
    options,
  );
}

/** A bar in a formula would end its cell, so it is written as a command. */
function spellOutBars(span: TruthSpan): TruthSpan {
  if (!span.latex) return span;
  return { ...span, latex: span.latex.replaceAll('\\|', '\\Vert{}').replaceAll('|', '\\vert{}') };
}

export function cellToMarkdown({ text, spans }: Passage): string {
  const nodes = createNodes({ text, spans: spans?.map(spellOutBars) }, HTML_BREAK, {});
  // The pipe keeps the text from the start of a line, where more would be escaped than a cell needs.
  return (
    findPlainText(nodes) ??
    serialise({ type: 'paragraph', children: [createRaw('|'), ...nodes] }, {}).slice(1)
  );
}

/** A displayed formula, with its number as a tag. */
export function formulaToMarkdown(latex: string, { text, spans }: Passage): string {
  const label = spans?.find(({ role }) => role === 'label');
  const tag = label ? ` \\tag{${text.slice(label.start, label.end).replace(/^\((.*)\)$/, '$1')}}` : '';
  return `$$\n${protectLatex(latex.trim().replace(/\s+/g, ' ') + tag)}\n$$`;
}

/** A fenced block of code. Its fence is longer than any row of backticks in it. */
export function codeToMarkdown(code: string, language?: string): string {
  return serialise({ type: 'code', value: code, lang: language }, {});
}

/** Puts a prefix, such as that of a quotation, before each line of a block. */
export function prefixLines(block: string, prefix: string): string {
  return prefix ? block.replace(/^.*$/gm, (line) => (line ? prefix + line : prefix.trimEnd())) : block;
}

/** Counts the quotations that an element stands in. An item's level is that of its list. */
export function countQuoteLevels({ kind, role, level = 1 }: TruthElement): number {
  if (kind === 'sidebar' || (kind === 'item' && role === QUOTE_ROLE)) return 1;
  return kind === 'paragraph' && role === QUOTE_ROLE ? level : 0;
}
