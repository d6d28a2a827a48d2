// Times whole commands from a cold start, beside other ways to do the same work. docs/figures.md has the method.
//
// Usage: npm run benchmark -- [--against CHECKOUT] [--rounds 3] [--size small|large] [CASE...]
//
// CHECKOUT is another clone that has been built. The contestants of a case take turns, and a ratio is taken within one
// round, so that a slow spell of the machine affects both of its sides.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { withScratchFolder } from '../../build/base/programs/scratch.js';
import { CASES } from './cases.js';
import { Inputs } from './inputs.js';
import { measure, OWN_CHECKOUT } from './measure.js';
import { formatRatios, formatTimes } from './report.js';

const SIZE_FACTORS = { small: 1, large: 10 };

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string' },
    rounds: { type: 'string', default: '3' },
    size: { type: 'string' },
  },
});
const otherCheckout = options.against && resolve(options.against);

function refuseUnknown(kind, given, known) {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  console.error(`there is no ${kind} "${unknown}"; there are ${known.join(', ')}`);
  process.exit(2);
}

/** Returns the measurements of each round by contestant. Our own command comes first. */
function runCase({ count, prepare }, factor, inputs) {
  const { createCommand, peers = {} } = prepare(inputs, count * factor);
  const contestants = { truthpress: createCommand(OWN_CHECKOUT), ...peers };
  if (otherCheckout) contestants['the other checkout'] = { ...createCommand(otherCheckout), mayFail: true };
  const rounds = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
  for (let round = 0; round < Number(options.rounds); round++)
    for (const [name, command] of Object.entries(contestants))
      rounds[name].push(measure(command, inputs.outFolder));
  return rounds;
}

refuseUnknown('case', names, Object.keys(CASES));
const sizes = options.size ? [options.size] : Object.keys(SIZE_FACTORS);
refuseUnknown('size', sizes, Object.keys(SIZE_FACTORS));

await withScratchFolder(async (folder) => {
  const inputs = new Inputs(folder, otherCheckout ?? OWN_CHECKOUT);
  const results = [];
  for (const name of names.length > 0 ? names : Object.keys(CASES)) {
    const benchmarkCase = CASES[name];
    for (const size of benchmarkCase.count ? sizes : sizes.slice(0, 1)) {
      console.error(`${name}, ${size}`);
      results.push({
        name,
        unit: benchmarkCase.unit,
        rounds: runCase(benchmarkCase, SIZE_FACTORS[size], inputs),
      });
    }
  }
  console.log([formatTimes(results), formatRatios(results)].filter(Boolean).join('\n\n'));
});
