// The hints: what a flowing format states about a block, so that a word processor makes the pages that we made.

/** The hints for one block and for the boundary between it and the next. */
export interface FlowHints {
  /** The space after the block. */
  gap: number;
  keepWithNext: boolean;
  /** Whether the file keeps the block in one column, even if its keeps do not ask for that. */
  keepWhole?: boolean;
  /** Whether widow and orphan control is turned off for the block. */
  allowsLoneLines: boolean;
  /** The heights of the empty paragraphs that follow the block. */
  fillers: readonly number[];
  /** Where the file asks for a new page: on the next block itself, or on a tiny empty paragraph after the fillers. */
  pageBreak: 'none' | 'on-next-block' | 'on-empty-paragraph';
  /** The number of tiny empty paragraphs after the fillers that each hold a column break. */
  columnBreakCount: number;
  /** The points by which rows of a table are made higher, by the index of the row. Every format shows this. */
  extraRowHeights: ReadonlyMap<number, number> | undefined;
}
