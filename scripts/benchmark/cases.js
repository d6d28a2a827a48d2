// What the benchmark times. A case has the `count` of its small size, unless it has only one size. Its `prepare` does all
// that is not timed, and returns `createCommand`, which is given a checkout, and the commands of any `peers`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countPages, listDocuments } from './inputs.js';
import { OWN_CHECKOUT, program, truthpress } from './measure.js';

const THREE_PLATFORMS = ['--platform', 'docx-2013', 'odt', 'pdf-plain'];
const PDF = ['--platform', 'pdf-plain'];
const SCAN = ['--platform', 'pdf-scan'];
const DOCX = ['--platform', 'docx-2013'];
const ONE_THREAD = ['--jobs', 1];

const CHARTS = { body: [{ repeat: 4, body: [{ paragraph: { words: 40 } }, { chart: {} }] }] };

/** A command that writes a corpus. `createPeers` is given that corpus. */
function writing(count, listArgs, createPeers) {
  const prepare = (inputs, size) => {
    const args = listArgs(inputs, size);
    const createCommand = (checkout) => ({
      args: truthpress(checkout, ...args, '--out', inputs.outFolder),
      countWork: () => countPages(inputs.outFolder),
    });
    return { createCommand, peers: createPeers?.(inputs, inputs.generate(args.slice(1), OWN_CHECKOUT)) };
  };
  return { count, unit: 'page', prepare };
}

function generating(count, profile, options, createPeers) {
  const findProfile = (inputs) => (typeof profile === 'string' ? profile : profile(inputs));
  return writing(
    count,
    (inputs, size) => ['generate', findProfile(inputs), '--count', size, ...options],
    createPeers,
  );
}

/** A command that reads a corpus of articles. */
function reading(count, platforms, listArgs) {
  const prepare = (inputs, size) => {
    const corpus = inputs.generate([articles(inputs), '--count', size, ...platforms]);
    const args = listArgs(corpus, inputs);
    return {
      createCommand: (checkout) => ({
        args: truthpress(checkout, ...args),
        countWork: () => countPages(corpus),
      }),
    };
  };
  return { count, unit: 'page', prepare };
}

function exporting(count, platforms, format) {
  return reading(count, platforms, (corpus, { outFolder }) => [
    'export',
    corpus,
    '--format',
    format,
    '--out',
    outFolder,
  ]);
}

function scoring(format) {
  return reading(5, THREE_PLATFORMS, (corpus, inputs) => ['score', corpus, inputs.exportAs(format, corpus)]);
}

/** A library that writes the same text, with no truth. It counts as having made as many pages as we did. */
function writingSameText(library) {
  return (inputs, corpus) => ({
    [`plain ${library}`]: {
      args: program(library, inputs.writeTexts(corpus), inputs.outFolder),
      countWork: () => countPages(corpus),
    },
  });
}

function createFloorAndLibreOffice({ outFolder }, corpus) {
  const flowing = listDocuments(corpus)
    .filter(({ path }) => path.endsWith('.docx'))
    .slice(0, 10);
  const settings = `-env:UserInstallation=file://${outFolder}-settings`;
  return {
    'only compressing and hashing': { args: program('floor', corpus), countWork: () => countPages(corpus) },
    'LibreOffice, converting ten DOCX files': {
      args: [
        'soffice',
        settings,
        '--headless',
        '--convert-to',
        'pdf',
        '--outdir',
        outFolder,
        ...flowing.map(({ path }) => path),
      ],
      countWork: () => flowing.reduce((total, { pages }) => total + pages, 0),
    },
  };
}

const articles = (inputs) => inputs.writeProfile('articles', 'article');
/** A profile that sets an effect gets only the plain scanner, which is the one device that every version has. */
const flatbedArticles = (inputs) =>
  inputs.writeProfile('articles', 'article', { scan: { gray: { choice: [false, true] } } });
const invoices = (inputs) => inputs.writeProfile('forms', 'invoice');
const charts = (inputs) =>
  inputs.writeFile(JSON.stringify({ models: [inputs.writeFile(JSON.stringify(CHARTS), '.yaml')] }), '.yaml');

export const CASES = {
  letter: writing(1, (inputs, size) => ['render', inputs.findModel('letter'), '--count', size]),
  articles: generating(10, articles, [...THREE_PLATFORMS, ...ONE_THREAD]),
  invoices: generating(40, invoices, [...THREE_PLATFORMS, ...ONE_THREAD]),
  scans: generating(3, articles, [...SCAN, ...ONE_THREAD]),
  flatbed: generating(3, flatbedArticles, [...SCAN, ...ONE_THREAD]),
  pdf: generating(6, 'jcdl2017', [...PDF, ...ONE_THREAD], writingSameText('pdfkit')),
  docx: generating(6, 'jcdl2017', [...DOCX, ...ONE_THREAD], writingSameText('docx')),
  mixed: generating(30, 'jcdl2017', THREE_PLATFORMS, createFloorAndLibreOffice),
  pairwise: {
    unit: 'pair',
    prepare: ({ outFolder }) => ({
      createCommand: (checkout) => ({
        args: truthpress(checkout, 'generate', 'pairwise', ...ONE_THREAD, '--json', '--out', outFolder),
        countWork: (printed) => JSON.parse(printed).coverage.feasible,
      }),
    }),
  },
  genres: generating(3, 'genres', [...THREE_PLATFORMS, ...ONE_THREAD]),
  scripts: generating(
    4,
    (inputs) => inputs.writeFile('{extends: languages, languages: [ar, he, hi, th]}', '.yaml'),
    [...THREE_PLATFORMS, ...ONE_THREAD],
  ),
  charts: generating(4, charts, [...THREE_PLATFORMS, ...ONE_THREAD]),
  markdown: writing(1, (inputs, size) => {
    const manualPage = readFileSync(join(OWN_CHECKOUT, 'docs/architecture.md'), 'utf8');
    return ['render', inputs.writeFile(manualPage.repeat(size), '.md'), ...THREE_PLATFORMS];
  }),
  fixtures: {
    count: 2,
    unit: 'page',
    prepare: (_, size) => ({
      createCommand: (checkout) => ({ args: program('fixtures', checkout, size), countWork: Number }),
    }),
  },
  features: {
    unit: 'list',
    prepare: () => ({
      createCommand: (checkout) => ({ args: truthpress(checkout, 'features'), countWork: () => 1 }),
    }),
  },
  coco: exporting(3, PDF, 'coco'),
  export: exporting(5, THREE_PLATFORMS, 'markdown'),
  view: reading(3, PDF, (corpus, { outFolder }) => ['view', corpus, '--out', outFolder]),
  score: scoring('text'),
  structure: scoring('markdown'),
  verify: reading(5, THREE_PLATFORMS, (corpus) => ['verify', corpus]),
  'verify-render': reading(3, PDF, (corpus) => ['verify', corpus, '--render']),
  bench: reading(3, PDF, (corpus, { outFolder }) => [
    'bench',
    corpus,
    '--tool',
    'pdftotext',
    '--out',
    outFolder,
  ]),
  shrink: {
    count: 10,
    unit: 'paragraph',
    prepare: (inputs, size) => {
      const model = {
        body: [{ repeat: size, body: [{ paragraph: { words: 60 } }] }, { paragraph: 'A lost word' }],
      };
      const profile = {
        models: [inputs.writeFile(JSON.stringify(model), '.yaml')],
        count: 1,
        platforms: ['pdf-plain'],
      };
      const createCommand = (checkout) => {
        const [{ path }] = listDocuments(
          inputs.generate([inputs.writeFile(JSON.stringify(profile), '.yaml')], checkout),
        );
        const args = [
          'shrink',
          path,
          '--cmd',
          'pdftotext {} - | grep -v "A lost word"',
          '--out',
          inputs.outFolder,
        ];
        return { args: truthpress(checkout, ...args), countWork: () => size };
      };
      return { createCommand };
    },
  },
  learn: reading(3, THREE_PLATFORMS, (corpus, { outFolder }) => [
    'learn',
    join(corpus, 'files'),
    '--out',
    join(outFolder, 'learned.yaml'),
  ]),
};
