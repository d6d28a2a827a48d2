// Measures how well stand-ins foresee the failures of extractors on real documents. Each NAME.pdf of a folder needs a
// NAME.md beside it with its true text. Each is learned alone, and two stand-ins are generated from it. The extractors'
// outputs are kept in the work folder under the hash of their file, so a second run reads only the files that changed.
// Usage: node scripts/stand-ins.js FOLDER WORK-FOLDER [NAME...]
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { sumOf } from '../build/base/numbers.js';
import { fixtures } from '../build/index.js';
import { calculateSequenceSimilarity } from '../build/protocols/distance/strings.js';
import { runBatch } from '../build/tools/bench/run-batch.js';
import { selectTools } from '../build/tools/bench/select-tools.js';
import { selectContent } from '../build/tools/export/plain-text.js';
import { learn } from '../build/tools/learn/learn.js';

const TOOLS = `pdfplumber pdfminer opendataloader pypdf pymupdf pypdfium2 pdftotext pdftotext-layout pdf-inspector anydoc liteparse`;
const STAND_INS = 2;
/** How far behind the best tool a tool has to be to fail on a real file, and to be expected to by its stand-ins. */
const FAILURE_GAP = 0.15;
const FORESEEN_GAP = 0.1;
const TIMEOUT_SECONDS = 300;

/** HTML tags, pictures and the targets of links. The other signs of Markdown are not letters, and so are in no word. */
const MARKUP = /<\/?[a-z][^<>\n]*>|<!--.*?-->|!\[[^\]]*\]\([^)]*\)|(?<=\])\([^)\s]*\)/gis;

const [folder, workFolder, ...chosenNames] = process.argv.slice(2);
const pdfNames = readdirSync(folder).flatMap((file) => /^(.*)\.pdf$/.exec(file)?.[1] ?? []);
const names = chosenNames.length > 0 ? chosenNames : pdfNames;

function listWords(text) {
  return (
    text
      .replace(MARKUP, ' ')
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

function describeFile(path, truthText) {
  const stem = createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16);
  return { path, stem, words: listWords(truthText) };
}

async function makeStandIns(name) {
  const ownFolder = join(workFolder, 'stand-ins', name);
  rmSync(ownFolder, { recursive: true, force: true });
  const profile = join(ownFolder, 'profile.yaml');
  await learn(join(folder, `${name}.pdf`), { out: profile });
  return (await fixtures({ extends: profile, count: STAND_INS })).map(({ name, bytes, truth }) => {
    writeFileSync(join(ownFolder, name), bytes);
    return describeFile(
      join(ownFolder, name),
      selectContent(truth)
        .map(({ text }) => text)
        .join('\n'),
    );
  });
}

function findOutputPath(tool, { stem }) {
  return join(workFolder, 'outputs', tool.name, `${stem}.txt`);
}

async function extractAll(tools, files) {
  const waiting = [...tools];
  async function extractWithWaitingTools(_, worker) {
    for (let tool = waiting.shift(); tool; tool = waiting.shift()) {
      mkdirSync(join(workFolder, 'outputs', tool.name), { recursive: true });
      const newFiles = files.filter((file) => !existsSync(findOutputPath(tool, file)));
      await runBatch([...new Map(newFiles.map((file) => [file.stem, file])).values()], {
        tool,
        scratch: join(workFolder, `scratch-${worker}`),
        timeoutSeconds: TIMEOUT_SECONDS,
        onExtraction: async (file, { bytes }) => writeFileSync(findOutputPath(tool, file), bytes),
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, extractWithWaitingTools));
}

/** For each tool, how far its mean similarity on some files is behind the best tool's. */
function measureGaps(tools, files) {
  const measure = (tool, file) =>
    calculateSequenceSimilarity(file.words, listWords(readFileSync(findOutputPath(tool, file), 'utf8')));
  const means = tools.map((tool) => sumOf(files, (file) => measure(tool, file)) / Math.max(1, files.length));
  return means.map((mean) => Math.max(...means) - mean);
}

const tools = await selectTools({ tool: TOOLS.split(' ') }, { formats: ['pdf'] }, console.error);
const cases = [];
for (const name of names) {
  const real = describeFile(join(folder, `${name}.pdf`), readFileSync(join(folder, `${name}.md`), 'utf8'));
  const standIns = await makeStandIns(name).catch((error) => {
    console.error(`${name} has no stand-ins: ${error.message}`);
    return [];
  });
  cases.push({ name, real, standIns });
}
await extractAll(
  tools,
  cases.flatMap(({ real, standIns }) => [real, ...standIns]),
);

const totals = { foreseen: 0, missed: 0, 'false alarm': 0 };
for (const { name, real, standIns } of cases) {
  const realGaps = measureGaps(tools, [real]);
  const standInGaps = measureGaps(tools, standIns);
  for (const [index, tool] of tools.entries()) {
    const hasFailed = realGaps[index] >= FAILURE_GAP;
    const isExpected = standInGaps[index] >= FORESEEN_GAP;
    if (!hasFailed && !isExpected) continue;
    const outcome = isExpected ? (hasFailed ? 'foreseen' : 'false alarm') : 'missed';
    totals[outcome]++;
    console.log(
      [name, tool.name, realGaps[index].toFixed(2), standInGaps[index].toFixed(2), outcome].join('\t'),
    );
  }
}
const failures = totals.foreseen + totals.missed;
console.log(
  `${names.length} files: ${totals.foreseen} of ${failures} failures foreseen, with ${totals['false alarm']} false alarms.`,
);
