// Random models that are hard on pagination: plain text in system fonts, and many blocks of very different heights.
import fc from 'fast-check';
import { addSections } from './sections.js';

const between = (min, max) => fc.integer({ min, max });
const some = (shape) => fc.record(shape, { requiredKeys: [] });
const lines = (most) => between(1, most).map((count) => Array(count).fill('a').join('\n'));

const style = (more = {}) =>
  some({
    size: fc.constantFrom(6, 8, 11),
    spaceBefore: between(0, 60),
    spaceAfter: between(0, 60),
    keepWithNext: fc.boolean(),
    ...more,
  });

/** Merges the first cell of every few rows with the one below it. In the first row, that makes a header of two rows. */
function mergeDown(rows, interval) {
  if (interval === 0 || rows[0].length === 1) return rows;
  return rows.map((row, index) => {
    if (index % interval === 1) return row.slice(1);
    return index % interval === 0 && index + 1 < rows.length
      ? row.with(0, { cell: row[0], rowSpan: 2 })
      : row;
  });
}

const INNER_TABLE = { cell: '', table: { rows: [['a'], ['b']] } };

const createTable = (header, mostRows) =>
  fc.record({
    table: fc
      .tuple(
        fc.oneof(between(1, 3), between(1, 25), between(1, mostRows)),
        between(1, 11),
        fc.oneof({ weight: 9, arbitrary: lines(3) }, fc.constant(INNER_TABLE)),
        fc.constantFrom(0, 0, 0, 6, 100),
      )
      .map(([rowCount, columnCount, highCell, mergeInterval]) => ({
        header,
        rows: mergeDown(
          Array.from({ length: rowCount }, (_, row) => [
            row % 4 === 3 ? highCell : String(row),
            ...Array(columnCount - 1).fill(row % 5 === 0 ? 'x' : ''),
          ]),
          mergeInterval,
        ),
      })),
    style: style({
      ...(header && { repeatHeader: fc.boolean() }),
      paddingY: between(0, 6),
      rules: fc.constantFrom('grid', 'horizontal', 'none'),
    }),
  });

const prose = fc.oneof(between(3, 30), between(3, 250)).map((words) => ({ words }));
const border = fc.constantFrom('top', 'bottom', 'box');
const note = between(3, 50).map((words) => ({ note: { words } }));

const createBlock = (mostRows) =>
  fc.oneof(
    { weight: 5, arbitrary: createTable(true, mostRows) },
    { weight: 3, arbitrary: createTable(false, mostRows) },
    { weight: 5, arbitrary: fc.record({ paragraph: prose, style: style() }) },
    {
      weight: 1,
      arbitrary: fc.record({ paragraph: prose, style: style({ fill: fc.constant('eeeecc'), border }) }),
    },
    { weight: 1, arbitrary: fc.record({ list: fc.array(prose, { minLength: 1, maxLength: 3 }) }) },
    { weight: 1, arbitrary: fc.record({ code: lines(30), style: style() }) },
    { weight: 2, arbitrary: fc.record({ paragraph: fc.tuple(prose, note), style: style() }) },
    {
      weight: 2,
      arbitrary: fc.record({ heading: lines(2), style: style({ border }) }),
    },
    {
      weight: 1,
      arbitrary: fc.record({ image: fc.record({ width: fc.constant(20), height: between(10, 300) }) }),
    },
    { weight: 1, arbitrary: fc.record({ sidebar: prose }) },
  );

const blocks = (mostRows) => fc.array(createBlock(mostRows), { minLength: 2, maxLength: 8, size: 'max' });

/** A table in columns has to fit in one. */
const inColumns = fc
  .tuple(between(2, 3), blocks(25))
  .map(([columns, body]) => [{ columns }, ...body, { columns: 1 }]);

const page = fc.record({ size: fc.constantFrom('A4', 'Letter'), margin: between(30, 60) });
const join = (...parts) => fc.tuple(...parts).map((drawn) => drawn.flat());

const plainModel = fc.record({ page, body: join(blocks(90), fc.oneof(blocks(90), inColumns), blocks(90)) });

const modelWithSections = fc
  .tuple(fc.record({ page, body: join(blocks(45), inColumns, inColumns, blocks(45)) }), fc.integer())
  .map(([drawn, seed]) => addSections(drawn, seed));

export function randomFlowModels(seed, count) {
  return fc.sample(fc.oneof(plainModel, modelWithSections), { seed, numRuns: count, unbiased: true });
}
