// A shortcut past micromark for the commonest Markdown: paragraphs, headings, lists and cells with simple inline markup.
// It is many times faster, and gives nothing where it is not certain to read as micromark does. The text that it is given
// has its extras masked, and the placeholders are still in what it returns.
import { escapeText } from '../../../../base/xml.js';

const INLINE_MARKUP = new RegExp(
  [
    String.raw`\\(?<escaped>[!-/:-@[-\x60{-~\n])`,
    // Emphasis counts only around whole words.
    String.raw`(?<=^|[\s(“])(?<mark>\*\*?|_)(?!\s)(?<emphasised>(?:[^*_\\\x60]|\\[^*_]){1,500})(?<!\s)\k<mark>(?=[\s.,;:)”<\\]|$)`,
    String.raw`(?<!\x60)\x60(?! )(?<code>[^\x60\n\uFDD0]+)\x60(?![\x60\uFDD0])`,
    String.raw`(?<!!)\[(?!\^)(?<label>[^*_\\\x60[\]<]+)\]\((?:<(?<bracketedTarget>[\w#%+./:=?@-]*)>|(?<target>[\w#%+./:=?@-]*))\)`,
    '(?<html></?(?:br|su[bp]|u)>|&(?:amp|lt|gt);)',
    // Any other markup is left to micromark.
    String.raw`[\\\x60*_[\0]|<(?!\s)|~~|&#?\w+;`,
  ].join('|'),
  'g',
);

/** Matches a line that could start or end a block. One that starts with other markup is found as inline markup. */
const BLOCK_SYNTAX = /^[ \t]*(?:[>#+=:|-]|\d+[.)](?!\S)|<[^>]*>\s*$|$)/;
const HEADING = /^(#{1,6}) ([^#]+)$/;
const ITEM_START = /^([-*+]|\d{1,9}[.)]) {1,4}(?=\S)/;
const BULLET_ITEM_START = /^[-*+] /;

function convertMarkup(groups: Record<string, string | undefined>): string | undefined {
  const { escaped, emphasised, code, label, bracketedTarget, target = bracketedTarget, html } = groups;
  const literal = escaped ?? code;
  if (literal) return escapeText(literal);
  if (emphasised) return convertInline(emphasised);
  const content = label && convertInline(label);
  return content && target?.startsWith('#') ? `<a href="${target}">${content}</a>` : (content ?? html);
}

function convertInline(text: string): string | undefined {
  let converted = '';
  let copied = 0;
  for (const { 0: markup, index, groups = {} } of text.matchAll(INLINE_MARKUP)) {
    const html = convertMarkup(groups);
    if (html === undefined) return undefined;
    converted += escapeText(text.slice(copied, index)) + html;
    copied = index + markup.length;
  }
  return converted + escapeText(text.slice(copied));
}

export function convertSimpleInline(markdown: string): string | undefined {
  const text = markdown.trim();
  return /\n\s*\n/.test(text) ? undefined : convertInline(text);
}

interface Block {
  html: string;
  /** The index of the line after it. */
  end: number;
  /** For an item, the last character of its marker. Neighbouring items are of one list if they have the same. */
  listType?: string;
}

function findEnd(lines: readonly string[], start: number, continues: (line: string) => boolean): number {
  let end = start + 1;
  while (end < lines.length && continues(lines[end] as string)) end++;
  return end;
}

function readItem(
  lines: readonly string[],
  start: number,
  opening: string,
  marker: string,
): Block | undefined {
  const indent = ' '.repeat(opening.length);
  const end = findEnd(lines, start, (line) => line === '' || line.startsWith(indent));
  const nextLine = lines[end];
  const listType = marker.slice(-1);
  // Without a blank line before it, anything but the list's next item could still belong to this one.
  if (nextLine && lines[end - 1] && !ITEM_START.exec(nextLine)?.[1]?.endsWith(listType)) return undefined;
  const content = convertBlocks(
    lines.slice(start, end).map((line) => line.slice(indent.length)),
    '',
  );
  return content ? { html: `<li data-marker="${marker}">${content}</li>`, end, listType } : undefined;
}

function readBlock(lines: readonly string[], start: number): Block | undefined {
  const line = lines[start] as string;
  const [opening, marker = ''] = ITEM_START.exec(line) ?? [];
  if (opening) return readItem(lines, start, opening, marker);
  const [, hashes, title = ''] = HEADING.exec(line) ?? [];
  const end = hashes
    ? start + 1
    : findEnd(lines, start, (next) => next !== '' && !BULLET_ITEM_START.test(next));
  const ownLines = lines.slice(start, end);
  if (!hashes && (/^\s/.test(line) || ownLines.some((each) => BLOCK_SYNTAX.test(each)))) return undefined;
  const content = convertInline((hashes ? title : ownLines.join('\n')).trim());
  const tagName = hashes ? `h${hashes.length}` : 'p';
  return content ? { html: `<${tagName}>${content}</${tagName}>`, end } : undefined;
}

function convertBlocks(lines: readonly string[], separator: string): string | undefined {
  const parts: string[] = [];
  let listType: string | undefined;
  for (let start = 0; start < lines.length; start++) {
    if (lines[start] === '') continue;
    const block = readBlock(lines, start);
    if (!block) return undefined;
    if (!block.listType) parts.push(block.html);
    else {
      const opening = block.listType === listType ? parts.pop()?.slice(0, -'</ul>'.length) : '<ul>';
      parts.push(`${opening}${block.html}</ul>`);
    }
    listType = block.listType;
    start = block.end - 1;
  }
  return parts.join(separator);
}

export function convertSimpleBlocks(markdown: string): string | undefined {
  return convertBlocks(markdown.trimEnd().split('\n'), '\n');
}
