// Checks the DOCX files of corpora against the docx package's model of Word: node scripts/word-model.js CORPUS...
import { checkInWordModel } from '../tests/support/word-model.js';

for (const corpus of process.argv.slice(2)) {
  const { problems, unread, ...counts } = await checkInWordModel(corpus);
  for (const { path, differences, guesses } of problems)
    console.log(path, differences.length, JSON.stringify(differences[0]), guesses.join('; '));
  console.log(corpus, JSON.stringify({ ...counts, unreadLines: unread.length, wrongFiles: problems.length }));
  if (problems.length > 0) process.exitCode = 1;
}
