// How lines make up a text.

export interface Joinable {
  text: string;
  /** `tight`: the next line goes on with no space. `hyphen`: the same, after a hyphen that is no part of the text. */
  end?: 'tight' | 'hyphen';
  /** The number of line feeds that were typed after it. */
  breaks?: number;
}

/** What a line gives to the text, with the space that parts it from the next. */
export function partOf({ text, end }: Joinable): string {
  return end === 'hyphen' ? text.slice(0, -1) : end ? text : `${text} `;
}

export function joinLines(lines: readonly Joinable[]): string {
  return lines.map((line, index) => (index + 1 < lines.length ? partOf(line) : line.text)).join('');
}

/** Joins the lines that merely wrap, and gives the parts between typed line feeds and cuts, if there are several. */
export function partsOf(lines: readonly Joinable[]): Joinable[] | undefined {
  const groups: Joinable[][] = [[]];
  for (const line of lines) {
    groups.at(-1)?.push(line);
    if (line.breaks || line.end) groups.push([]);
  }
  if (groups.length === 1) return undefined;
  return groups.map((group) => ({
    text: joinLines(group),
    end: group.at(-1)?.end,
    breaks: group.at(-1)?.breaks,
  }));
}

export function hasDropCap([first]: readonly Joinable[]): boolean {
  return first?.end === 'tight' && /^\p{Lu}$/u.test(first.text);
}

/** A drop cap has a box of its own, and is read with the line that it starts. `texts` has one for each line. */
export function withCap(lines: readonly Joinable[], texts = lines.map(({ text }) => text)): string[] {
  return hasDropCap(lines) ? [texts.slice(0, 2).join(''), ...texts.slice(2)] : texts;
}
