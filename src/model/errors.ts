import { closest, distance } from 'fastest-levenshtein';

/** A spot in a user's file. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Something that the user can put right: a bad file, option or folder. The command exits with 2. */
export class InputError extends Error {
  override name = 'InputError';
  readonly place: Place | undefined;

  constructor(cause: string, place?: Place) {
    super(place ? `${place.file}:${place.line}:${place.column}: ${cause}` : cause);
    this.place = place;
  }
}

/** A run that failed through no fault of its input or of ours. The command exits with 1. */
export class RunError extends Error {
  override name = 'RunError';
}

/** Where each node of a checked model was written, for faults that only show once values are drawn. */
export const origins = new WeakMap<object, Place>();

export function errorAt(node: object | undefined, cause: string): InputError {
  return new InputError(cause, node && origins.get(node));
}

/** Words the refusal of a name, with the nearest known one. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const refusal = `unknown ${what} ${JSON.stringify(name)}.`;
  if (known.length === 0) return refusal;
  const nearest = known.find((each) => each.startsWith(`${name}-`)) ?? closest(name, known);
  if (distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 3)) {
    return `${refusal} Did you mean "${nearest}"?`;
  }
  const others = known.length <= 24 ? ` Choose from: ${known.join(', ')}.` : '';
  return `${refusal} The nearest is "${nearest}".${others}`;
}
