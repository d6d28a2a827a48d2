import { readFileSync } from 'node:fs';

/** The examples of docs/library.md, by the file name in the first line of each. */
export const EXAMPLES = Object.fromEntries(
  [...readFileSync('docs/library.md', 'utf8').matchAll(/```(?:js|yaml)\n((?:\/\/|#) (\S+)\n.*?)```/gs)].map(
    ([, text, name]) => [name, text],
  ),
);

/** What an example's closing comments say that it prints. */
export function printedBy(name) {
  const [, ...lines] = EXAMPLES[name].match(/(?<=^\/\/ ).*\n/gm);
  return lines.join('');
}
