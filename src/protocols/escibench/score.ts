// eSciBench's measures, summed over articles, and two that its paper leaves for later: full text and table structure.
import { sum } from '../../base/numbers.js';
import { scoreText } from '../text/score.js';
import {
  ARTICLE_LABELS,
  type Article,
  type ArticleCell,
  type ArticleLabel,
  type ArticleTask,
  joinCellTexts,
  LABELS_BY_TASK,
  mapLabels,
} from './article.js';
import { calculateBleu, calculateRouge } from './ngrams.js';
import { normaliseString, pairStrings } from './similarity.js';
import { calculateTeds } from './teds.js';

/** The least similarity at which a predicted string counts as a string of the gold. */
export const DEFAULT_SIMILARITY = 0.7;

/** The measures of one pair of strings. `lev` is their Levenshtein ratio. */
const PAIR_MEASURES = ['lev', 'bleu', 'rouge1', 'rouge2', 'rouge3'] as const;
/** True positives, false positives and false negatives, and the measures of the true positives. */
const TOTAL_NAMES = ['tp', 'fp', 'fn', ...PAIR_MEASURES] as const;
export const RATIO_NAMES = ['precision', 'recall', 'f1', 'accuracy', ...PAIR_MEASURES] as const;

type LabelTotals = Record<(typeof TOTAL_NAMES)[number], number>;

/** The ratios are `null` where neither the gold nor the predictions have the label. */
export type LabelScore = Pick<LabelTotals, 'tp' | 'fp' | 'fn'> &
  Record<(typeof RATIO_NAMES)[number], number | null>;

export interface ArticleScores {
  labels: Record<ArticleLabel, LabelScore>;
  tasks: Record<ArticleTask, LabelScore & { labels: readonly ArticleLabel[] }>;
  /** This is `null` unless both the gold and some prediction have a full text. */
  fullText: { documents: number; avgCorrect: number; avgOrder: number } | null;
  /** This is `null` unless both the gold and some prediction have the cells of tables. */
  tableStructure: { tables: number; paired: number; teds: number; tedsStructure: number } | null;
}

function addUpTotals(parts: readonly LabelTotals[]): LabelTotals {
  return Object.fromEntries(
    TOTAL_NAMES.map((name) => [name, sum(parts.map((part) => part[name]))]),
  ) as LabelTotals;
}

function calculateLabelScore({ tp, fp, fn, lev, bleu, rouge1, rouge2, rouge3 }: LabelTotals): LabelScore {
  const count = tp + fp + fn;
  const divide = (numerator: number, denominator: number) => {
    if (count === 0) return null;
    return numerator === 0 ? 0 : numerator / denominator;
  };
  return {
    tp,
    fp,
    fn,
    precision: divide(tp, tp + fp),
    recall: divide(tp, tp + fn),
    f1: divide(2 * tp, count + tp),
    accuracy: divide(tp, count),
    lev: divide(lev, count),
    bleu: divide(bleu, count),
    rouge1: divide(rouge1, count),
    rouge2: divide(rouge2, count),
    rouge3: divide(rouge3, count),
  };
}

function listNormalisedStrings({ labels }: Article, label: ArticleLabel): string[] {
  // The gold marks the scripts of an equation with _ and ^, which no page shows.
  return labels[label].map((text) =>
    normaliseString(label === 'equation' ? text.replace(/[_^]/g, ' ') : text),
  );
}

function compareLabel(label: ArticleLabel, gold: Article, predicted: Article, threshold: number) {
  const goldStrings = listNormalisedStrings(gold, label);
  const predictedStrings = listNormalisedStrings(predicted, label);
  const pairs = pairStrings(predictedStrings, goldStrings)
    .filter(({ similarity }) => similarity >= threshold)
    .map(({ predictedIndex, goldIndex, similarity }) => {
      const predictedText = predictedStrings[predictedIndex] as string;
      const goldText = goldStrings[goldIndex] as string;
      return {
        lev: similarity,
        bleu: calculateBleu(predictedText, goldText),
        rouge1: calculateRouge(predictedText, goldText, 1),
        rouge2: calculateRouge(predictedText, goldText, 2),
        rouge3: calculateRouge(predictedText, goldText, 3),
      };
    });
  return { pairs, fp: predictedStrings.length - pairs.length, fn: goldStrings.length - pairs.length };
}

/** The full text is scored by the text protocol, with each passage of the gold as a paragraph. */
function compareFullText(gold: Article, predicted: Article) {
  const elements = (gold.fullText ?? []).map(({ expect = 'required', ...passage }, index) => ({
    id: String(index),
    kind: 'paragraph',
    features: [],
    lines: [],
    expect,
    ...passage,
  }));
  const output = (predicted.fullText ?? []).map(({ text }) => text).join('\n');
  const { percCorrect, orderPreserved } = scoreText({ elements }, output);
  return { isPredicted: predicted.fullText !== undefined, percCorrect, orderPreserved };
}

/** Tables are paired by their text, however unlike it is. A table of the gold that is left over scores 0. */
function compareTables(gold: Article, predicted: Article) {
  const goldTables = gold.tables ?? [];
  const predictedTables = predicted.tables ?? [];
  const listTexts = (tables: ArticleCell[][]) => tables.map((cells) => normaliseString(joinCellTexts(cells)));
  const pairs = pairStrings(listTexts(predictedTables), listTexts(goldTables)).map(
    ({ predictedIndex, goldIndex }) => {
      const predictedCells = predictedTables[predictedIndex] as ArticleCell[];
      const goldCells = goldTables[goldIndex] as ArticleCell[];
      return {
        teds: calculateTeds(predictedCells, goldCells),
        tedsStructure: calculateTeds(predictedCells, goldCells, { includesText: false }),
      };
    },
  );
  return { isPredicted: predicted.tables !== undefined, count: goldTables.length, pairs };
}

/** Measures one article. Its pairs are not added up here, because a sum's last digits depend on the order of its terms. */
export function compareArticles(gold: Article, predicted: Article, threshold = DEFAULT_SIMILARITY) {
  return {
    labels: mapLabels((label) => compareLabel(label, gold, predicted, threshold)),
    fullText: compareFullText(gold, predicted),
    tables: compareTables(gold, predicted),
  };
}

type ArticleComparison = ReturnType<typeof compareArticles>;

/** Takes articles one at a time, and keeps only sums. */
export class ArticleScorer {
  readonly #labelTotals = mapLabels(() => addUpTotals([]));
  readonly #textTotals = { isPredicted: false, documents: 0, correct: 0, inOrder: 0 };
  readonly #tableTotals = { isPredicted: false, tables: 0, paired: 0, teds: 0, tedsStructure: 0 };

  add({ labels, fullText, tables }: ArticleComparison): void {
    for (const label of ARTICLE_LABELS) this.#addLabel(label, labels[label]);
    this.#addFullText(fullText);
    this.#addTables(tables);
  }

  #addLabel(label: ArticleLabel, { pairs, fp, fn }: ArticleComparison['labels'][ArticleLabel]): void {
    const totals = this.#labelTotals[label];
    totals.tp += pairs.length;
    totals.fp += fp;
    totals.fn += fn;
    for (const pair of pairs) for (const name of PAIR_MEASURES) totals[name] += pair[name];
  }

  #addFullText({ isPredicted, percCorrect, orderPreserved }: ArticleComparison['fullText']): void {
    const totals = this.#textTotals;
    totals.isPredicted ||= isPredicted;
    if (percCorrect === null) return;
    totals.documents++;
    totals.correct += percCorrect;
    if (orderPreserved) totals.inOrder++;
  }

  #addTables({ isPredicted, count, pairs }: ArticleComparison['tables']): void {
    const totals = this.#tableTotals;
    totals.isPredicted ||= isPredicted;
    totals.tables += count;
    totals.paired += pairs.length;
    for (const { teds, tedsStructure } of pairs) {
      totals.teds += teds;
      totals.tedsStructure += tedsStructure;
    }
  }

  #summariseFullText(): ArticleScores['fullText'] {
    const { isPredicted, documents, correct, inOrder } = this.#textTotals;
    if (!isPredicted || documents === 0) return null;
    return { documents, avgCorrect: correct / documents, avgOrder: inOrder / documents };
  }

  #summariseTables(): ArticleScores['tableStructure'] {
    const { isPredicted, tables, paired, teds, tedsStructure } = this.#tableTotals;
    if (!isPredicted || tables === 0) return null;
    return { tables, paired, teds: teds / tables, tedsStructure: tedsStructure / tables };
  }

  get scores(): ArticleScores {
    const taskScores = Object.entries(LABELS_BY_TASK).map(([task, labels]) => {
      const totals = addUpTotals(labels.map((label) => this.#labelTotals[label]));
      return [task, { labels, ...calculateLabelScore(totals) }];
    });
    return {
      labels: mapLabels((label) => calculateLabelScore(this.#labelTotals[label])),
      tasks: Object.fromEntries(taskScores),
      fullText: this.#summariseFullText(),
      tableStructure: this.#summariseTables(),
    };
  }
}
