// Needs Chromium and pdftotext.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { FEATURES } from '../../../../../src/formats/features.js';
import { generate } from '../../../../../src/index.js';
import { buildReportPage } from '../../../../../src/protocols/text/presentation/report/page.js';
import { RANKING_RULE } from '../../../../../src/protocols/text/ranking.js';
import { describeTruth, scoreOutput } from '../../../../../src/protocols/text/score-file.js';
import { Scorecard } from '../../../../../src/protocols/text/scorecard.js';
import { VERDICT_MEANINGS } from '../../../../../src/protocols/text/verdict.js';
import { renderHtmlPage } from '../../../../../src/tools/html-page.js';
import { open } from '../../../../support/browser.js';
import { recipeOf } from '../../../../support/press.js';
import { folderWith, MAIN, run, truthpress } from '../../../../support/scratch.js';

const cwd = folderWith();
const CORPUS = `it's "a" $corpus #1 100%?`;
const LOSSY = 'a-tool-whose-name-is-well-over-twenty-two-characters';
const REPORT = join(cwd, 'results #2', 'report.html');

beforeAll(async () => {
  const body = [
    { heading: 'Harbour notes' },
    { paragraph: 'The ferry leaves the northern pier at seven every morning.' },
    { paragraph: 'Gulls follow it until the lighthouse has dropped out of sight.' },
  ];
  await generate(recipeOf({ body }, { platforms: ['pdf-plain'] }), join(cwd, CORPUS));
  const commands = {
    [LOSSY]: `pdftotext {} - | sed 's/northern pier //'`,
    adding: `pdftotext {} -; echo '<script>alert(1)</script> Nobody ever wrote these seven odd words.'`,
    moving: `pdftotext {} - | sed 's/northern pier //'; echo northern pier`,
    crashing: 'echo "<b>no licence</b>" >&2; exit 3',
  };
  const options = Object.entries(commands).flatMap(([name, command]) => ['--cmd', command, '--name', name]);
  truthpress(cwd, ['bench', CORPUS, '--tool', 'pdftotext', ...options, '--out', 'results #2']);
});

/** Lists what would make a reader scroll sideways, or inside a box. */
function listOverflows(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const boxes = [...document.querySelectorAll('body > :not([popover]) *')].filter(
      (box) => /auto|scroll/.test(getComputedStyle(box).overflow) && box.scrollHeight > box.clientHeight,
    );
    const panel = document.querySelector(':popover-open');
    return [scrollWidth > clientWidth && 'page', panel?.scrollWidth > panel?.clientWidth && 'panel']
      .concat(boxes.map(({ className }) => className))
      .filter(Boolean);
  });
}

test('the report ranks the tools, says why, and leads from a failure to its files and to shrink', async () => {
  const { page, complaints } = await open(REPORT);
  const ranking = page.getByLabel('Ranking on pdf');
  expect(await ranking.locator('td.tool > a').allInnerTexts()).toEqual([
    'pdftotext',
    LOSSY,
    'moving',
    'adding',
    'crashing',
  ]);
  expect(await ranking.locator('tbody tr').first().innerText()).toMatch(/read as plain text\s+100.0%/);
  expect(await page.locator('#ranking').innerText()).toContain(RANKING_RULE);
  const terms = await page.locator('#terms').innerText();
  for (const meaning of Object.values(VERDICT_MEANINGS)) expect(terms).toContain(meaning);
  expect(await page.locator('circle').count()).toBe(1);

  const card = page.locator('.cards article', { hasText: LOSSY });
  expect(await card.innerText()).toContain(VERDICT_MEANINGS.lost);
  await card.getByRole('button', { name: 'plain-paragraph' }).click();
  const panel = page.getByRole('dialog');
  expect(await panel.innerText()).toContain('An ordinary paragraph');
  expect(await panel.locator('.truth mark').allInnerTexts()).toEqual(['northern pier']);
  const [file, truth, output] = (
    await panel.getByRole('link').evaluateAll((links) => links.map(({ href }) => href))
  ).map((href) => readFileSync(fileURLToPath(href), 'latin1'));
  expect([file.slice(0, 4), JSON.parse(truth).document]).toEqual(['%PDF', '000000-pdf-plain.pdf']);
  expect(output).toContain('leaves the at seven');
  expect(await page.locator('a[href^="/"], a[href^="file:"]').count()).toBe(0);

  await panel.locator('.command').click();
  const command = await page.evaluate(() => getSelection().toString().trim());
  const script = `truthpress() { "${process.execPath}" "${MAIN}" "$@"; }; ${command} --runs 2 --out case`;
  const { status, stderr } = run('sh', ['-c', script], { cwd });
  expect([status, existsSync(join(cwd, 'case'))], stderr).toEqual([0, true]);
  await page.keyboard.press('Escape');

  await page.locator('.grid').getByRole('button', { name: 'moving reordered' }).click();
  expect(await panel.locator('.output mark').allInnerTexts()).toEqual(['northern pier']);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'added-text' }).click();
  expect(await panel.innerText()).toContain('Nobody ever wrote');
  expect(await panel.innerText()).not.toContain('0 of 0');
  expect(await page.locator('#runs').textContent()).toContain('<b>no licence</b>');
  expect([await page.locator('script').count(), complaints]).toEqual([0, []]);
});

/** Writes the report of 25 tools that lose every snippet of every feature, in each of three files. */
function writeLargestReport() {
  const elements = FEATURES.map(({ name }, index) => {
    const text = Array.from({ length: 12 }, (_, word) => `word${index}x${word}`).join(' ');
    return { id: `e${index}`, kind: 'paragraph', features: [name], expect: 'required', text, lines: [] };
  });
  const scorecards = Array.from({ length: 25 }, (_, number) => {
    const scorecard = new Scorecard({ name: `${number}-${LOSSY}`, threshold: 0.5, formats: ['pdf'] });
    for (const stem of ['a', 'b', 'c']) {
      const file = { stem, document: `${stem}.pdf`, format: 'pdf', platform: 'pdf-plain', cluster: stem };
      const extraction = { bytes: new Uint8Array(), syntax: 'text' };
      const score = scoreOutput({ elements }, extraction, { threshold: 0.5, needsExamples: true });
      scorecard.add({ ...file, truthSource: { xmlPath: `${stem}.xml` } }, describeTruth({ elements }), score);
    }
    return scorecard;
  });
  const { title, style, body } = buildReportPage({ corpus: 'large', scorecards }, cwd);
  const html = renderHtmlPage(title, style, body);
  writeFileSync(join(cwd, 'large.html'), html);
  return html;
}

test('with 25 tools and every feature, it fits 1280 and 400 px, and a panel keeps the reader’s place', async () => {
  const html = writeLargestReport();
  // Each cell has one example, although each could have three.
  expect(html.match(/class="sides"/g).length).toBe(25 * FEATURES.length);
  expect(html.length / (25 * FEATURES.length)).toBeLessThan(2000);

  const { page, complaints } = await open(join(cwd, 'large.html'));
  const names = await page
    .locator('.grid thead span')
    .evaluateAll((spans) =>
      spans.map((span) => [
        span.textContent.split(/-(.*)/)[1],
        span.offsetWidth <= span.parentElement.offsetWidth,
      ]),
    );
  expect(names).toEqual(Array(25).fill([LOSSY, true]));
  const cell = await page.locator('.grid button').nth(3012).elementHandle();
  const locateCell = () =>
    cell.evaluate((own) => [own.getBoundingClientRect().top, own === document.activeElement]);
  const closings = [
    [1280, () => page.keyboard.press('Escape')],
    [400, () => page.click(':popover-open > header button')],
  ];
  for (const [width, close] of closings) {
    await page.setViewportSize({ width, height: 800 });
    await cell.focus();
    const before = await locateCell();
    if (width === 1280)
      expect((await page.locator('.grid thead th').first().boundingBox()).y).toBeLessThan(10);
    else expect((await cell.$('b').then((name) => name.boundingBox())).width).toBeGreaterThan(200);
    await page.keyboard.press('Enter');
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Close');
    expect(await listOverflows(page)).toEqual([]);
    await page.keyboard.press('PageDown');
    await close();
    expect(await page.locator(':popover-open').count()).toBe(0);
    expect(await locateCell()).toEqual(before);
  }
  expect(complaints).toEqual([]);
});
