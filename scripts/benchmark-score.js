// Times the scorer: as a document grows, and against the extractors that it judges. Needs pdftotext and pandoc.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { withScratchFolder } from '../build/base/programs/scratch.js';
import { listAllPaths } from '../build/corpus/paths.js';
import { press } from '../build/corpus/press.js';
import { generate, loadModel, loadProfile, scoreText } from '../build/index.js';
import { bundledFonts } from '../build/recipe/fonts/faces.js';

const WORD_COUNTS = [20_000, 80_000, 320_000];
const REPETITIONS = 3;

function measureSeconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function measureFastest(work) {
  return Math.min(...Array.from({ length: REPETITIONS }, () => measureSeconds(work)));
}

function extractAll(profile, corpus, outputs) {
  for (const { file } of listAllPaths(profile)) {
    const input = join(corpus, file);
    const output = join(outputs, `${parse(file).name}.txt`);
    if (file.endsWith('.pdf')) execFileSync('pdftotext', [input, output]);
    else execFileSync('pandoc', ['-t', 'plain', '-o', output, input]);
  }
}

async function timeAgainstExtractors(scratch) {
  const corpus = join(scratch, 'corpus');
  const outputs = join(scratch, 'outputs');
  const recipe = loadProfile('jcdl2017');
  await generate(recipe, corpus);
  mkdirSync(outputs);
  const extracting = measureSeconds(() => extractAll(recipe.profile, corpus, outputs));
  const scoring = measureSeconds(() =>
    execFileSync(process.execPath, ['dist/cli/main.js', 'score', corpus, outputs], { stdio: 'ignore' }),
  );
  console.log(
    `jcdl2017: pdftotext and pandoc read it in ${extracting.toFixed(1)} s, and score takes ${scoring.toFixed(1)} s`,
  );
}

function pressTruth(scratch, words, seed) {
  const path = join(scratch, 'model.yaml');
  writeFileSync(
    path,
    JSON.stringify({ body: [{ fill: { words, paragraphs: words / 25, tables: words / 2000 } }] }),
  );
  const [file] = press(loadModel(path, { seed, platforms: ['odt'] }), 0, bundledFonts);
  return file.truth;
}

function joinPrintedLines({ elements }) {
  return elements.flatMap(({ lines }) => lines.map(({ text }) => text)).join('\n');
}

function repeatParagraph(text, count) {
  const paragraph = { kind: 'paragraph', features: [], expect: 'required', text, lines: [{ text }] };
  return { elements: Array.from({ length: count }, (_, index) => ({ id: `e${index}`, ...paragraph })) };
}

function changeFirstWords(truth) {
  return joinPrintedLines(truth).replace(/^\S+/gm, 'wrong');
}

/** Each case makes a truth and an output. It is given a number of words, and two unrelated truths of that size. */
const CASES = {
  'its own text': ({ truth }) => [truth, joinPrintedLines(truth)],
  'a wrong word in each line': ({ truth }) => [truth, changeFirstWords(truth)],
  'its elements in reverse': ({ truth }) => [
    truth,
    joinPrintedLines({ elements: truth.elements.toReversed() }),
  ],
  'its own text ten times': ({ truth }) => [truth, `${joinPrintedLines(truth)}\n`.repeat(10)],
  'unrelated text': ({ truth, unrelated }) => [truth, joinPrintedLines(unrelated)],
  'equal headings': ({ words }) => [repeatParagraph('Next item', words / 2), 'Next item\n'.repeat(words / 2)],
  'one word, with some changed': ({ words }) => [
    repeatParagraph('0 '.repeat(words), 1),
    `${'0 '.repeat(99)}1\n`.repeat(words / 100),
  ],
};

function timeAsDocumentGrows(scratch) {
  const documents = WORD_COUNTS.map((words) => ({
    words,
    truth: pressTruth(scratch, words, 1),
    unrelated: pressTruth(scratch, words, 2),
  }));
  console.log(`Seconds for ${WORD_COUNTS.join(', ')} words`);
  for (const [name, makeCase] of Object.entries(CASES)) {
    const times = documents
      .map(makeCase)
      .map(([truth, output]) => measureFastest(() => scoreText(truth, output)));
    console.log(`${name}: ${times.map((seconds) => seconds.toFixed(2)).join(', ')}`);
  }
}

await withScratchFolder(async (scratch) => {
  timeAsDocumentGrows(scratch);
  await timeAgainstExtractors(scratch);
});
