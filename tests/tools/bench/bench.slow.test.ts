import { appendFileSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesIn, folderWith, hashesIn, truthpress } from '../../support/scratch.js';

// The documents are plain text under awkward names, so that `cat` is a perfect extractor.
const NAMES = ['=a b', '$(touch pwned);\'"'];

function dataset(files = {}) {
  const truth =
    '<textValues><textElements><element><text>one two three</text></element></textElements></textValues>';
  const cases = NAMES.flatMap((name) => [
    [`it's $x/Documents/${name}.pdf`, 'one two three'],
    [`it's $x/GroundTruth/Text/${name}.xml`, truth],
  ]);
  return folderWith({ ...Object.fromEntries(cases), ...files });
}

function bench(cwd, ...args) {
  const { status, stdout, stderr } = truthpress(cwd, ['bench', "it's $x", '--out', 'r', '--json', ...args], {
    env: { TMPDIR: join(cwd, "it's $x") },
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout).tools;
}

describe.skipIf(process.platform === 'win32')('with a POSIX shell', () => {
  test('a refused run leaves the earlier results, and a folder of the user’s own', () => {
    const cwd = dataset();
    bench(cwd, '--cmd', 'cat {}');
    cpSync(join(cwd, 'r/results.json'), join(cwd, 'b.json'));
    cpSync(join(cwd, 'b.json'), join(cwd, 'r/mine/=a b.txt'));
    const before = hashesIn(cwd);
    for (const [more, cause] of [
      [['--name', 'mine'], /mine holds files that are not/],
      [['--name', 'other', '--baseline', 'b.json'], /no tool and file in common/],
      [['--threshold', '0.7', '--baseline', 'b.json'], /--threshold 0.5/],
    ])
      expect(truthpress(cwd, ['bench', "it's $x", '--cmd', 'cat {}', '--out', 'r', ...more])).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(cause),
      });
    expect(hashesIn(cwd)).toEqual(before);
  });

  test('the progress of the runs is followed by that of the scoring', () => {
    const { stderr } = truthpress(dataset(), ['bench', "it's $x", '--cmd', 'cat {}', '--out', 'r']);
    expect(stderr).toMatch(/2\/2 runs\n.*2\/2 files scored\n/s);
  });

  test('no tool is blamed for a file that has changed', () => {
    const cwd = folderWith();
    truthpress(cwd, ['render', 'letter', '--platform', 'odt', '--out', 'c']);
    appendFileSync(join(cwd, 'c/files/000/000000-odt.odt'), 'x');
    expect(truthpress(cwd, ['bench', 'c', '--cmd', 'cat {}'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('000000-odt.odt has changed'),
    });
  });

  test.each(['cat {}', 'cat "{}"', "cat '{}'", 'cat', 'cp {} {out}', 'cat {} && rm {}', 'echo "$(cat {})"'])(
    '%s reads each file, whatever its name',
    (command) => {
      const cwd = dataset();
      expect(bench(cwd, '--cmd', command).cmd).toMatchObject({
        avgCorrect: 1,
        outcomes: { ok: 2 },
        seconds: expect.any(Number),
      });
      expect(existsSync(join(cwd, 'pwned'))).toBe(false);
      expect(filesIn(join(cwd, "it's $x"))).toHaveLength(4);
    },
  );

  test('a crash, a time-out, endless output and an empty success are told apart, and none stops the run', () => {
    const commands = {
      crash: 'cat {}; echo broken >&2; exit 3',
      timeout: 'sleep 60',
      overflow: 'yes',
      empty: 'true',
      ok: 'cat {}',
    };
    const tools = bench(
      dataset(),
      '--timeout',
      '3',
      ...Object.entries(commands).flatMap(([name, command]) => ['--cmd', command, '--name', name]),
    );
    for (const name of Object.keys(commands))
      expect(tools[name]).toMatchObject({ outcomes: { [name]: 2 }, avgCorrect: name === 'ok' ? 1 : 0 });
    expect(tools.crash.documents[0].message).toBe('exit code 3: broken');
  });

  test('endless output to a file is stopped too', () => {
    expect(bench(dataset(), '--cmd', 'yes > {out}').cmd.outcomes).toEqual({ overflow: 2 });
  });

  test('an output that is a folder is a crash', () => {
    expect(bench(dataset(), '--cmd', 'mkdir {out}').cmd.outcomes).toEqual({ crash: 2 });
  });

  test('a time-out ends the whole process tree', async () => {
    const cwd = dataset({
      'late.cjs':
        "require('child_process').spawn('sh', ['-c', 'sleep 3; touch escaped'], { detached: true })",
    });
    bench(
      cwd,
      '--timeout',
      '1',
      '--cmd',
      `(sleep 3; touch survived) & (setsid sh -c 'sleep 3; touch orphan' &); "${process.execPath}" late.cjs`,
    );
    await new Promise((done) => setTimeout(done, 3500));
    expect(['survived', 'orphan', 'escaped'].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
  });

  test('a user’s preset runs by its first installed way, with its version', () => {
    const ways = [
      { command: ['false'], version: ['{env:NOT_SET}'] },
      { command: ['cat', '{file}'], version: ['echo', 'mine 1.2.3'] },
    ];
    const cwd = dataset({
      't.yaml': JSON.stringify({
        tools: { mine: { formats: ['pdf'], ways }, gone: { formats: ['pdf'], ways: ways.slice(0, 1) } },
      }),
    });
    expect(bench(cwd, '--presets', 't.yaml', '--tool', 'mine').mine).toMatchObject({
      version: '1.2.3',
      avgCorrect: 1,
    });
    expect(truthpress(cwd, ['bench', "it's $x", '--presets', 't.yaml', '--tool', 'gone'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not installed: gone'),
    });
    expect(truthpress(cwd, ['bench', "it's $x", '--presets', 't.yaml']).stderr).toMatch(
      /Not installed, so not run: .*gone/,
    );
  });

  test('what a tool writes stays text in the CSV and the HTML', () => {
    const cwd = dataset();
    bench(
      cwd,
      '--cmd',
      "echo 'one two <script>x</script>'",
      '--cmd',
      'echo "a,\\"b" >&2; false',
      '--name',
      'first',
    );
    expect(readFileSync(join(cwd, 'r/results.csv'), 'utf8')).toContain(',"exit code 1: a,""b",');
    expect(readFileSync(join(cwd, 'r/results.csv'), 'utf8')).toContain(",'=a b.pdf,");
    const html = readFileSync(join(cwd, 'r/report.html'), 'utf8');
    expect(html).toContain('&lt;script&gt;');
    expect(html).not.toContain('<script');
  });
});
