// The four tasks of the ICDAR 2023 competition on structured text extraction (SVRD).
import { Zip, ZipDeflate } from 'fflate';
import type { ImageGeometry } from '../../../../formats/raster/pages.js';
import type { Truth } from '../../../../model/truth.js';
import {
  type ExportedFile,
  type ExportFormat,
  type FileContext,
  type FinishContext,
  formatPageStem,
  type OutputFile,
} from '../../export-format.js';
import { streamJsonArray } from '../../json-stream.js';
import { groupByEntity, labelEntities, labelLinks } from './page.js';
import {
  findSubset,
  planSubsets,
  type Subset,
  type SubsetPlan,
  type TaskNumber,
  toEntityKey,
} from './plan.js';

const IMAGE_OPTIONS = { format: 'jpeg' } as const;

const NEEDS = {
  1: 'keys with values',
  2: 'values that have an entity and no key',
  3: 'values that have an entity',
  4: 'values that have an entity',
};

/** An image's entries in the labels and in the perfect submission, as JSON, and how many things it asks for. */
function createImageEntries(
  task: TaskNumber,
  subset: Subset,
  name: string,
  truth: Truth,
  page: ImageGeometry,
) {
  const toJsonProperty = (value: object) => `${JSON.stringify(name)}:${JSON.stringify(value)}`;
  if (task === 1) {
    const { labels, answer } = labelLinks(truth, page);
    return {
      labels: toJsonProperty(labels),
      answer: toJsonProperty(answer),
      count: answer['KV-Pairs'].length,
    };
  }
  const names = subset.entities.map(toEntityKey);
  const { instances, answer } = labelEntities(truth, page, task === 2, (captions) =>
    names.indexOf(toEntityKey(captions)),
  );
  const labels = { image_name: name, ocr_instances: task === 2 ? groupByEntity(instances) : instances };
  return { labels: JSON.stringify(labels), answer: toJsonProperty(answer), count: answer.length };
}

/** Packs files into a ZIP while their text is being made. The date is in local time, as a ZIP's is, so it is the same everywhere. */
async function* streamZip(files: [string, AsyncIterable<string>][]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const [name, parts] of files) {
    const entry = Object.assign(new ZipDeflate(name), { mtime: new Date(2000, 0, 1, 12) });
    zip.add(entry);
    for await (const part of parts) {
      entry.push(new TextEncoder().encode(part));
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** Each subset has a list of rows under its folder's name, with a row for each image. */
type ImageRow = ReturnType<typeof createImageEntries>;

/** The list that has a row for each image with anything to find. */
const ANSWERED_IMAGES = 'answered images';

async function* exportImages(
  task: TaskNumber,
  file: ExportedFile,
  { tally, plan, addRow }: FileContext<SubsetPlan>,
): AsyncGenerator<OutputFile> {
  const subset = findSubset(plan, file);
  if (!subset) return;
  for await (const image of file.images(IMAGE_OPTIONS)) {
    const name = `${formatPageStem(file.stem, image.page)}.${image.extension}`;
    yield { path: `${subset.folder}/images/${name}`, data: image.bytes };
    const row = createImageEntries(task, subset, name, await file.truth(), image);
    tally.keep(`${subset.split} ${task === 1 ? 'pairs' : 'entities'}`, row.count);
    addRow(subset.folder, row);
    if (row.count > 0) addRow(ANSWERED_IMAGES, name);
  }
}

function* createLabelFiles(
  task: TaskNumber,
  { tally, plan, rows }: FinishContext<SubsetPlan>,
): Generator<OutputFile> {
  if (!rows.counts.has(ANSWERED_IMAGES)) return;
  // A corpus of under five documents may have no test images. Counting none makes the summary show that.
  tally.keep('test images', 0);

  async function* readEntries({ folder }: Subset, which: 'labels' | 'answer') {
    for await (const row of rows.read(folder)) yield (JSON.parse(row) as ImageRow)[which];
  }
  const streamJson = (subset: Subset, which: 'labels' | 'answer', open = '{', close = '}') =>
    streamJsonArray(readEntries(subset, which), open, `${close}\n`);

  const subsets = [...rows.counts.keys()].flatMap((list) =>
    plan.subsets.filter(({ folder }) => folder === list),
  );
  for (const subset of subsets) {
    const { folder, split, id, entities } = subset;
    tally.keep(`${split} images`, rows.counts.get(folder));
    const info = { doc_id: id, entity: entities.map((captions, entity_id) => ({ ...captions, entity_id })) };
    const wrapper = task === 1 ? [] : [`{"info":${JSON.stringify(info)},\n"image_items":[`, ']}'];
    yield {
      path: `${folder}/${task <= 2 ? `${split}_` : ''}label.json`,
      data: streamJson(subset, 'labels', ...wrapper),
    };
    yield { path: `${folder}/submission.json`, data: streamJson(subset, 'answer') };
  }
  if (task <= 2) return;
  const tested = subsets.filter(({ split }) => split === 'test').sort((a, b) => a.id - b.id);
  yield {
    path: 'test/submission.zip',
    data: streamZip(tested.map((subset) => [`${subset.id}.json`, streamJson(subset, 'answer')])),
  };
}

export function defineSvrdTask(task: TaskNumber): ExportFormat<SubsetPlan> {
  return {
    fileFormats: ['pdf'],
    hasPageImages: true,
    takesEachDocumentOnce: true,
    needs: NEEDS[task],
    plan: (corpus, tally) => planSubsets(corpus, task, tally),
    exportFile: (file, context) => exportImages(task, file, context),
    finish: (context) => createLabelFiles(task, context),
  };
}
