import { describe, expect, test } from 'vitest';
import { fixtures } from '../../src/index.js';
import { folderWith } from '../support/scratch.js';

const SHORT = {
  words: 120,
  tables: 0,
  images: 0,
  'list-share': 0,
  'footnote-share': 0,
  'running-heads': 'none',
};
const listFeatures = ({ truth }) =>
  [...new Set(truth.elements.flatMap(({ features = [] }) => features))].sort();

describe('producers', () => {
  test('each document takes one whole, and nothing of another', async () => {
    const producers = { word: 1, mine: { features: ['gap-td', 'font-cff'] } };
    const files = await fixtures({ count: 8, platforms: ['pdf-plain'], producers, distributions: SHORT });
    const seen = new Set(
      files.map(
        (file) =>
          `${file.meta.producer}: ${listFeatures(file).filter((name) => /^(gap|font|encoding)-/.test(name))}`,
      ),
    );
    expect([...seen].sort()).toEqual(['mine: font-cff,gap-td', 'word: encoding-win-ansi']);
    for (const { bytes } of files) expect(Buffer.from(bytes).toString('latin1')).toContain('truthpress');
  });

  test('a feature with a share goes to that share of the elements', async () => {
    const [{ truth }] = await fixtures({
      count: 1,
      platforms: ['pdf-plain'],
      producers: { mine: { features: { 'late-frame': 0.25 } } },
      distributions: { ...SHORT, words: 800, paragraphs: 40, headings: 0 },
    });
    expect(truth.elements.filter(({ features }) => features?.includes('late-frame'))).toHaveLength(10);
  });

  test.each([
    [{ pdftx: 1 }, 'pdftex'],
    [{ mine: { features: ['gap-tx'] } }, 'gap-t'],
    [{ word: 0 }, 'weight'],
  ])('%j is refused', (producers, cause) =>
    expect(async () => fixtures({ producers })).rejects.toThrow(cause),
  );
});

describe('groups', () => {
  const profile = {
    count: 8,
    distributions: SHORT,
    groups: {
      papers: {
        model: 'paper',
        platforms: ['pdf-plain'],
        distributions: { 'word-gap': 0.2, 'page-size': 'A5' },
      },
      memos: { model: 'report', platforms: ['odt'], distributions: { 'page-size': 'A4' } },
    },
  };
  const describeAll = (files) =>
    [
      ...new Set(
        files.map(({ meta, truth }) => `${meta.model} ${meta.platform} ${Math.round(truth.pages[0].width)}`),
      ),
    ].sort();

  test('keep a model, its platforms and its distributions together', async () => {
    expect(describeAll(await fixtures(profile))).toEqual(['memos odt 595', 'papers pdf-plain 420']);
  });

  test('are narrowed by a platform', async () => {
    expect(describeAll(await fixtures(profile, { platforms: ['odt'] }))).toEqual(['memos odt 595']);
  });

  test('lose the habits of PDF on platforms that have none of them, and only there', async () => {
    const habits = { 'word-gap': 0.2, hyphenate: true, rotate: 90, 'margin-stamp': 'Copy 7' };
    const papers = { ...profile.groups.papers, distributions: habits };
    const generateOn = (...platforms) =>
      fixtures({ ...profile, count: 1, groups: { papers } }, { platforms });
    const hasStamp = ([{ truth }]) => truth.elements.some(({ text }) => text === 'Copy 7');
    expect(hasStamp(await generateOn('docx-2013'))).toBe(false);
    expect(hasStamp(await generateOn('pdf-tagged'))).toBe(true);
    await expect(generateOn('odt', 'pdf-plain')).rejects.toThrow('is for PDF only');
  });

  test('give way to a profile that extends theirs', async () => {
    const folder = folderWith({ 'base.yaml': JSON.stringify(profile) });
    const own = {
      extends: `${folder}/base.yaml`,
      platforms: ['pdf-tagged'],
      distributions: { 'page-size': 'Letter' },
    };
    expect(describeAll(await fixtures(own))).toEqual(['memos pdf-tagged 612', 'papers pdf-tagged 612']);
  });

  test('cannot stand beside models', () =>
    expect(async () => fixtures({ ...profile, models: ['report'] })).rejects.toThrow(
      'either "models" or "groups"',
    ));
});
