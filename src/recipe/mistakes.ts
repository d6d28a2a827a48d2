// Valid YAML that would silently lose part of what its author typed.
import { isScalar, type ParsedNode } from 'yaml';

export const COMMENT = 'a # after a space starts a comment, so this value needs quotes';

const TEXTS = new Set([
  'paragraph',
  'heading',
  'item',
  'sidebar',
  'note',
  'text',
  'cell',
  'key',
  'value',
  'header',
  'footer',
]);

/** What is wrong with a key's value, as it stands in the file's text. */
export function mistakeIn(key: string, value: ParsedNode, text: string): string | undefined {
  if (!isScalar(value)) return undefined;
  const [start, end] = value.range;
  // As in "Invoice #42".
  if (TEXTS.has(key) && value.type === 'PLAIN' && /^ +#\d/.test(text.slice(end, end + 20))) return COMMENT;
  // The \f of \frac is a form feed.
  const escapes =
    key === 'equation' && value.type === 'QUOTE_DOUBLE' ? text.slice(start, end).match(/\\./g) : null;
  return escapes?.some((each) => /[a-tv-wyzLNP]/.test(each))
    ? 'in double quotes, a backslash starts an escape, so LaTeX needs single quotes'
    : undefined;
}
