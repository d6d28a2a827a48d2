// A value in a model: a literal, a distribution or a Faker call.
import { z } from 'zod';
import { expected, firstFault, identifier, list, mapping, number, oneOf, typed } from './schema.js';

/** What one key of a model may hold. */
export interface Slot<Literal> {
  literal: z.ZodType<Literal>;
  /** Present where numbers can be drawn. Draws stay within the bounds, on multiples of the step. */
  numeric?: Numeric;
}

export interface Numeric {
  min: number;
  max: number;
  step: number;
}

export interface Bin {
  from: number;
  to: number;
  weight: number;
}

interface Bounds {
  min?: number;
  max?: number;
}

export type NumberDistribution = { step?: number } & (
  | { range: [number, number] }
  | { bins: Bin[] }
  | { normal: Bounds & { mean: number; sd: number } }
  | { lognormal: Bounds & { median: number; sigma: number } }
);

export interface Choice<Option> {
  /** A list of options, or literals with their weights. */
  choice: Option[] | Record<string, number>;
  weights?: number[];
}

export interface FakerCall {
  faker: string;
  args?: unknown[];
}

/** A distribution from a user's module. */
export interface OwnDraw {
  distribution: string;
  args?: unknown[];
}

/** The option that a variable's value selects. */
export interface Switch<Option> {
  switch: string;
  cases: Record<string, Option>;
}

export type Value<Literal> =
  | Literal
  | { constant: Value<Literal> }
  | Choice<Value<Literal>>
  | NumberDistribution
  | FakerCall
  | OwnDraw
  | { get: string }
  | Switch<Value<Literal>>;

export const weight = number(0, 1e12);

export const ALL_ZERO = 'the weights are all zero; give at least one a weight above 0';

export function someWeight(weights: readonly (number | undefined)[]): boolean {
  return weights.some((each) => (each ?? 0) > 0);
}

export function numberSlot(min: number, max: number, step: number, exact = false): Slot<number> {
  return { literal: number(min, max, exact ? step : undefined), numeric: { min, max, step } };
}

export function countSlot(min: number, max: number): Slot<number> {
  return numberSlot(min, max, 1, true);
}

function numberForms({ min, max, step: unit }: Numeric) {
  const bound = number(min, max, unit === 1 && min >= 0 ? 1 : undefined);
  const step = number(1e-6, 1e12).optional();
  const bounds = { min: bound.optional(), max: bound.optional() };
  const ordered = (given: Bounds) => (given.min ?? min) <= (given.max ?? max);
  const bin = mapping({ from: bound, to: bound, weight }).refine(
    ({ from, to }) => from <= to,
    '"from" is above "to"',
  );
  const range = z
    .tuple([bound, bound], expected('two numbers, such as [1, 5]'))
    .refine(([low, high]) => low <= high, 'the lower end of a range comes first');
  const bins = list(bin, 'bins').refine((all) => someWeight(all.map((each) => each.weight)), ALL_ZERO);
  const normal = mapping({ mean: number(min, max), sd: number(0, 1e12), ...bounds });
  const lognormal = mapping({ median: number(Math.max(min, 1e-6), max), sigma: number(0, 10), ...bounds });
  return {
    range: mapping({ range, step }),
    bins: mapping({ bins, step }),
    normal: mapping({ normal: normal.refine(ordered, '"min" is above "max"'), step }),
    lognormal: mapping({ lognormal: lognormal.refine(ordered, '"min" is above "max"'), step }),
  };
}

function choiceForm(literal: z.ZodType, option: z.ZodType) {
  const key = z.string().superRefine((text, context) => {
    const { error } = literal.safeParse(text);
    if (error) context.addIssue({ code: 'custom', message: firstFault(error.issues).message });
  });
  const weighted = z.record(key, weight).refine((all) => someWeight(Object.values(all)), ALL_ZERO);
  const choice = oneOf<Choice<unknown>['choice']>('a list of options, or options with weights', {
    list: list(option, 'options'),
    mapping: weighted,
  });
  return mapping({ choice, weights: list(weight, 'weights').refine(someWeight, ALL_ZERO).optional() }).refine(
    (given) =>
      !given.weights || (Array.isArray(given.choice) && given.choice.length === given.weights.length),
    { path: ['weights'], error: '"weights" needs one number for each option in the list of "choice"' },
  );
}

/** The forms that may stand wherever a literal does. `nested` checks the values inside them. */
export function valueForms(slot: Slot<unknown>, nested: z.ZodType) {
  return {
    constant: mapping({ constant: nested }),
    choice: choiceForm(slot.literal, nested),
    ...(slot.numeric && numberForms(slot.numeric)),
    faker: mapping({ faker: typed, args: z.array(z.unknown(), expected('a list')).optional() }),
    distribution: mapping({
      distribution: typed,
      args: z.array(z.unknown(), expected('a list')).optional(),
    }),
    get: mapping({ get: identifier }),
    switch: mapping({
      switch: identifier,
      cases: z.record(z.string(), nested, expected('cases and their values')),
    }),
    // The loader puts the named distribution in its place before the check; this form serves editors.
    use: mapping({ use: identifier }),
  };
}

const schemas = new WeakMap<Slot<unknown>, z.ZodType>();

export function value<Literal>(slot: Slot<Literal>): z.ZodType<Value<Literal>> {
  if (!schemas.has(slot)) {
    const nested = z.lazy(() => value(slot));
    schemas.set(
      slot,
      oneOf('a value or a distribution', { scalar: slot.literal, keyed: valueForms(slot, nested) }),
    );
  }
  return schemas.get(slot) as z.ZodType<Value<Literal>>;
}

/** One slot for each key of a group of settings. */
export type Slots<Settings> = { [Key in keyof Settings]-?: Slot<NonNullable<Settings[Key]>> };

/** A group of settings as a model gives it: any key may be left out, and any may be drawn. */
export type Values<Settings> = { [Key in keyof Settings]?: Value<NonNullable<Settings[Key]>> };

export function valueShape<Settings>(slots: Slots<Settings>) {
  const entries = Object.entries<Slot<unknown>>(slots).map(([key, slot]) => [key, value(slot).optional()]);
  return Object.fromEntries(entries) as { [Key in keyof Settings]-?: z.ZodType<Values<Settings>[Key]> };
}
