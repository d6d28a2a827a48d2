// Finds the section of a block or of a page, and the running heads of a layout.
import { findPartitionPoint } from '../../base/binary-search.js';
import type { PlacedBlock } from './blocks.js';
import type { Layout, PlacedSection, RunningHead } from './layout.js';
import type { PageGeometry } from './page.js';

export const RUNNING_HEAD_KINDS = ['header', 'footer'] as const;
export type RunningHeadKind = (typeof RUNNING_HEAD_KINDS)[number];

export function getSection({ sectionIndex }: PlacedBlock, { sections }: Layout): PlacedSection {
  return sections[sectionIndex] as PlacedSection;
}

/** Whether a block is the first of its section. A feature may hand over its own copy of a block, so ids are compared. */
export function opensSection(block: PlacedBlock, layout: Layout): boolean {
  return layout.blocks[getSection(block, layout).from]?.id === block.id;
}

export function findPageGeometry(pageNumber: number, { sections }: Pick<Layout, 'sections'>): PageGeometry {
  const index = findPartitionPoint(sections, ({ firstPage }) => firstPage <= pageNumber) - 1;
  return (sections[index] as PlacedSection).page;
}

/** Lists the headers or the footers in the order of their pages. One that several sections share is listed once. */
export function listRunningHeads(
  kind: RunningHeadKind,
  { sections }: Pick<Layout, 'sections'>,
): RunningHead[] {
  return sections
    .map((section) => (section.setsUpPages ? section[kind] : undefined))
    .filter((head) => head !== undefined);
}

export function hasBalancedColumns({ sections }: Layout): boolean {
  return sections.some(({ spaceBelow }) => spaceBelow !== undefined);
}

export function hasColumns({ sections }: Layout): boolean {
  return sections.some(({ columns }) => columns);
}
