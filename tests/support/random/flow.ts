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

const table = fc.record({
  table: fc
    .tuple(fc.oneof(between(1, 3), between(1, 25), between(1, 90)), between(1, 11), lines(3), fc.boolean())
    .map(([rowCount, columnCount, highCell, header]) => ({
      header,
      rows: Array.from({ length: rowCount }, (_, row) => [
        row % 4 === 3 ? highCell : String(row),
        ...Array(columnCount - 1).fill(row % 5 === 0 ? 'x' : ''),
      ]),
    })),
  style: style({
    repeatHeader: fc.boolean(),
    paddingY: between(0, 6),
    rules: fc.constantFrom('grid', 'horizontal', 'none'),
  }),
});

const prose = fc.oneof(between(3, 30), between(3, 250)).map((words) => ({ words }));
const note = between(3, 50).map((words) => ({ note: { words } }));

const block = fc.oneof(
  { weight: 8, arbitrary: table },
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
  { weight: 1, arbitrary: fc.record({ columns: between(1, 2) }) },
);

const model = fc.record({
  page: fc.record({ size: fc.constantFrom('A4', 'Letter'), margin: between(30, 80) }),
  body: fc.array(block, { minLength: 8, maxLength: 16, size: 'max' }),
});

export function randomFlowModels(seed, count) {
  return fc.sample(model, { seed, numRuns: count, unbiased: true });
}
