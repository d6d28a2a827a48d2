// Reads the named distributions of a built-in model.
import { findBuiltInPath } from '../../../base/package.js';
import { listOutcomes } from '../../../recipe/checks/outcomes.js';
import { readModelChain, readModelFile } from '../../../recipe/resolve/model-inheritance.js';
import { inheritNamedDistributions } from '../../../recipe/resolve/named-distributions.js';
import { YamlValue } from '../../../recipe/yaml/value.js';

function readRoots(modelName: string) {
  const path = findBuiltInPath('model', modelName);
  return readModelChain({ path, root: readModelFile(path) }).map(({ root }) => root);
}

/** Leaves out those that only stand in the body of a base, which the model's own body replaces. */
export function listUsedDistributions(modelName: string): string[] {
  const roots = readRoots(modelName);
  const body = roots[0]?.body;
  const text = JSON.stringify(roots.map((root) => ({ ...root, body })));
  return [...inheritNamedDistributions(roots).keys()].filter((name) =>
    text.includes(JSON.stringify({ use: name })),
  );
}

/** Returns a function that lists the numbers that a distribution of the model can give. Each has to be a constant or a choice. */
export function readNumberChoices(modelName: string): (distribution: string) => number[] {
  const distributions = inheritNamedDistributions(readRoots(modelName));
  return (name) => {
    const outcomes = listOutcomes(new YamlValue(distributions.get(name)?.tree));
    if (!outcomes) throw new Error(`the values of ${name} in the model ${modelName} cannot be listed`);
    return outcomes.map(Number);
  };
}
