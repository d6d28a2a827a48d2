// The flow: the measured blocks in order, with the gaps between them and the rules for what stays together.
import { TABLE_FOOT } from '../../../model/layout/table.js';
import type { MeasuredBlock } from './measured.js';

/** Columns start on a new page if they would be lower than this on the current one. */
export const LOWEST_COLUMNS = 100;

export interface Keeps {
  /** Whether the block may not be split between two pages or columns. */
  keepWhole: boolean;
  /** Whether the block has to stand in the column where the next block starts. */
  keepWithNext: boolean;
}

/** A block together with the blocks after it that it is kept with. Most chains are a single block. */
export interface Chain {
  /** The least of the chain that may stand at the foot of a column, without its footnotes. */
  minimumHeight: number;
  /** The height of the whole chain, without its footnotes. */
  fullHeight: number;
  notesHeight: number;
  /** The index of the chain's last block, which is the only one that may be split. */
  lastIndex: number;
}

export interface FlowBlock extends Keeps {
  index: number;
  measured: MeasuredBlock;
  /** The gap to the next block, as the styles ask for it. */
  gap: number;
  /** The chain that starts at this block. */
  chain: Chain;
  isInColumns: boolean;
  /** Whether the block is in columns, and its section has a long table. */
  isInColumnsWithLongTable: boolean;
  /** Whether this is the first block of its section. */
  opensSection: boolean;
  /** Whether the file starts a section of its own here if the block starts a page. */
  opensSectionOnNewPage: boolean;
  /** Whether a table is in the block's chain, or anywhere before it. */
  hasOrFollowsTable: boolean;
}

export interface Flow {
  /** The distance between the text and its footnotes in the renderer that leaves the most. */
  noteSeparatorHeight: number;
  blocks: readonly FlowBlock[];
}

export function getLastBlock(chain: Chain, flow: Flow): FlowBlock {
  return flow.blocks[chain.lastIndex] as FlowBlock;
}

/** The distance from the bottom of a block to the top of the next one. */
export function measureSpaceAfter({ measured, gap }: Pick<FlowBlock, 'measured' | 'gap'>): number {
  return gap + (measured.kind === 'table' ? TABLE_FOOT.height : 0);
}
