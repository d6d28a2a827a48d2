// Decides which folder of an SVRD export each document goes to, and lists the entities of each folder.
import { InputError } from '../../../../base/errors.js';
import { MIXED_DOC_ID } from '../../../../protocols/svrd/task.js';
import type { ExportedCorpus, ExportedFile, ExportTally } from '../../export-format.js';
import { chooseHeldOutGroups, FewShotSampler, type Split } from '../../splits.js';
import { type Captions, listEntityFields } from './page.js';

export type TaskNumber = 1 | 2 | 3 | 4;

/** The most images of a scenario that task 4 trains on. */
const MOST_FEW_SHOT_IMAGES = 5;

/** The documents of one folder. In tasks 3 and 4, they are of one scenario, which is one of the corpus's models. */
export interface Subset {
  split: Split;
  folder: string;
  id: number;
  /** An entity's id is its index in this list. */
  entities: Captions[];
}

interface Scenario {
  name: string;
  entities: Map<string, Captions>;
  examples: FewShotSampler;
}

export function toEntityKey({ caption_en, caption_ch }: Captions): string {
  return `${caption_en}\n${caption_ch}`;
}

function sortByName<Value>(named: Iterable<[string, Value]>): Value[] {
  return [...new Map(named)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
}

export interface SubsetPlan {
  subsets: Subset[];
  /**
   * Each document's subset by its number, unless its scenario has no entity. Tasks 1 and 2 do not have this, since their
   * subsets are the splits.
   */
  byDocument?: (Subset | undefined)[];
}

export function findSubset(
  { subsets, byDocument }: SubsetPlan,
  { index, split }: ExportedFile,
): Subset | undefined {
  return byDocument ? byDocument[index] : subsets.find((subset) => subset.split === split);
}

/** Reads each document once. Returns the scenarios by name, and the scenario of each document by its number. */
async function surveyScenarios(corpus: ExportedCorpus, task: TaskNumber) {
  const byName = new Map<string, Scenario>();
  const byDocument: Scenario[] = [];
  for (const file of corpus.files()) {
    if (byDocument[file.index]) continue;
    const truth = await file.truth();
    const { model: name } = await file.meta();
    const scenario = byName.get(name) ?? {
      name,
      entities: new Map(),
      examples: new FewShotSampler(corpus.seed, MOST_FEW_SHOT_IMAGES),
    };
    byName.set(name, scenario);
    byDocument[file.index] = scenario;
    scenario.examples.offer(file.index, truth.pages.length * corpus.platforms.length);
    for (let page = 1; page <= truth.pages.length; page++)
      for (const { captions } of listEntityFields(truth, page, task === 2))
        scenario.entities.set(toEntityKey(captions), captions);
  }
  return { byName, byDocument };
}

/** Tasks 1 and 2 mix all scenarios in one training folder and one test folder. */
function planMixedSubsets(entities: Captions[]): SubsetPlan {
  const createSubset = (split: Split): Subset => ({ split, folder: split, id: MIXED_DOC_ID, entities });
  return { subsets: [createSubset('train'), createSubset('test')] };
}

export async function planSubsets(
  corpus: ExportedCorpus,
  task: TaskNumber,
  tally: ExportTally,
): Promise<SubsetPlan> {
  if (task === 1) return planMixedSubsets([]);
  const { byName, byDocument } = await surveyScenarios(corpus, task);
  if (task === 2)
    return planMixedSubsets(sortByName([...byName.values()].flatMap(({ entities }) => [...entities])));

  for (const { entities } of byDocument) if (entities.size === 0) tally.leaveOut('document with no entities');
  const scenarios = sortByName(byName).filter(({ entities }) => entities.size > 0);
  const names = scenarios.map(({ name }) => name);
  if (task === 3 && names.length === 1)
    throw new InputError(
      `svrd-3 tests on other models than it trains on, and ${names[0]} is the corpus’s only one with entities`,
    );
  const heldOut = chooseHeldOutGroups(corpus.seed, names);
  const subsets: Subset[] = [];
  const finders = new Map(
    scenarios.map((scenario, id) => {
      const entities = sortByName(scenario.entities);
      const examples = scenario.examples.chosen();
      const folderName = `${id}-${scenario.name.replace(/[^\w-]+/g, '-').slice(0, 60)}`;
      const createSubset = (split: Split): Subset => ({
        split,
        folder: `${split}/${folderName}`,
        id,
        entities,
      });
      const train = createSubset('train');
      const test = createSubset('test');
      subsets.push(train, test);
      const isForTraining = (index: number) =>
        task === 3 ? !heldOut.has(scenario.name) : examples.has(index);
      return [scenario, (index: number) => (isForTraining(index) ? train : test)];
    }),
  );
  return { subsets, byDocument: byDocument.map((scenario, index) => finders.get(scenario)?.(index)) };
}
