// The place that the next line goes to, as pages and columns fill.
import { sum } from '../model/numbers.js';
import { PAGE_END_GUARD } from './page.js';
import { type Frame, NOTE_RULE, type PageGeometry, type PlacedColumns, type PlacedNote } from './placed.js';

const NOTE_GAP = NOTE_RULE.above + NOTE_RULE.width + NOTE_RULE.below;

/** The whole points that the gap before notes takes. Its fraction comes out of the page end's guard. */
export const NOTE_ROOM = Math.floor(NOTE_GAP);

/** What whole lines and widow control may leave unused at the foot of a column. */
const WASTE = 40;

export function heightOfNotes(notes: readonly PlacedNote[]): number {
  return sum(notes.map(({ lines, format }) => lines.length * format.lineHeight));
}

export class Cursor {
  page = 1;
  /** From the top of the text area. */
  y = 0;
  readonly noteRules: Frame[] = [];
  readonly #geometry: PageGeometry;
  #columns: PlacedColumns | undefined;
  #column = 0;
  /** Where the columns start on this page. */
  #start = 0;
  #notes: PlacedNote[] = [];
  /** The room of the notes to the text above the columns, which run across this page's foot. */
  #pageNotes = 0;

  constructor(geometry: PageGeometry) {
    this.#geometry = geometry;
  }

  get top(): number {
    return this.#geometry.margins.top + this.y;
  }

  /** How far this column is from the first. */
  get right(): number {
    return this.#columns ? this.#column * (this.#columns.width + this.#columns.gutter) : 0;
  }

  get inColumns(): boolean {
    return this.#columns !== undefined;
  }

  get atTop(): boolean {
    return this.y === 0 && this.#column === 0;
  }

  /** The height of each column that is still to come on this page. */
  get laterRooms(): number[] {
    const room = this.#geometry.depth - this.#pageNotes - this.#start;
    return Array((this.#columns?.count ?? 1) - this.#column - 1).fill(room);
  }

  get atStart(): boolean {
    return this.y === this.#start;
  }

  get hasNotes(): boolean {
    return this.#notes.length > 0 || this.#pageNotes > 0;
  }

  /** The height that is left. */
  get room(): number {
    return (
      this.#geometry.depth -
      this.#pageNotes -
      (this.#notes.length > 0 ? NOTE_ROOM + heightOfNotes(this.#notes) : 0) -
      this.y
    );
  }

  /** Whether so much fits, here or in a new column of this page. LibreOffice puts no column's notes on a page that has notes across it. */
  fits(height: number, withNotes: boolean, where: 'here' | 'next column' = 'here'): boolean {
    if (withNotes && this.#pageNotes > 0) return false;
    if (where === 'here')
      return height + (withNotes && this.#notes.length === 0 ? NOTE_ROOM : 0) <= this.room;
    return height + (withNotes ? NOTE_ROOM : 0) <= this.#geometry.depth - this.#pageNotes - this.#start;
  }

  /** Whether text of this height would run from this page's columns onto the next page. */
  overrunsPage(height: number, withNotes: boolean): boolean {
    if (!this.#columns || this.atTop) return false;
    if (this.inLastColumn) return !this.fits(height, withNotes);
    // It is not counted on that any of it stays in this column.
    const later =
      (this.#columns.count - this.#column - 1) *
      (this.#geometry.depth - this.#pageNotes - this.#start - WASTE);
    return !this.fits(height, withNotes) && height > later;
  }

  get inLastColumn(): boolean {
    return this.#column + 1 >= (this.#columns?.count ?? 1);
  }

  addNotes(notes: readonly PlacedNote[]): void {
    this.#notes.push(...notes);
  }

  /** Sets the notes so far at the foot of the column. */
  settleNotes(): void {
    if (this.#notes.length === 0) return;
    const { margins, depth, measure } = this.#geometry;
    let top = margins.top + depth + PAGE_END_GUARD - heightOfNotes(this.#notes);
    const width = (this.#columns?.width ?? measure) * NOTE_RULE.share;
    this.noteRules.push({
      page: this.page,
      left: margins.left + this.right,
      top: top - NOTE_RULE.below - NOTE_RULE.width / 2,
      width,
      height: 0,
    });
    for (const line of this.#notes.flatMap((note) => note.lines)) {
      Object.assign(line, { page: this.page, left: line.left + this.right, top });
      top += line.height;
    }
    this.#notes = [];
  }

  startColumns(columns: PlacedColumns): void {
    this.#pageNotes = this.#notes.length > 0 ? NOTE_ROOM + heightOfNotes(this.#notes) : 0;
    this.settleNotes();
    this.#columns = columns;
    this.#start = this.y;
  }

  nextPage(): void {
    this.settleNotes();
    this.page++;
    [this.y, this.#start, this.#column, this.#pageNotes] = [0, 0, 0, 0];
  }

  nextColumn(): void {
    if (this.inLastColumn) return void this.nextPage();
    this.settleNotes();
    this.#column++;
    this.y = this.#start;
  }
}
