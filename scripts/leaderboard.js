// Generates the corpora of leaderboard.yaml and of the profile `languages`, runs every installed extractor on them, and
// rewrites the tables of docs/leaderboard.md. The corpora and the results stay in out/. Any arguments go to `bench`, such
// as `--limit 2`.
// Usage: node scripts/leaderboard.js [BENCH OPTION...]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatCount, formatPercent, sumOf } from '../build/base/numbers.js';
import { VERSION } from '../build/base/package.js';
import { findLanguageScript } from '../build/model/scripts.js';
import { STRUCTURE_KINDS } from '../build/protocols/text/measures.js';
import { calculateScore, RANKING_RULE, rankTools } from '../build/protocols/text/ranking.js';
import { loadPresets } from '../build/tools/bench/presets.js';
import { COMMAND_PATH, formatCode, formatTable, rewriteSections } from './manual-tables.js';

const PROFILE_PATH = fileURLToPath(new URL('leaderboard.yaml', import.meta.url));

const MEASURES = {
  Correct: 'avgCorrect',
  Order: 'avgOrder',
  Layout: 'avgLayout',
  Faithful: 'avgFaithful',
  Signs: 'avgSigns',
};
const FORMATS = ['pdf', 'docx', 'odt'];
const SCRIPT_TITLES = {
  Arab: 'Arabic',
  Hebr: 'Hebrew',
  Deva: 'Devanagari',
  Thai: 'Thai',
  Hans: 'Chinese',
  Jpan: 'Japanese',
  Kore: 'Korean',
};
const MAX_NAMED_LEADERS = 3;
const SYNTAX_NAMES = { text: 'Text', markdown: 'Markdown', html: 'HTML' };

function runCommand(...args) {
  execFileSync(process.execPath, [COMMAND_PATH, ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
}

function capitalise(word) {
  return word[0].toUpperCase() + word.slice(1);
}

function formatRankingRow({ tool, rank, score }, format) {
  const documents = tool.documents.filter((document) => document.format === format);
  return [
    rank,
    formatCode(tool.name),
    tool.version,
    SYNTAX_NAMES[tool.writes] ?? '',
    formatPercent(score),
    ...Object.values(MEASURES).map((measure) => formatPercent(tool.byFormat[format][measure])),
    documents.filter(({ outcome }) => outcome !== 'ok').length,
    sumOf(documents, ({ seconds }) => seconds).toFixed(1),
  ];
}

/** Formats the ranking of one format, and then the structure that the tools which write markup get right. */
function formatTables(tools, format) {
  const ranking = rankTools(tools, ({ byFormat }) => byFormat[format]);
  const rankingTable = formatTable(
    ['Rank', 'Preset', 'Version', 'Writes', 'Score', ...Object.keys(MEASURES), 'Failed', 'Seconds'],
    ranking.map((entry) => formatRankingRow(entry, format)),
  );
  const structureRows = ranking
    .filter(({ tool }) => tool.writes !== 'text')
    .map(({ tool: { name, byFormat } }) => [
      formatCode(name),
      ...STRUCTURE_KINDS.map((kind) => formatPercent(byFormat[format].avgStructure[kind])),
    ]);
  return `${rankingTable}\n\n${formatTable(['Structure', ...STRUCTURE_KINDS.map(capitalise)], structureRows)}`;
}

function describeRun(tools) {
  const files = new Set(tools.flatMap(({ documents }) => documents.map(({ document }) => document)));
  const machine = `${formatCount(availableParallelism(), 'core')} (${cpus()[0].model}) with Node ${process.versions.node}`;
  return [
    `truthpress ${VERSION} ran ${formatCount(tools.length, 'preset')} on ${formatCount(files.size, 'file')}, on ${machine}.`,
    RANKING_RULE,
  ].join('\n');
}

/** Scores each preset that reads a format on the documents of one language. */
function rankInLanguage(tools, language, format) {
  return rankTools(tools, ({ byLanguage }) => byLanguage[language]?.[format]);
}

function nameScript(language) {
  return SCRIPT_TITLES[findLanguageScript(language)];
}

function listLanguages(tools) {
  const languages = new Set(tools.flatMap(({ byLanguage }) => Object.keys(byLanguage)));
  const order = Object.values(SCRIPT_TITLES);
  return [...languages].sort((a, b) => order.indexOf(nameScript(a)) - order.indexOf(nameScript(b)));
}

/** Formats a row for each script, with the leaders on PDF and the median of each format. */
function formatScriptRows(tools) {
  const rows = listLanguages(tools).map((language) => {
    const [pdf, docx, odt] = FORMATS.map((format) => rankInLanguage(tools, language, format));
    const leaders = pdf.filter(({ rank }) => rank === 1).map(({ tool }) => formatCode(tool.name));
    return [
      nameScript(language),
      leaders.length > MAX_NAMED_LEADERS ? `${leaders.length} presets` : leaders.join(', '),
      formatPercent(pdf[0]?.score ?? null),
      `${pdf.filter(({ score }) => score < 0.5).length} of ${pdf.length}`,
      ...[pdf, docx, odt].map((ranking) =>
        formatPercent(ranking[Math.floor(ranking.length / 2)]?.score ?? null),
      ),
    ];
  });
  return formatTable(
    ['Script', 'Best on PDF', 'Its score', 'Under 50% on PDF', 'Median on PDF', 'On DOCX', 'On ODT'],
    rows,
  );
}

/** Formats each preset's score in each script, with the best over all of them first. */
function formatScoresByScript(tools, format) {
  const languages = listLanguages(tools);
  const rows = rankTools(tools, ({ byFormat }) => byFormat[format]).map(({ tool: { name, byLanguage } }) => [
    formatCode(name),
    ...languages.map((language) => {
      const averages = byLanguage[language]?.[format];
      return formatPercent(averages ? calculateScore(averages) : null);
    }),
  ]);
  return formatTable([format.toUpperCase(), ...languages.map(nameScript)], rows);
}

/** Generates a profile's corpus in a folder of out/, and gives the results of each preset on it. */
function benchProfile(profile, folderName) {
  const corpus = fileURLToPath(new URL(`../out/${folderName}`, import.meta.url));
  runCommand('generate', profile, '--out', corpus, '--force');
  runCommand('bench', corpus, '--out', `${corpus}-bench`, ...process.argv.slice(2));
  const presets = loadPresets();
  const results = JSON.parse(readFileSync(join(`${corpus}-bench`, 'results.json'), 'utf8'));
  return Object.entries(results.tools).map(([name, tool]) => ({
    ...tool,
    name,
    writes: presets.get(name)?.writes,
  }));
}

// This corpus comes first, so that a font package that is missing stops the script at once.
const scriptTools = benchProfile('languages', 'leaderboard-languages');
const tools = benchProfile(PROFILE_PATH, 'leaderboard');
await rewriteSections('leaderboard.md', {
  run: () => describeRun(tools),
  docx: () => formatTables(tools, 'docx'),
  odt: () => formatTables(tools, 'odt'),
  pdf: () => formatTables(tools, 'pdf'),
  scripts: () =>
    [
      formatScriptRows(scriptTools),
      ...FORMATS.map((format) => formatScoresByScript(scriptTools, format)),
    ].join('\n\n'),
});
