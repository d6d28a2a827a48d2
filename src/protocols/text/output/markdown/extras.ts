// The inline syntax that GitHub's Markdown lacks or reads otherwise: formulas, note marks, highlights, and pandoc's scripts and attributes.
// Each is replaced by a placeholder before parsing, and by its HTML afterwards.
import { escapeText } from '../../../../base/xml.js';

/** What has to be known of the whole output to read a part of it. */
export interface MarkdownFacts {
  noteLabels: Set<string>;
  linkLabels: Set<string>;
  /** Whether the tool escapes all punctuation, as mammoth does. Its `\(` is then a parenthesis, and its `__` is always bold. */
  escapesPunctuation: boolean;
}

/** A placeholder is a number between two noncharacters, which Unicode keeps for a program's own use. */
const PLACEHOLDER = /\uFDD0(\d+)\uFDD1/g;
export const PLACEHOLDER_CHARACTERS = /[\uFDD0\uFDD1]/g;

/** One character or escape of a formula, which does not run over a blank line. */
const FORMULA_UNIT = String.raw`(?:[^$\\\n]|\\[^()[\]]|\n(?!\s*\n))`;
const ATTRIBUTE = String.raw`(?:(?:#[\p{L}\p{N}_]|\.[\p{L}_])[^\s{}]*|[\w-]+="[^"]{0,500}")`;
const ATTRIBUTES = String.raw`\{${ATTRIBUTE}(?:\s+${ATTRIBUTE}){0,20}\}`;
const SCRIPT = String.raw`(?:[^\s\\^~[\]|]|\\.){1,100}`;
/** Pandoc escapes a "(842)" or "(a)" that starts a line, an item or a cell, lest it be read as the label of a list item. */
const ESCAPED_LABEL = String.raw`(?=\\\()(?<=(?:^|\|)[-+*>\d. \t]{0,40})\\\((?:\d{1,9}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})\\\)(?=\s|$)`;

const EXTRA = new RegExp(
  [
    ESCAPED_LABEL,
    String.raw`\$\$(?<displayed>(?:[^$\\]|\\[^]){1,4000})\$\$`,
    '\\$`(?<quoted>[^`]{1,4000})`\\$',
    String.raw`\$(?<dollars>${FORMULA_UNIT}{1,2000})\$(?!\d)`,
    String.raw`\\\((?<parentheses>${FORMULA_UNIT}{1,2000})\\\)`,
    String.raw`\\\[(?<brackets>${FORMULA_UNIT}{1,4000})\\\]`,
    String.raw`(?<!^ {0,3}(?=\[\^[^\s[\]]{1,100}\]:))\[\^(?<note>[^\s[\]]{1,100})\]`,
    String.raw`\^(?<superscript>${SCRIPT}|\([^\n()]{1,20}\)(?=\^))\^(?!\d)`,
    String.raw`(?<!~)~(?<subscript>${SCRIPT})~(?![~\d])`,
    String.raw`(?<![^\s*_>~\[(|])==(?<highlight>[^\s=>](?:(?!==)[^\n]){0,2000})(?<![\s=\\])==(?![=\p{L}\p{N}])`,
    '(?<underscores>__)',
    String.raw`\[(?<span>(?:[^[\]\\]|\\.|\[[^[\]]{0,200}\]){0,2000})\](?<spanAttributes>${ATTRIBUTES})`,
    String.raw`(?<attributes>${ATTRIBUTES}|\{=\w+\})`,
    // Nothing is sought inside an escape, a code span, a tag or a link's target.
    String.raw`\\.|\x60[^\x60\n]{1,500}\x60|<[a-zA-Z][^<>\n]{0,500}>|\]\([^\s()]{1,500}\)`,
  ].join('|'),
  'gmu',
);

/** Every extra has one of these. */
const SIGN_OF_EXTRA = /[$^~{]|==|__|\\[([]/;

export function writeFormula(latex: string, isDisplayed: boolean): string {
  return `<math${isDisplayed ? ' display="block"' : ''}>${escapeText(latex)}</math>`;
}

export function normalizeLabel(label: string): string {
  return label.trim().replace(/\s+/g, ' ').toLowerCase();
}

function hasLatexSyntax(text: string): boolean {
  return /\\[a-zA-Z]|[\^_]\{|[\w)}][\^_][\w\\]/.test(text.replace(/\\[^a-zA-Z]/g, ' '));
}

function isPadded(text: string): boolean {
  return /^\s/.test(text) && /\s$/.test(text);
}

/** Tells "$x^2$", "$ a_{1} $", "$n = 5$" and "$f(x)$" from what stands between the signs of two prices. */
function isFormulaBetweenDollars(text: string): boolean {
  if (text !== text.trim()) return isPadded(text) && hasLatexSyntax(text);
  if (hasLatexSyntax(text) || /^[\^_]|\\%/.test(text)) return true;
  if (/^[,.;:)/]|\s\p{L}{2}|[(/]$/u.test(text)) return false;
  return /[=<>+]/.test(text) || /^(?:[\d.]+[a-z]?|\D\S*(?:, \S+)*)$/.test(text);
}

/** Finds the formula in a match. Dollar signs may be prices, and `\(` and `\[` may be escaped brackets. */
function convertFormula(
  groups: Record<string, string | undefined>,
  facts: MarkdownFacts,
): string | undefined {
  const { displayed, quoted, dollars, parentheses, brackets } = groups;
  if (displayed?.trim() && (!/\n\s*\n/.test(displayed) || hasLatexSyntax(displayed)))
    return writeFormula(displayed, true);
  if (quoted) return writeFormula(quoted, false);
  if (dollars && isFormulaBetweenDollars(dollars)) return writeFormula(dollars, false);
  if (parentheses && (!facts.escapesPunctuation || hasLatexSyntax(parentheses)))
    return writeFormula(parentheses, false);
  if (brackets && (hasLatexSyntax(brackets) || (isPadded(brackets) && /[=<>+]/.test(brackets))))
    return writeFormula(brackets, true);
  return undefined;
}

/** Markdown whose extras are replaced by placeholders. */
export class MaskedMarkdown {
  readonly source: string;
  private readonly extras: { source: string; html: string }[] = [];

  constructor(
    markdown: string,
    private readonly facts: MarkdownFacts,
  ) {
    this.source = this.mask(markdown);
  }

  restoreSource(text: string): string {
    return text.replace(PLACEHOLDER, (_, index) => this.extras[index]?.source ?? '');
  }

  restoreHtml(html: string): string {
    return html.replace(PLACEHOLDER, (_, index) => this.extras[index]?.html ?? '');
  }

  private addPlaceholder(source: string, html: string): string {
    return `\uFDD0${this.extras.push({ source, html }) - 1}\uFDD1`;
  }

  private mask(markdown: string): string {
    if (!SIGN_OF_EXTRA.test(markdown)) return markdown;
    const pattern = new RegExp(EXTRA);
    let masked = '';
    let copied = 0;
    for (let match = pattern.exec(markdown); match; match = pattern.exec(markdown)) {
      const replacement = this.replaceExtra(match[0], match.groups ?? {});
      if (replacement !== undefined) {
        masked += markdown.slice(copied, match.index) + replacement;
        copied = pattern.lastIndex;
      } else if (Object.values(match.groups ?? {}).some(Boolean)) pattern.lastIndex = match.index + 2;
    }
    return masked + markdown.slice(copied);
  }

  private replaceExtra(source: string, groups: Record<string, string | undefined>): string | undefined {
    const { note, superscript, subscript, highlight, span, spanAttributes, attributes, underscores } = groups;
    if (superscript) return this.wrap('^', superscript, '^', 'sup');
    if (subscript) return this.wrap('~', subscript, '~', 'sub');
    if (highlight) return this.wrap('==', highlight, '==', 'mark');
    if (span !== undefined) {
      return this.wrap(
        '[',
        span,
        `]${spanAttributes}`,
        spanAttributes?.includes('.deletion') ? 'del' : 'span',
      );
    }
    if (attributes || (underscores && this.facts.escapesPunctuation)) return this.addPlaceholder(source, '');
    if (note && this.facts.noteLabels.has(normalizeLabel(note))) {
      return this.addPlaceholder(source, `<a data-note-mark="${escapeText(normalizeLabel(note))}"></a>`);
    }
    const formula = convertFormula(groups, this.facts);
    return formula && this.addPlaceholder(source, formula);
  }

  private wrap(opening: string, content: string, closing: string, tagName: string): string {
    const inner = this.mask(content.replaceAll('\\ ', ' '));
    return (
      this.addPlaceholder(opening, `<${tagName}>`) + inner + this.addPlaceholder(closing, `</${tagName}>`)
    );
  }
}
