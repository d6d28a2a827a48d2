// Sets a file's truth against what its pages show.
import { BASELINE } from '../layout/placed.js';
import { rounded } from '../model/numbers.js';
import type { Box, Truth, TruthElement, TruthLine } from '../model/truth.js';
import type { ShownCharacter, ShownPage } from './reader.js';

/** How far, in points, a line's ends and baseline may be from the truth's. */
export const TOLERANCE = 1.5;

export interface Difference {
  cause: string;
  element?: string;
  page?: number;
  truth?: Omit<TruthLine, 'page'>;
  shown?: Omit<TruthLine, 'page'>;
}

export interface Comparison {
  lines: number;
  /** The furthest that an edge of a matching line or picture was from the truth's, in points. */
  worst: number;
  differences: Difference[];
}

/**
 * What a page can show of a text. Readers spell ligature characters out, and no glyph tells one
 * space or hyphen from its no-break twin. Accents come last, since readers report them out of turn.
 */
function comparable(text: string): string {
  const spelt = text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replaceAll('\u2011', '-')
    .normalize('NFD');
  const accents = spelt.match(/\p{M}/gu) ?? [];
  return spelt.replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim() + accents.sort().join('');
}

/** A gap of this many ems is a space. The bundled fonts' narrowest ordinary one is 0.226. */
const WORD_GAP = 0.1;

/** Characters from left to right, with a space wherever the page shows one. */
function textOf(characters: ShownCharacter[]): string {
  let end = Infinity;
  let start = -Infinity;
  // The letters of a ligature share one origin and too little width, so a gap after one proves nothing.
  let measured = true;
  const parts = characters
    .toSorted((a, b) => a.left - b.left)
    .map((character) => {
      if (!takesRoom(character)) return character.text;
      const spaced = (character.spaced || measured) && character.left - end > WORD_GAP * character.size;
      end = character.right;
      measured = character.left - start > 0.01;
      start = character.left;
      return spaced ? ` ${character.text}` : character.text;
    });
  return parts.join('');
}

function takesRoom({ text }: ShownCharacter): boolean {
  return !/\p{M}/u.test(text);
}

/** The line that some characters make, given its height. */
function lineOf(characters: ShownCharacter[], height: number) {
  const solid = characters.filter(takesRoom);
  const placed = solid.length > 0 ? solid : characters;
  const top = (placed[0]?.baseline ?? 0) - BASELINE * height;
  const left = placed.reduce((least, each) => Math.min(least, each.left), Infinity);
  const right = placed.reduce((most, each) => Math.max(most, each.right), -Infinity);
  return { text: textOf(characters), box: [left, top, right, top + height].map(rounded) as Box };
}

function distance(a: Box, b: Box): number {
  return Math.max(...a.map((edge, index) => Math.abs(edge - (b[index] ?? 0))));
}

function inside({ left, baseline }: ShownCharacter, box: Box, margin: number): boolean {
  return baseline > box[1] && baseline <= box[3] && left >= box[0] - margin && left <= box[2] + margin;
}

/** Less than the padding between two cells' text. */
const REACH = 4;

/** What the truth puts on one page. A table's lines across its rows are checked as well as its cells' own. */
interface Expected {
  lines: { element: string; line: TruthLine; inCell: boolean }[];
  frames: TruthElement[];
}

function byPage({ pages, elements }: Truth): Expected[] {
  const expected = pages.map((): Expected => ({ lines: [], frames: [] }));
  for (const element of elements) {
    if (element.frame) expected[element.frame.page - 1]?.frames.push(element);
    if (element.geometry === 'frame') continue;
    const add = (inCell: boolean) => (line: TruthLine) =>
      expected[line.page - 1]?.lines.push({ element: element.id, line, inCell });
    element.lines.forEach(add(false));
    for (const cell of element.cells ?? []) cell.lines.forEach(add(true));
  }
  return expected;
}

/** Faults that the truth has whatever the pages show. */
function selfContradictions({ pages, elements }: Truth): Difference[] {
  const joined = (parts: { text: string }[]) => parts.flatMap(({ text }) => text || []).join(' ');
  return elements.flatMap((element) => {
    const texts = element.cells ?? [element];
    const agree = texts.every(({ text, lines }) => joined(lines) === text) && joined(texts) === element.text;
    const regions = [element.frame ?? [], element.lines, texts.flatMap(({ lines }) => lines)].flat();
    if (regions.some(({ page }) => page > pages.length))
      return [{ element: element.id, cause: 'the truth puts it on a page that it does not list' }];
    return agree ? [] : [{ element: element.id, cause: 'the truth’s text is not that of its lines' }];
  });
}

class PageCheck {
  readonly #page: number;
  readonly #shown: ShownPage;
  readonly #result: Comparison;
  readonly #claimed = new Set<ShownCharacter>();
  readonly #pictures: Box[];

  constructor(page: number, shown: ShownPage, result: Comparison) {
    this.#page = page;
    this.#shown = shown;
    this.#result = result;
    this.#pictures = [...shown.pictures];
  }

  #differ(difference: Difference): void {
    this.#result.differences.push({ ...difference, page: this.#page });
  }

  #claim(box: Box, margin: number, shared = false): ShownCharacter[] {
    const found = this.#shown.characters.filter(
      (each) => inside(each, box, margin) && (shared || !this.#claimed.has(each)),
    );
    for (const character of shared ? [] : found) this.#claimed.add(character);
    return found;
  }

  line({ element, line: { text, box }, inCell }: Expected['lines'][number]): void {
    if (!inCell) this.#result.lines++;
    const found = this.#claim(box, REACH, inCell);
    const truth = { text, box };
    const shown = lineOf(found, box[3] - box[1]);
    const baseline = box[1] + BASELINE * (box[3] - box[1]);
    const strays = found.filter(takesRoom).map((each) => Math.abs(each.baseline - baseline));
    const off = Math.max(distance(box, shown.box), ...strays);
    if (found.length === 0) this.#differ({ element, cause: 'nothing is shown there', truth });
    else if (comparable(shown.text) !== comparable(text))
      this.#differ({ element, cause: 'the text differs', truth, shown });
    else if (off > TOLERANCE)
      this.#differ({ element, cause: `the box is ${rounded(off)} pt off`, truth, shown });
    else this.#result.worst = Math.max(this.#result.worst, rounded(off));
  }

  /** A frame holds a picture of its size or, where the renderer typesets the inside, the element's text. */
  frame({ id: element, frame, text, geometry }: TruthElement): void {
    if (!frame) return;
    const truth = { text, box: frame.box };
    const index = this.#pictures.findIndex((picture) => distance(picture, frame.box) <= TOLERANCE);
    if (index >= 0) {
      this.#result.worst = Math.max(
        this.#result.worst,
        distance(this.#pictures.splice(index, 1)[0] as Box, frame.box),
      );
      return;
    }
    const found = geometry === 'frame' ? this.#claim(frame.box, TOLERANCE) : [];
    // A spreadsheet wraps its cells, and paints them, in its own way.
    const letters = (all: string) => [...comparable(all).replaceAll(' ', '')].sort().join('');
    if (found.length === 0 && (text !== '' || !geometry))
      this.#differ({ element, cause: 'no picture is shown there', truth });
    else if (letters(textOf(found)) !== letters(text)) {
      this.#differ({
        element,
        cause: 'the text in the frame differs',
        truth,
        shown: { text: textOf(found), box: frame.box },
      });
    }
  }

  /** Whatever is shown and not in the truth. */
  rest(): void {
    const rows = new Map<number, ShownCharacter[]>();
    for (const character of this.#shown.characters.filter((each) => !this.#claimed.has(each))) {
      const row = Math.round(character.baseline);
      rows.set(row, [...(rows.get(row) ?? []), character]);
    }
    for (const row of rows.values())
      this.#differ({ cause: 'this text is in no line of the truth', shown: lineOf(row, 0) });
    for (const box of this.#pictures)
      this.#differ({
        cause: 'this picture is not in the truth',
        shown: { text: '', box: box.map(rounded) as Box },
      });
  }
}

export function compare(truth: Truth, pageCount: number, pageAt: (number: number) => ShownPage): Comparison {
  const result: Comparison = { lines: 0, worst: 0, differences: selfContradictions(truth) };
  if (pageCount !== truth.pages.length) {
    result.differences.push({
      cause: `${pageCount} pages are shown, and the truth has ${truth.pages.length}`,
    });
  }
  byPage(truth)
    .slice(0, pageCount)
    .forEach(({ lines, frames }, index) => {
      const shown = pageAt(index + 1);
      const { width = 0, height = 0 } = truth.pages[index] ?? {};
      if (distance([0, 0, width, height], [0, 0, shown.width, shown.height]) > TOLERANCE) {
        const cause = `the page is ${rounded(shown.width)} × ${rounded(shown.height)} pt, and the truth has ${width} × ${height}`;
        result.differences.push({ page: index + 1, cause });
      }
      const check = new PageCheck(index + 1, shown, result);
      for (const line of lines) check.line(line);
      for (const element of frames) check.frame(element);
      check.rest();
    });
  return result;
}
