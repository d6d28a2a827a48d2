// A drawable value: what a model may write wherever a literal stands. It is the literal itself, or a way to draw one,
// such as a distribution, a Faker call or a variable. engine/compose/value-sampler.ts does the drawing.
import { z } from 'zod';
import {
  booleanSchema,
  findFirstFault,
  identifierSchema,
  lazySchema,
  listSchema,
  numberSchema,
  objectSchema,
  reportExpected,
  stringSchema,
  unionSchema,
} from './schema.js';
import type { LiteralOf, NumericDomain, SettingSpec, SettingTable } from './setting.js';

/** One bar of a histogram. Both ends are included. */
export interface HistogramBin {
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
  | { bins: HistogramBin[] }
  | { normal: Bounds & { mean: number; sd: number } }
  | { lognormal: Bounds & { median: number; sigma: number } }
);

export interface Choice<Option> {
  /** A list of options, or literals with their weights. */
  choice: Option[] | Record<string, number>;
  /** One weight for each option of a list. */
  weights?: number[];
  /** Whether each option comes once in a document before any comes again. */
  unique?: boolean;
}

export interface FakerCall {
  /** The name of a method, such as `person.fullName`. */
  faker: string;
  args?: unknown[];
}

/** A draw from a distribution that a user's module exports. */
export interface ModuleDraw {
  distribution: string;
  args?: unknown[];
}

/** The value of a variable. */
export interface VariableReference {
  get: string;
}

/** The option that a variable's value selects. The case `else` is for any other value. */
export interface Switch<Option> {
  switch: string;
  cases: Record<string, Option>;
}

export type Drawable<Literal> =
  | Literal
  | { constant: Drawable<Literal> }
  | Choice<Drawable<Literal>>
  | NumberDistribution
  | FakerCall
  | ModuleDraw
  | VariableReference
  | Switch<Drawable<Literal>>;

/** A group of settings as a model gives it: any key may be left out, and any value may be drawn. */
export type DrawableSettings<Settings> = {
  [Key in keyof Settings]?: Drawable<Exclude<Settings[Key], undefined>>;
};

export const weightSchema = numberSchema(0, 1e12);

export const ALL_WEIGHTS_ZERO = 'the weights are all zero; give at least one a weight above 0';

export function hasPositiveWeight(weights: readonly (number | undefined)[]): boolean {
  return weights.some((weight) => (weight ?? 0) > 0);
}

export const weightListSchema = listSchema(weightSchema, 'weights').refine(
  hasPositiveWeight,
  ALL_WEIGHTS_ZERO,
);

function createNumberDistributionForms(domain: NumericDomain) {
  const { min, max } = domain;
  const isCount = domain.step === 1 && min >= 0;
  const bound = numberSchema(min, max, isCount ? 1 : undefined);
  const step = numberSchema(1e-6, 1e12).optional();

  const range = z
    .tuple([bound, bound], reportExpected('two numbers, such as [1, 5]'))
    .refine(([low, high]) => low <= high, 'the lower end of a range comes first');

  const bin = objectSchema({ from: bound, to: bound, weight: weightSchema }).refine(
    ({ from, to }) => from <= to,
    '"from" is above "to"',
  );
  const bins = listSchema(bin, 'bins').refine(
    (histogram) => hasPositiveWeight(histogram.map(({ weight }) => weight)),
    ALL_WEIGHTS_ZERO,
  );

  const boundsShape = { min: bound.optional(), max: bound.optional() };
  const hasOrderedBounds = (bounds: Bounds) => (bounds.min ?? min) <= (bounds.max ?? max);
  const normal = objectSchema({
    mean: numberSchema(min, max),
    sd: numberSchema(0, 1e12),
    ...boundsShape,
  }).refine(hasOrderedBounds, '"min" is above "max"');
  const lognormal = objectSchema({
    median: numberSchema(Math.max(min, 1e-6), max),
    sigma: numberSchema(0, 10),
    ...boundsShape,
  }).refine(hasOrderedBounds, '"min" is above "max"');

  return {
    range: objectSchema({ range, step }),
    bins: objectSchema({ bins, step }),
    normal: objectSchema({ normal, step }),
    lognormal: objectSchema({ lognormal, step }),
  };
}

const CHOICE_SETTINGS = { weights: weightListSchema.optional(), unique: booleanSchema.optional() };

function createChoiceForm(literal: z.ZodType, option: z.ZodType) {
  // In `{choice: {a: 3, b: 1}}`, the options are keys. They stay text, but each has to be a valid literal.
  const optionKey = z.string().superRefine((text, context) => {
    const { error } = literal.safeParse(text);
    if (error) context.addIssue({ code: 'custom', message: findFirstFault(error.issues).message });
  });
  const weightedOptions = z
    .record(optionKey, weightSchema)
    .refine((weights) => hasPositiveWeight(Object.values(weights)), ALL_WEIGHTS_ZERO);
  const options = unionSchema<Choice<unknown>['choice']>('a list of options, or options with weights', {
    list: listSchema(option, 'options'),
    mapping: weightedOptions,
  });
  return objectSchema({
    choice: options,
    ...CHOICE_SETTINGS,
  }).refine(
    ({ choice, weights }) => !weights || (Array.isArray(choice) && choice.length === weights.length),
    { path: ['weights'], error: '"weights" needs one number for each option in the list of "choice"' },
  );
}

const argumentsSchema = z.array(z.unknown(), reportExpected('a list')).optional();

/** These forms are the same for every setting. */
const COMMON_FORMS = {
  faker: objectSchema({ faker: stringSchema, args: argumentsSchema }),
  distribution: objectSchema({ distribution: stringSchema, args: argumentsSchema }),
  get: objectSchema({ get: identifierSchema }),
};

/** The loader replaces `{use: name}` with what it names before the check, so this form serves only the JSON Schema. */
export const useForm = objectSchema({ use: identifierSchema });

/** The schemas of the forms that may stand for a literal, by the key that marks each. `nested` checks the values inside them. */
export function createDrawableForms(spec: SettingSpec<unknown>, nested: z.ZodType) {
  return {
    constant: objectSchema({ constant: nested }),
    choice: createChoiceForm(spec.literal, nested),
    ...(spec.numeric && createNumberDistributionForms(spec.numeric)),
    ...COMMON_FORMS,
    switch: objectSchema({
      switch: identifierSchema,
      cases: z.record(z.string(), nested, reportExpected('cases and their values')),
    }),
    use: useForm,
  };
}

/** Many keys share a spec. Sharing its schema too keeps loading fast and the JSON Schema small. */
const schemasBySpec = new WeakMap<SettingSpec<unknown>, z.ZodType>();

/** The schema of a setting in a model, where its value may be drawn. */
export function drawableSchema<Literal>(spec: SettingSpec<Literal>): z.ZodType<Drawable<Literal>> {
  let schema = schemasBySpec.get(spec);
  if (!schema) {
    schema = lazySchema(() =>
      unionSchema('a value or a distribution', {
        scalar: spec.literal,
        keyed: createDrawableForms(spec, drawableSchema(spec)),
      }),
    );
    schemasBySpec.set(spec, schema);
  }
  return schema as z.ZodType<Drawable<Literal>>;
}

/** The schemas of a table's settings in a model, to be spread into the shape of an object. Each key is optional. */
export function createDrawableShape<Table extends SettingTable>(table: Table) {
  const entries = Object.entries(table).map(([key, spec]) => [key, drawableSchema(spec).optional()]);
  return Object.fromEntries(entries) as {
    [Key in keyof Table]: z.ZodOptional<z.ZodType<Drawable<LiteralOf<Table[Key]>>>>;
  };
}
