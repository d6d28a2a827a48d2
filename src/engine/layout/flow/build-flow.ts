// Turns measured blocks into a flow, by deciding the gaps between them and what has to stay together.
import { errorAt } from '../../../base/origins.js';
import type { Element } from '../../../model/document.js';
import type { PageGeometry } from '../../../model/layout/page.js';
import { isLongTable } from '../../../model/layout/table.js';
import type { ParagraphStyle } from '../../../model/layout/text.js';
import type { KeepContext } from '../guards/guard.js';
import { listHooks } from '../guards/guards.js';
import type { Flow, FlowBlock, Keeps } from '../results/flow.js';
import { findStyledGap, type MeasuredBlock, type MeasuredSidebar } from '../results/measured.js';
import { measureSpaceNeeded, type SpacedBlock } from './chains.js';
import { measureNoteSeparator } from './note-room.js';

const KEEP_HOOKS = listHooks('adjustKeeps');

export function buildFlow(
  measuredBlocks: readonly MeasuredBlock[],
  baseStyle: ParagraphStyle,
  mustBeWhole: (element: Element) => boolean,
): Flow {
  const noteSeparatorHeight = measureNoteSeparator(baseStyle.runStyle);
  const spacedBlocks = measuredBlocks.map((block, index): SpacedBlock => {
    const previous = measuredBlocks[index - 1];
    const next = measuredBlocks[index + 1];
    const keeps = decideKeeps(
      { block, next, page: block.section.page, noteSeparatorHeight },
      previous,
      mustBeWhole(block.element),
    );
    return { measured: block, gap: decideGap(previous, block, next), keeps };
  });

  const chains = measureSpaceNeeded(spacedBlocks, noteSeparatorHeight);
  const firstTableIndex = measuredBlocks.findIndex((block) => block.kind === 'table');
  const hasManySections = new Set(measuredBlocks.map(({ section }) => section)).size > 2;
  const lastSection = measuredBlocks.at(-1)?.section;
  const sectionsWithLongTable = new Set(
    measuredBlocks
      .filter((block) => block.kind === 'table' && isLongTable(block.grid))
      .map(({ section }) => section),
  );
  const blocks = chains.map((chain, index): FlowBlock => {
    const { measured, gap, keeps } = spacedBlocks[index] as SpacedBlock;
    const { columns, from } = measured.section;
    const keepWithNext = chain.lastIndex > index;
    return {
      index,
      measured,
      gap,
      keepWhole: keeps.keepWhole || keepWithNext,
      keepWithNext,
      chain,
      isInColumns: columns !== undefined,
      isInColumnsWithLongTable: columns !== undefined && sectionsWithLongTable.has(measured.section),
      opensSection: index === from,
      opensSectionOnNewPage:
        (hasManySections || measured.section !== lastSection || columns?.count !== 2) &&
        canOpenPageOfColumns(measured),
      hasOrFollowsTable: firstTableIndex >= 0 && chain.lastIndex >= firstTableIndex,
    };
  });
  return { noteSeparatorHeight, blocks };
}

/**
 * LibreOffice 25.2 and earlier can leave a column empty after a page break inside columns. That has not been seen in two
 * columns that end a document of at most two sections. So each page of other columns is a section of its own in the
 * file. A table of contents has to stay in one section.
 */
function canOpenPageOfColumns({ element, section }: MeasuredBlock): boolean {
  const isInsideContents = element.kind === 'paragraph' && element.entry?.isFirst === false;
  return section.columns !== undefined && !isInsideContents;
}

function isSidebarBesideNext(block: MeasuredBlock | undefined): block is MeasuredSidebar {
  return block?.kind === 'sidebar' && block.widthTakenFromNext > 0;
}

/** The gap after a block. The paragraph beside a sidebar starts level with it, and what follows the two clears both. */
function decideGap(
  previous: MeasuredBlock | undefined,
  block: MeasuredBlock,
  next: MeasuredBlock | undefined,
): number {
  if (isSidebarBesideNext(block)) return 0;
  const gap = findStyledGap(block, next);
  if (!isSidebarBesideNext(previous)) return gap;
  return Math.max(gap, previous.box.height + findStyledGap(previous, block) - block.height);
}

function decideKeeps(context: KeepContext, previous: MeasuredBlock | undefined, mustBeWhole: boolean): Keeps {
  const { block, page } = context;
  // A short table moves to the next page whole, as an author would have it.
  const isShortTable = block.kind === 'table' && block.height <= page.textHeight / 2;
  const staysBesideSidebar = isSidebarBesideNext(previous) && block.height < page.textHeight;
  const keeps = {
    keepWhole: isShortTable || staysBesideSidebar,
    keepWithNext: block.style.keepWithNext || isSidebarBesideNext(block),
  };
  for (const adjustKeeps of KEEP_HOOKS) Object.assign(keeps, adjustKeeps(context));
  if (mustBeWhole) {
    checkFitsOnPage(block, page);
    keeps.keepWhole = true;
  }
  return keeps;
}

function checkFitsOnPage({ element, height }: MeasuredBlock, page: PageGeometry): void {
  if (height <= page.textHeight) return;
  const encodings = element.encoding?.join(' and a ');
  throw errorAt(element.origin, `this ${element.kind} is higher than a page, so it cannot be a ${encodings}`);
}
