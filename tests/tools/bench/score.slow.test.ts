import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { generate, loadProfile } from '../../../src/index.js';
import { filesIn, folderWith, readJson, truthpress } from '../../support/scratch.js';
import { printed } from '../../support/truth.js';

const corpus = folderWith();
beforeAll(() =>
  generate(loadProfile('starter', { count: 2, platforms: ['docx-2010', 'pdf-plain'] }), corpus),
);

/** A folder with perfect outputs under out/, at some depth. */
function perfect(ending = '') {
  const truths = filesIn(corpus).filter((path) => path.endsWith(`${ending}.truth.json`));
  return folderWith(
    Object.fromEntries(
      truths.map((path) => [
        `out/${path.replace('truth.json', 'txt')}`,
        printed(readJson(corpus, path)).join('\n'),
      ]),
    ),
  );
}

const FILE = 'out/files/000/000000-pdf-plain.txt';
const score = (cwd, ...args) => truthpress(cwd, ['score', corpus, 'out', ...args]);
const json = (cwd, ...args) => JSON.parse(score(cwd, '--json', ...args).stdout);

test('the truth scores 1, 1, 1, in all and by format, platform and feature', () => {
  const ones = { avgCorrect: 1, avgOrder: 1, avgLayout: 1 };
  const results = json(perfect());
  expect(results).toMatchObject({
    ...ones,
    byFormat: { pdf: ones },
    byPlatform: { 'docx-2010': ones },
    byFeature: { 'text-box': { passed: 1 } },
  });
  expect(results.documents).toHaveLength(4);
  expect(results.documents[0]).toMatchObject({
    document: '000000-docx-2010.docx',
    percCorrect: 1,
    orderPreserved: true,
    percLayout: 1,
  });
  expect(results.documents[0].snippets[0]).toMatchObject({
    id: 'e1',
    D: 0,
    I: 0,
    S: 0,
    layoutPreserved: true,
  });
});

test('a missing output counts as empty, for the formats that the tool reads', () => {
  const cwd = perfect('pdf-plain');
  rmSync(join(cwd, FILE));
  expect(json(cwd)).toMatchObject({
    files: 2,
    avgCorrect: 0.5,
    avgOrder: 0.5,
    avgLayout: 0.5,
    outcomes: { missing: 1 },
  });
  expect(json(cwd, '--formats', 'pdf,docx')).toMatchObject({ files: 4, avgCorrect: 0.25 });
});

test('an output that is not UTF-8 is named', () => {
  const cwd = perfect();
  writeFileSync(join(cwd, FILE), Buffer.from('Café', 'latin1'));
  expect(score(cwd).stderr).toMatch(/000000-pdf-plain.pdf: the output is not UTF-8/);
});

test('an output and a baseline as PowerShell saves them read as any other', () => {
  const cwd = perfect();
  const save = (path, text) =>
    writeFileSync(join(cwd, path), Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  save('b.json', score(cwd, '--json').stdout);
  save(FILE, readFileSync(join(cwd, FILE), 'utf8'));
  expect(JSON.parse(score(cwd, '--baseline', 'b.json', '--json').stdout)).toMatchObject({
    avgCorrect: 1,
    baseline: { compared: 4, broke: [] },
  });
});

test.each([
  [{ 'out/other.txt': '' }, [], /has no output for this truth/],
  [{ 'out/a/000000-pdf-plain.txt': '', 'out/b/000000-pdf-plain.txt': '' }, [], /two outputs for one file/],
  [{ [FILE]: '' }, ['--formats', 'pfd'], /unknown format "pfd"/],
  [{ [FILE]: '' }, ['--out', ''], /Expected a path/],
  [{ [FILE]: '' }, ['--threshold', '50'], /from 0 to 1/],
  [{ [FILE]: '', 'b.json': '{}' }, ['--baseline', 'b.json'], /b.json is not the results/],
  [{ [FILE]: '', 'b.json': '' }, ['--baseline', 'b.json'], /b.json is empty/],
  [{ [FILE]: '', 'mine/report.html': '' }, ['--out', 'mine'], /not truthpress’s results/],
])('bad input %j %j exits with 2', (files, args, message) => {
  const { status, stderr } = score(folderWith(files), ...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});

test('the gate fails only on what is new, and lists what was fixed', () => {
  const cwd = perfect();
  const good = readFileSync(join(cwd, FILE), 'utf8');
  const lines = good.split('\n');
  writeFileSync(join(cwd, FILE), lines.slice(1).join('\n'));
  score(cwd, '--out', 'r');
  const gate = (text) => {
    writeFileSync(join(cwd, FILE), text);
    return score(cwd, '--baseline', 'r/results.json', '--out', 'r', '--junit', 'junit.xml');
  };
  expect(gate(lines.slice(1).join('\n'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('0 broke, 0 fixed'),
  });
  expect(gate(good)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Fixed:\n.*000000-pdf-plain.pdf +e1: lost.* → right/),
  });
  // Twice, since the first run must not have replaced the baseline.
  for (const _ of [1, 2])
    expect(gate(lines.toSpliced(1, 2).join('\n'))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Broke:\n.*right → lost/),
    });
  expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).toMatch(
    /tests="4" failures="1".*<failure message="e\d: right → lost/s,
  );
});

test.each([
  ['ABC', 'ACB', 1],
  ['AbC', 'ACb', 1],
  ['AB', 'CAB', 1],
  ['AbC', 'AbbC', 1],
  ['CCAB', 'CAB', 0],
  ['AbC', 'ABC', 0],
])('from the paragraphs %s to %s, the gate exits with %i', (was, is, status) => {
  const texts = {
    A: 'a1 a2 a3 a4 a5 a6 a7',
    B: 'b1 b2 b3 b4 b5 b6',
    b: 'b1 b2 b3 xx b5 b6',
    C: 'c1 c2 c3 c4 c5',
  };
  const elements = [...'ABC'].map((name) => `<element><text>${texts[name]}</text></element>`).join('');
  const output = (names) => [...names].map((name) => texts[name]).join('\n');
  const cwd = folderWith({
    'GroundTruth/1.xml': `<textElements>${elements}</textElements>`,
    'was/1.txt': output(was),
    'is/1.txt': output(is),
  });
  truthpress(cwd, ['score', '.', 'was', '--out', 'r']);
  expect(truthpress(cwd, ['score', '.', 'is', '--baseline', 'r/results.json']).status).toBe(status);
});

test('the gate fails when a whole format is no longer read, and refuses another corpus’s baseline', async () => {
  const baseline = join(folderWith({ 'b.json': score(perfect(), '--json').stdout }), 'b.json');
  expect(score(perfect('pdf-plain'), '--baseline', baseline).status).toBe(1);
  const other = folderWith();
  await generate(loadProfile('starter', { count: 1, seed: 2, platforms: ['pdf-plain'] }), other);
  expect(truthpress(perfect(), ['score', other, 'out', '--baseline', baseline])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another corpus'),
  });
});

test('the baseline file has a line for each failure, is the same on each run, and finds what results.json finds', () => {
  const cwd = perfect();
  const lines = readFileSync(join(cwd, FILE), 'utf8').split('\n');
  writeFileSync(join(cwd, FILE), lines.slice(1).join('\n'));
  score(cwd, '--out', 'r');
  const readBaseline = (name) => readFileSync(join(cwd, 'r', name), 'utf8');
  const stored = readBaseline('results.baseline.json');
  expect(stored.match(/^ .*/gm)).toEqual([expect.stringMatching(/^ {2}"e1":"lost, \d+ missing"$/)]);
  score(cwd, '--out', 'r', '--baseline', 'r/results.baseline.json');
  expect(readBaseline('results.baseline.new.json')).toBe(stored);

  writeFileSync(
    join(cwd, FILE),
    [...lines.slice(0, -8), lines.slice(-8, -1).join(' '), 'Wire it to Bob.'].join('\n'),
  );
  const { baseline } = json(cwd, '--baseline', 'r/results.baseline.json');
  expect(baseline.fixed).toMatchObject([{ snippet: 'e1' }]);
  expect(baseline.broke.length).toBeGreaterThan(1);
  expect(json(cwd, '--baseline', 'r/results.json').baseline).toEqual(baseline);
});

test('the summary, the CSV and JUnit show the measures of markup, and keep typography apart', () => {
  const cwd = folderWith({
    'm.yaml':
      '{platform: odt, body: [heading: Results, paragraph: It is Smith’s own dose., paragraph: The dose is 5% today.]}',
    'mild/000000-odt.md': "# Results\n\nIt is Smith's own dose.\n\nThe dose is 5% today.",
    'wrong/000000-odt.md': 'Results\n\nIt is Smith’s own dose.\n\nThe dose is 5 today.\n\nWire it to Bob.',
  });
  truthpress(cwd, ['render', 'm.yaml', '--out', 'c']);
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const { stdout } = truthpress(cwd, ['score', 'c', 'mild', '--out', 'r', '--junit', 'j.xml']);
  expect(stdout).toMatch(
    /layout +faithful +signs\n.*read as +headings +paragraphs\n.*typography.*: mild 1 snippet/s,
  );
  expect(stdout).not.toMatch(/cells|failures/);
  expect(read('j.xml')).toMatch(/failures="0".*<system-out>e2: typography/s);
  expect(read('r/results.csv')).toMatch(
    /^tool,version,document,format,platform,outcome,seconds,percCorrect,orderPreserved,percLayout,N,C,D,I,S,lost,doubled,reordered,glued,split,garbled,leaked,message,syntax,percFaithful,percSigns,headings,paragraphs,mirrored,added,.*,language\r?\n/,
  );
  const gated = truthpress(cwd, ['score', 'c', 'wrong', '--baseline', 'r/results.baseline.json']);
  expect(gated.status).toBe(1);
  for (const verdict of ['missed-heading', 'altered', 'added'])
    expect(gated.stdout).toContain(`right → ${verdict}`);
});

test('a baseline may be saved in any layout, and a damaged one is refused with the cause', () => {
  const cwd = perfect();
  const json = score(cwd, '--json').stdout;
  const against = (text) => score(cwd, '--baseline', join(folderWith({ 'b.json': text }), 'b.json'));
  const pretty = `\ufeff${JSON.stringify(JSON.parse(json), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(against(pretty).stdout).toContain('over 4 files: 0 broke');
  for (const [text, cause] of [
    [json.slice(0, -20), /cannot be read/],
    [json.replace('"outcome"', '"result"'), /outcome/],
    [json.replace(/"scorer":\d+/, '"scorer":99'), /later version/],
    [json.replace('"format":1', '"format":2'), /format/],
  ])
    expect(against(text)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test('a folder in BenchmarkDP’s layout is scored as it is', () => {
  const element = (id, type, ...lines) =>
    `<element><ID>${id}</ID>${type}<text> ${lines.join(' ')} \x07</text><lines>${lines.map((line, at) => `<line num="${at + 1}">${line}</line>`).join('')}</lines></element>`;
  const cwd = folderWith({
    'Documents/case 1.docx': '',
    'GroundTruth/Text/case 1.xml': `\ufeff<?xml version="1.0"?>\r\n<textValues><textElements>${element('a', '', 'salt &amp; pepper', '86 91')}${element('b', '<ElementType>TextBox</ElementType>', 'boxed words here too')}</textElements></textValues>`,
    'GroundTruth/Metadata/case 1.xml':
      '<metadata><metadataEntries><entry name="platform">Win7-Office2010</entry></metadataEntries></metadata>',
    'ToolOutput/T/text/case 1.txt': 'salt & pepper\n86 91',
  });
  expect(JSON.parse(truthpress(cwd, ['score', '.', 'ToolOutput/T', '--json']).stdout)).toMatchObject({
    avgCorrect: 0.5,
    avgLayout: 1,
    byFormat: { docx: { files: 1 } },
    byPlatform: { 'Win7-Office2010': { files: 1 } },
    byFeature: { 'text-box': { verdicts: { lost: 1 } } },
  });
});
