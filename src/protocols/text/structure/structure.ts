// Judges what an output's markup says of the words that the matcher has found. docs/markup.md states the rules.

import { STRUCTURE_KINDS, type StructureKind, type StructureScores } from '../measures.js';
import { judgeCode } from './code.js';
import { judgeEquations } from './equations.js';
import { listFoundElements } from './found-elements.js';
import { judgeHeadings } from './headings.js';
import type { KindJudgement, StructureFault, StructureInput } from './judgement.js';
import { judgeLists } from './lists.js';
import { judgeNotes } from './notes.js';
import { judgeParagraphs } from './paragraphs.js';
import { judgeTables } from './tables/tables.js';

export type { StructureFault, StructureInput };

export interface StructureJudgement {
  scores: StructureScores;
  faults: StructureFault[];
}

export function judgeStructure(input: StructureInput): StructureJudgement {
  // An element without a role comes from a truth that states no structure, such as BenchmarkDP's.
  const elements = input.elements.filter(({ role }) => role !== undefined);
  const foundElements = listFoundElements({ ...input, elements });
  const judgements: Record<StructureKind, KindJudgement> = {
    cells: judgeTables(foundElements, input),
    headings: judgeHeadings(foundElements),
    paragraphs: judgeParagraphs(foundElements, input.words),
    lists: judgeLists(foundElements, input),
    notes: judgeNotes(foundElements, input),
    equations: judgeEquations(foundElements, input),
    code: judgeCode(foundElements, input),
  };
  const scores = STRUCTURE_KINDS.map((kind) => {
    const { judgedCount, wrongCount } = judgements[kind];
    return [kind, judgedCount > 0 ? (judgedCount - wrongCount) / judgedCount : null];
  });
  return {
    scores: Object.fromEntries(scores) as StructureScores,
    faults: STRUCTURE_KINDS.flatMap((kind) => judgements[kind].faults),
  };
}
