// The bounds within which a learned profile keeps its values, so that `generate` can lay out whatever is drawn from it.
import { LIMITS } from '../../../base/limits.js';
import { clamp, roundToHundredths } from '../../../base/numbers.js';
import { FONT_SIZE_RANGE, MAX_CELL_WORDS, PAGE_SIZES } from '../../../model/document-settings.js';
import type { MeasuredGroup } from '../groups/groups.js';
import { MIN_PROSE_WORDS } from '../measurement.js';
import { type FrequencyTable, findMean, findQuantile } from '../statistics/frequencies.js';
import { readNumberChoices } from './model-distributions.js';

export interface ValueBounds {
  min: number;
  max: number;
}

/** In points. Three columns on the smallest page still have room within those of a paper. */
const PAPER_MARGIN_BOUNDS: ValueBounds = { min: 18, max: 64 };
const MARGIN_BOUNDS: ValueBounds = { min: 18, max: 108 };
export const GUTTER_BOUNDS: ValueBounds = { min: 9, max: 36 };
const FONT_SIZE_BOUNDS: ValueBounds = { min: 6, max: 16 };
const SLIDE_FONT_SIZE_BOUNDS: ValueBounds = { min: 6, max: 28 };

export const PAGE_COLUMN_BOUNDS: ValueBounds = { min: 2, max: 3 };

/** In points. These are allowed for where no document tells them. */
const ASSUMED_GUTTER = 24;
const ASSUMED_MARGIN = 90;
const ASSUMED_FONT_SIZE = 12;

/** The room that a cell needs. It is twice the longest generated cell, since words leave their lines partly empty. */
const CELL_CHARACTERS = 90;
const CHARACTERS_PER_CELL_WORD = 25;
const MIN_CHARACTERS_PER_LINE = 3;
/** A table's type is made small enough for most tables to have this many characters on a line of each column. */
const USUAL_CHARACTERS_PER_LINE = 8;
const USUAL_TABLE_SHARE = 0.9;
/** In points, at each side of a cell's text. */
const TIGHT_CELL_PADDING = 2;
const SCALE = { step: 0.05, min: 0.25 };

/** Generous estimates, in ems. */
const LINE_HEIGHT = 1.5;
const CHARACTER_WIDTH = 0.6;
export const LINE_HEIGHT_BOUNDS: ValueBounds = { min: 1, max: LINE_HEIGHT };

/** How a group's tables are set, and how large they can then be. */
export interface TableFit {
  /** It is absent if the model's own style leaves enough room. */
  ownStyle?: TableStyle;
  maxColumns: number;
  maxCellWords: number;
}

export function getMarginBounds({ genre }: MeasuredGroup): ValueBounds {
  return genre === 'paper' ? PAPER_MARGIN_BOUNDS : MARGIN_BOUNDS;
}

export function getFontSizeBounds({ genre }: MeasuredGroup): ValueBounds {
  return genre === 'slides' ? SLIDE_FONT_SIZE_BOUNDS : FONT_SIZE_BOUNDS;
}

function findRange(table: FrequencyTable<string>, fallback: number, { min, max }: ValueBounds) {
  const values = table.size > 0 ? [...table.keys()].map(Number) : [fallback];
  return {
    mean: clamp(table.size > 0 ? findMean(table) : fallback, min, max),
    most: clamp(Math.max(...values), min, max),
  };
}

/** Lists the width and the height of each page that a group's documents can be given, with the commonest first. */
function listPages({ totals: { traits } }: MeasuredGroup): [number, number][] {
  const known = Object.entries(PAGE_SIZES).filter(([name]) => traits['page-size'].has(name));
  const count = (name: string) => traits['page-size'].get(name) ?? 0;
  const sizes = known.sort(([a], [b]) => count(b) - count(a)).map(([, size]) => size);
  const landscapeCount = traits.orientation.get('landscape') ?? 0;
  const portraitCount = traits.orientation.get('portrait') ?? 0;
  return (sizes.length > 0 ? sizes : [PAGE_SIZES.A4, PAGE_SIZES.Letter]).flatMap(([short, long]) => {
    const portrait: [number, number][] = portraitCount > 0 || landscapeCount === 0 ? [[short, long]] : [];
    const landscape: [number, number][] = landscapeCount > 0 ? [[long, short]] : [];
    return landscapeCount > portraitCount ? [...landscape, ...portrait] : [...portrait, ...landscape];
  });
}

/** The room that a table has, in points. */
interface TableRoom {
  width: number;
  height: number;
  fontSize: number;
}

/** The style of a table. Its `width` is a share of the room. */
interface TableStyle {
  scale: number;
  padding: number;
  width: number;
}

/** Gives the room on each page, with the margins and the type that `pick` takes from their ranges. */
function listRooms(group: MeasuredGroup, pick: 'mean' | 'most'): TableRoom[] {
  const { traits } = group.totals;
  const margin = findRange(traits.margin, ASSUMED_MARGIN, getMarginBounds(group))[pick];
  const fontSize = findRange(traits.size, ASSUMED_FONT_SIZE, getFontSizeBounds(group))[pick];
  const columns = group.genre === 'paper' ? findRange(traits.columns, 2, PAGE_COLUMN_BOUNDS)[pick] : 1;
  const gutter = findRange(traits.gutter, ASSUMED_GUTTER, GUTTER_BOUNDS)[pick];
  return listPages(group).map(([width, height]) => ({
    width: (width - 2 * margin + gutter) / columns - gutter,
    height: height - 2 * margin,
    fontSize,
  }));
}

/** Counts the characters on one line of a cell, and in a cell that is as high as the page. */
function countCharacters(room: TableRoom, columns: number, { scale, padding, width }: TableStyle) {
  const fontSize = Math.max(FONT_SIZE_RANGE.min, scale * room.fontSize);
  const inLine = Math.floor(
    ((width * room.width) / columns - 2 * padding - 2) / (CHARACTER_WIDTH * fontSize),
  );
  const lines = Math.floor(room.height / (LINE_HEIGHT * fontSize));
  return { inLine, inCell: inLine < MIN_CHARACTERS_PER_LINE ? 0 : inLine * lines };
}

let tightestModelStyle: TableStyle | undefined;

/** Returns the style that leaves a cell of `report` the least room. The other genres extend that model, and leave no less. */
function readTightestModelStyle(): TableStyle {
  if (!tightestModelStyle) {
    const listChoices = readNumberChoices('report');
    tightestModelStyle = {
      scale: 1,
      padding: Math.max(...listChoices('cell-padding')),
      width: Math.min(...listChoices('table-width')),
    };
  }
  return tightestModelStyle;
}

/**
 * Settings are drawn independently, so the widest table has to fit the smallest page with the widest margins and the
 * largest type. The tables' type is made smaller until it does, and only then are columns left out.
 */
export function fitTables(group: MeasuredGroup): TableFit {
  const columnCounts = group.totals.counts['table-columns'];
  const usualColumns = findQuantile(columnCounts, USUAL_TABLE_SHARE) || 1;
  const mostColumns = Math.min(LIMITS.columns, findQuantile(columnCounts, 1) || 1);
  const usualRoom = listRooms(group, 'mean')[0] as TableRoom;
  const tightRooms = listRooms(group, 'most');
  const countInCell = (columns: number, style: TableStyle) =>
    Math.min(...tightRooms.map((room) => countCharacters(room, columns, style).inCell));
  const isRoomy = (style: TableStyle) =>
    countInCell(mostColumns, style) >= CELL_CHARACTERS &&
    countCharacters(usualRoom, usualColumns, style).inLine >= USUAL_CHARACTERS_PER_LINE;

  const modelStyle = readTightestModelStyle();
  const ownStyle = isRoomy(modelStyle) ? undefined : { scale: 1, padding: TIGHT_CELL_PADDING, width: 1 };
  const minScale = Math.max(
    SCALE.min,
    FONT_SIZE_RANGE.min / Math.max(...tightRooms.map(({ fontSize }) => fontSize)),
  );
  while (ownStyle && !isRoomy(ownStyle) && ownStyle.scale > minScale)
    ownStyle.scale = roundToHundredths(ownStyle.scale - SCALE.step);
  const style = ownStyle ?? modelStyle;
  let maxColumns = mostColumns;
  while (maxColumns > 1 && countInCell(maxColumns, style) < CELL_CHARACTERS) maxColumns--;
  const maxCellWords = Math.min(
    MAX_CELL_WORDS,
    Math.floor(countInCell(maxColumns, style) / CHARACTERS_PER_CELL_WORD),
  );
  return { ownStyle, maxColumns, maxCellWords };
}

/** Lists the counts that a profile can set, each with what it is counted on. The bounds of the blocks leave room for one another. */
export function listSettableCounts({ maxColumns, maxCellWords }: TableFit) {
  return [
    { name: 'words', countedOn: 'document', min: 1, max: LIMITS.words },
    { name: 'pages', distribution: 'slides', countedOn: 'document', min: 1, max: 500 },
    { name: 'paragraphs', countedOn: 'document', min: 1, max: LIMITS.blocks / 2 },
    { name: 'headings', countedOn: 'document', min: 0, max: LIMITS.blocks / 4 },
    { name: 'tables', countedOn: 'document', min: 0, max: LIMITS.tables },
    { name: 'images', countedOn: 'document', min: 0, max: LIMITS.images },
    { name: 'paragraph-words', countedOn: 'paragraph', min: MIN_PROSE_WORDS, max: 2000 },
    { name: 'heading-words', countedOn: 'heading', min: 1, max: 30 },
    { name: 'table-rows', countedOn: 'table', min: 1, max: 1000 },
    { name: 'table-columns', countedOn: 'table', min: 1, max: maxColumns },
    { name: 'cell-words', countedOn: 'cell', min: 0, max: maxCellWords },
  ] as const;
}
