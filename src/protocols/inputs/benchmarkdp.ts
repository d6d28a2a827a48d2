// Reads a test set in the layout of BenchmarkDP (github.com/kduretec/TestDataGenerator), which has Documents/N.ext,
// GroundTruth/Text/N.xml and GroundTruth/Metadata/N.xml for each file.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, parse, resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { readText } from '../../corpus/read-json.js';
import type { ScorableElement } from './scorable.js';
import type { TestFile, TestSet } from './test-set.js';
import { findDescendants, getTextContent, parseXml } from './xml-dom.js';

/** Our kind and features for each of BenchmarkDP's types of element. Any other type is a plain paragraph. */
const ELEMENT_TYPES = new Map([
  ['TextBox', { kind: 'paragraph', features: ['text-box'] }],
  ['ControlBox', { kind: 'paragraph', features: ['content-control'] }],
  ['WordTable', { kind: 'table', features: [] }],
  ['LibreTable', { kind: 'table', features: [] }],
  ['EmbeddedExcel', { kind: 'table', features: ['embedded-spreadsheet'] }],
]);

async function readXml(path: string) {
  try {
    // Text that Word gave out may hold its cell and page marks, which are control characters that XML does not allow.
    return parseXml((await readText(path)).replace(/\p{Cc}/gu, ' '));
  } catch (error) {
    throw new InputError(`${path} cannot be read as XML: ${(error as Error).message}`);
  }
}

export async function readElements(path: string): Promise<ScorableElement[]> {
  const root = await readXml(path);
  if (findDescendants(root, 'textElements').length === 0)
    throw new InputError(`${path} has no <textElements>`);
  return findDescendants(root, 'element').map((element, index) => {
    const readField = (name: string) => getTextContent(findDescendants(element, name)[0]).trim();
    return {
      id: readField('ID') || `e${index + 1}`,
      ...(ELEMENT_TYPES.get(readField('ElementType')) ?? { kind: 'paragraph', features: [] }),
      expect: 'required',
      text: readField('text'),
      lines: findDescendants(element, 'line').map((line) => ({ text: getTextContent(line) })),
    };
  });
}

/** The file is optional, and so is each of its entries. One that is absent is read as empty. */
async function readMetadata(path: string) {
  const entries = existsSync(path) ? findDescendants(await readXml(path), 'entry') : [];
  const readEntry = (name: string) =>
    getTextContent(entries.find((entry) => entry.getAttribute('name') === name)).trim();
  return { format: readEntry('format'), platform: readEntry('platform'), pageCount: readEntry('pagecount') };
}

async function listVisibleNames(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  return (await readdir(folder)).filter((name) => !name.startsWith('.')).sort();
}

export async function openBenchmarkDp(folder: string): Promise<TestSet> {
  const truthFolder = join(folder, 'GroundTruth');
  const textFolder = existsSync(join(truthFolder, 'Text')) ? join(truthFolder, 'Text') : truthFolder;
  const documentNames = await listVisibleNames(join(folder, 'Documents'));
  const documentsByStem = new Map(documentNames.map((name) => [parse(name).name, name]));
  const truthNames = (await listVisibleNames(textFolder)).filter((name) => name.endsWith('.xml'));
  if (truthNames.length === 0) throw new InputError(`${textFolder} has no XML files`);

  const files: TestFile[] = [];
  for (const truthName of truthNames) {
    const stem = parse(truthName).name;
    const metadata = await readMetadata(join(truthFolder, 'Metadata', truthName));
    const document = documentsByStem.get(stem);
    const extension = parse(document ?? '').ext.slice(1);
    files.push({
      stem,
      document: document ?? stem,
      path: document && join(folder, 'Documents', document),
      truthPath: join(textFolder, truthName),
      format: (extension || metadata.format || 'unknown').toLowerCase(),
      platform: metadata.platform || 'unknown',
      cluster: stem,
      truthSource: {
        xmlPath: join(textFolder, truthName),
        pageCount: Number(metadata.pageCount) || undefined,
      },
    });
  }
  return { name: basename(resolve(folder)), [Symbol.iterator]: () => files.values() };
}
