// The docx library has its own model of Word's layout. It is a second judge of our line breaks, beside LibreOffice.
import { layoutDocument } from 'docx/layout';
import { expect, test } from 'vitest';
import { compose } from '../../src/compose/compose.js';
import { layOut } from '../../src/layout/layout.js';
import { lineText } from '../../src/layout/placed.js';
import { streamsFor } from '../../src/random/stream.js';
import { bundledFonts } from '../../src/recipe/fonts.js';
import { loadProfile } from '../../src/recipe/load.js';
import { buildDocx } from '../../src/write/docx/docx.js';

const [model] = loadProfile('starter').models;

test.each([12, 14, 15])(
  'a model of Word in mode %i breaks lines and pages where the truth does',
  (dialect) => {
    for (let index = 0; index < 12; index++) {
      const document = compose(model, streamsFor(dialect, index));
      const layout = layOut(document, bundledFonts, () => false);
      const { pages, stoppedAt } = layoutDocument(buildDocx(document, layout, new Map(), dialect).document);
      const theirs = pages.flatMap(({ body }, page) =>
        body
          .flatMap((block) => block.lines ?? [])
          .flatMap(({ text }) => (text.trim() ? `${page + 1} ${text.trim()}` : [])),
      );
      const ours = layout.blocks
        .flatMap((block) => block.lines ?? [])
        .map((line) => `${line.page} ${lineText(line)}`);
      expect(stoppedAt).toBeUndefined();
      expect(theirs).toEqual(ours);
    }
  },
);
