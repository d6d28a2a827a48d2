import { expect, test } from 'vitest';
import { PAIRWISE_PLAN_PATH } from '../../../src/base/package.js';
import { findStoredPlan } from '../../../src/recipe/coverage/pair-plan.js';
import { planPairs } from '../../../src/recipe/coverage/plan-pairs.js';
import { bundledFonts } from '../../../src/recipe/fonts/faces.js';
import { loadProfile } from '../../../src/recipe/load.js';

const { profile } = loadProfile('pairwise', { count: 1 });

test('the stored plan is the one that the planner makes', async () => {
  await expect(`${JSON.stringify(planPairs(profile, bundledFonts))}\n`).toMatchFileSnapshot(
    PAIRWISE_PLAN_PATH,
  );
});

test('the stored plan serves no other seed, platforms or features', () => {
  expect(findStoredPlan(profile)?.documents.length).toBeGreaterThan(50);
  for (const change of [
    { seed: 'other' },
    { platforms: ['odt'] },
    { features: { 'text-box': 1, comment: 1 } },
  ])
    expect(findStoredPlan({ ...profile, ...change })).toBeUndefined();
});
