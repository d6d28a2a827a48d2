// Hugging Face's `imagefolder` and `pdffolder`: a folder for each split, with a `metadata.jsonl`.
// Every row has every column, and numbers are whole, because `datasets` infers one type for each.
import type { Meta } from '../../../model/truth.js';
import type { ExportFormat, FinishContext, OutputFile } from '../export-format.js';
import { streamJsonLines } from '../json-stream.js';
import { documentToMarkdown } from '../markdown/document.js';
import { pageToMarkdown } from '../markdown/page.js';
import type { PageBlock } from '../page-blocks.js';
import { type ExportedPage, renderPages, toPixelBox } from '../pages.js';
import { selectContent, toPlainText } from '../plain-text.js';
import { listObjects } from './coco.js';

function describeDocument({ document, platform, model, language }: Meta) {
  return { document, platform, model, language };
}

/** Blocks are separated by an empty line, except where that would cut a word at the end of a column. */
function joinBlocks(blocks: readonly PageBlock[]): string {
  const texts = blocks.map(({ text, previousPart, cells }) =>
    !text || (!cells && previousPart?.lines.at(-1)?.end === 'tight') ? text : `\n\n${text}`,
  );
  return texts.join('').trimStart();
}

function createPageRow(page: ExportedPage) {
  const { name, meta, blocks, geometry } = page;
  const words = blocks.flatMap(({ lines }) => lines).flatMap(geometry.words);
  const objects = listObjects(page);
  return {
    file_name: name,
    ...describeDocument(meta),
    page: geometry.page,
    text: joinBlocks(blocks),
    markdown: pageToMarkdown(blocks, { keepsBreaks: true }),
    words: words.map(({ text }) => text),
    word_boxes: words.map(({ polygon }) => toPixelBox(polygon, geometry)),
    objects: {
      bbox: objects.map(({ bbox }) => bbox),
      category: objects.map(({ category }) => category),
      text: objects.map(({ text }) => text),
    },
  };
}

function* createMetadataFiles({ rows }: FinishContext): Generator<OutputFile> {
  for (const split of rows.counts.keys())
    yield { path: `${split}/metadata.jsonl`, data: streamJsonLines(rows.read(split)) };
}

export const huggingface: ExportFormat = {
  fileFormats: ['pdf'],
  hasPageImages: true,
  needs: 'pages',
  async *exportFile(file, { tally, addRow }) {
    for await (const page of renderPages(file, tally)) {
      tally.keep(`${file.split} pages`);
      addRow(file.split, createPageRow(page));
      yield { path: `${file.split}/${page.name}`, data: page.bytes };
    }
  },
  finish: createMetadataFiles,
};

export const huggingfacePdf: ExportFormat = {
  fileFormats: ['pdf'],
  needs: 'documents',
  async *exportFile(file, { tally, addRow }) {
    const name = `${file.stem}.pdf`;
    tally.keep(`${file.split} documents`);
    const elements = selectContent(await file.truth(), tally.leaveOut);
    addRow(file.split, {
      file_name: name,
      ...describeDocument(await file.meta()),
      text: toPlainText(elements),
      markdown: documentToMarkdown(elements),
    });
    yield { path: `${file.split}/${name}`, data: await file.bytes() };
  },
  finish: createMetadataFiles,
};
