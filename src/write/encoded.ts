import type { Placed } from '../layout/placed.js';

/** How a feature writes a block. `inner` writes it with the features inside this one, or else plain. */
export type Encoding<Block, Context, Written> = (
  block: Block,
  context: Context,
  inner: (block: Block) => Written,
) => Written;

/** The features of a file, as its writer sees them. */
export interface Encodings<Hooks> {
  /** From the outermost in. */
  of(block: Placed): readonly Hooks[];
  readonly used: readonly Hooks[];
}

/** Writes a block through its encodings, the outermost first. */
export function encoded<Context, Written>(
  block: Placed,
  context: Context,
  [outer, ...rest]: readonly (Encoding<Placed, Context, Written> | undefined)[] = [],
  plain: (block: Placed, context: Context) => Written,
): Written {
  const inner = (given: Placed) =>
    rest.length > 0 ? encoded(given, context, rest, plain) : plain(given, context);
  return outer ? outer(block, context, inner) : inner(block);
}
