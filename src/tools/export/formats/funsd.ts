// FUNSD: each page's text as headers, questions, answers and the rest, with a link from each question to its answers.

import type { Box } from '../../../base/geometry.js';
import { findBoundingBox, listCorners } from '../../../base/geometry.js';
import { joinLines } from '../../../model/lines.js';
import type { Truth, TruthField, TruthKey, TruthLine } from '../../../model/truth.js';
import type { ExportedCorpus, ExportFormat, ExportTally } from '../export-format.js';
import { type ExportedPage, renderPages, toPixelBox } from '../pages.js';
import { listSegments, type Segment } from '../segments.js';

type Owner = TruthKey | TruthField;
type Label = 'header' | 'question' | 'answer' | 'other';

/** FUNSD's loaders find an image by putting `png` in the place of its annotation's extension. */
const IMAGE_OPTIONS = { format: 'png' } as const;

const FOLDERS = { train: 'training_data', test: 'testing_data' };

/** A block or a cell. Its text that belongs to no key or value has this label. */
interface Container {
  label: Label;
}

interface Entity {
  label: Label;
  owner?: Owner;
  container?: Container;
  segments: Segment<Owner>[];
}

function mapLinesToContainers({ blocks }: ExportedPage): Map<TruthLine, Container> {
  const containers = new Map<TruthLine, Container>();
  for (const { element, cells, lines } of blocks) {
    const label = element.kind === 'heading' || element.role === 'title' ? 'header' : 'other';
    for (const part of cells ?? [{ lines }]) {
      const container: Container = { label };
      for (const line of part.lines) containers.set(line, container);
    }
  }
  return containers;
}

/** A key or a value is one entity. So is each stretch of other text between them, within a block or a cell. */
function groupIntoEntities(page: ExportedPage, owners: readonly Owner[]): Entity[] {
  const containers = mapLinesToContainers(page);
  const entities: Entity[] = [];
  for (const segment of listSegments(page.geometry, owners)) {
    const { owner } = segment;
    const container = containers.get(segment.line);
    const last = entities.at(-1);
    if (owner) {
      const started = entities.find((entity) => entity.owner === owner);
      if (started) started.segments.push(segment);
      else entities.push({ label: 'keys' in owner ? 'answer' : 'question', owner, segments: [segment] });
    } else if (container && last?.container === container) last.segments.push(segment);
    else entities.push({ label: container?.label ?? 'other', container, segments: [segment] });
  }
  return entities;
}

function createForm(page: ExportedPage, { keys = [], fields = [] }: Truth, tally: ExportTally) {
  const entities = groupIntoEntities(page, [...keys, ...fields.filter((field) => field.keys.length > 0)]);
  const links = entities.flatMap(({ owner }, answer) =>
    (owner && 'keys' in owner ? owner.keys : []).flatMap((id) => {
      const question = entities.findIndex(
        (entity) => entity.owner && 'id' in entity.owner && entity.owner.id === id,
      );
      if (question < 0) tally.leaveOut('link to a key on another page');
      return question < 0 ? [] : [[question, answer]];
    }),
  );
  tally.keep('link', links.length);
  return entities.map(({ label, segments }, id) => {
    tally.keep(label);
    const words = segments
      .flatMap((segment) => segment.words())
      .map(({ text, polygon }) => ({ text, box: toPixelBox(polygon, page.geometry) }));
    const box: Box = findBoundingBox(words.flatMap((word) => listCorners(word.box)));
    const text = joinLines(segments.map((segment) => ({ text: segment.text, end: segment.line.end })));
    return { id, text, box, label, words, linking: links.filter((link) => link.includes(id)) };
  });
}

async function lacksForms(corpus: ExportedCorpus): Promise<boolean> {
  for (const file of corpus.files())
    if ((await file.truth()).keys?.some(({ lines }) => lines.length > 0)) return false;
  return true;
}

export const funsd: ExportFormat = {
  fileFormats: ['pdf'],
  hasPageImages: true,
  needs: 'keys with values',
  isUnfit: lacksForms,
  async *exportFile(file, { tally }) {
    for await (const page of renderPages(file, tally, IMAGE_OPTIONS)) {
      const { truth, blocks, geometry } = page;
      // A document's values are counted once, on its first page.
      if (geometry.page === 1)
        for (const { keys, text } of truth.fields ?? [])
          if (!text || keys.length === 0)
            tally.leaveOut(text ? 'entity of a value with no key' : 'blank value');
      for (const { element, text } of blocks) if (!text) tally.leaveOut(element.kind);
      const folder = FOLDERS[file.split];
      yield { path: `${folder}/images/${page.name}`, data: page.bytes };
      yield {
        path: `${folder}/annotations/${page.stem}.json`,
        data: `${JSON.stringify({ form: createForm(page, truth, tally) })}\n`,
      };
    }
  },
};
