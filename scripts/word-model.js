// Checks the DOCX files of corpora against the docx package's model of Word: node scripts/word-model.js CORPUS...
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareWithWordModel } from '../tests/support/word-model.js';

for (const corpus of process.argv.slice(2)) {
  const rows = readFileSync(join(corpus, 'index.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  const total = { files: 0, lines: 0, unread: 0, wrongFiles: 0, wrongLines: 0 };
  for (const { path, truth: stored } of rows.filter((row) => row.path.endsWith('.docx'))) {
    const truth = JSON.parse(readFileSync(join(corpus, stored.path), 'utf8'));
    if (truth.pages.length === 0) continue;
    const { lines, unread, differences, guesses } = await compareWithWordModel(
      readFileSync(join(corpus, path)),
      truth,
    );
    total.files++;
    total.lines += lines;
    total.unread += unread.length;
    total.wrongLines += differences.length;
    if (differences.length === 0) continue;
    total.wrongFiles++;
    process.exitCode = 1;
    console.log(path, differences.length, JSON.stringify(differences[0]), [...new Set(guesses)].join('; '));
  }
  console.log(corpus, JSON.stringify(total));
}
