// Random models that are hard on pagination: plain text in system fonts, and many blocks of very different heights.
import fc from 'fast-check';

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

const createTable = (header, mostRows) =>
  fc.record({
    table: fc
      .tuple(fc.oneof(between(1, 3), between(1, 25), between(1, mostRows)), between(1, 11), lines(3))
      .map(([rowCount, columnCount, highCell]) => ({
        header,
        rows: Array.from({ length: rowCount }, (_, row) => [
          row % 4 === 3 ? highCell : String(row),
          ...Array(columnCount - 1).fill(row % 5 === 0 ? 'x' : ''),
        ]),
      })),
    style: style({
      ...(header && { repeatHeader: fc.boolean() }),
      paddingY: between(0, 6),
      rules: fc.constantFrom('grid', 'horizontal', 'none'),
    }),
  });

const prose = fc.oneof(between(3, 30), between(3, 250)).map((words) => ({ words }));
const note = between(3, 50).map((words) => ({ note: { words } }));

const createBlock = (mostRows) =>
  fc.oneof(
    { weight: 5, arbitrary: createTable(true, mostRows) },
    { weight: 3, arbitrary: createTable(false, mostRows) },
    { weight: 5, arbitrary: fc.record({ paragraph: prose, style: style() }) },
    { weight: 2, arbitrary: fc.record({ paragraph: fc.tuple(prose, note), style: style() }) },
    {
      weight: 2,
      arbitrary: fc.record({ heading: lines(2), style: style({ border: fc.constantFrom('top', 'box') }) }),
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

const model = fc.record({
  page: fc.record({ size: fc.constantFrom('A4', 'Letter'), margin: between(30, 60) }),
  body: fc.tuple(blocks(90), fc.oneof(blocks(90), inColumns), blocks(90)).map((parts) => parts.flat()),
});

export function randomFlowModels(seed, count) {
  return fc.sample(model, { seed, numRuns: count, unbiased: true });
}
