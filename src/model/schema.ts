// Building blocks for the schemas of users' files, with error messages that a user can act on.
// YAML is read with every scalar as the text that was typed, so a number or a boolean is made only where a schema asks for one.
import { z } from 'zod';
import { formatWholeNumber } from '../base/numbers.js';
import { describeUnknownName } from '../base/suggestions.js';

const NUMERAL = /^[-+]?(\d[\d_]*\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Turns text that spells a number into that number. Any other input is returned as it is. */
export function parseNumeral(input: unknown): unknown {
  return typeof input === 'string' && NUMERAL.test(input) ? Number(input.replaceAll('_', '')) : input;
}

/** Turns a word such as "yes" or "off" into a boolean. Any other input is returned as it is. */
function parseBooleanWord(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  if (/^(true|yes|on)$/i.test(input)) return true;
  if (/^(false|no|off)$/i.test(input)) return false;
  return input;
}

export function isMapping(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

function describeInput(input: unknown): string {
  if (Array.isArray(input)) return 'a list';
  if (input === '' || input === undefined) return 'nothing';
  return typeof input === 'object' ? 'keys and values' : JSON.stringify(input);
}

/** Makes the Zod option that words a failed check as "expected …, found …". */
export function reportExpected(description: string) {
  return {
    error: (issue: { input?: unknown }) => `expected ${description}, found ${describeInput(issue.input)}`,
  };
}

function describeNumber(step: number | undefined): string {
  if (step === 1) return 'a whole number';
  return step ? `a multiple of ${step}` : 'a number';
}

function createNumberSchema(min: number, max: number, step?: number) {
  const formatBound = (bound: number) => (Number.isInteger(bound) ? formatWholeNumber(bound) : bound);
  const message = reportExpected(`${describeNumber(step)} from ${formatBound(min)} to ${formatBound(max)}`);
  const checks = [z.gte(min, message), z.lte(max, message), ...(step ? [z.multipleOf(step, message)] : [])];
  return z.preprocess(parseNumeral, z.number(message).check(...checks));
}

/** Many keys have the same bounds, and building a schema for each would slow every command's start. */
const numberSchemas = new Map<string, ReturnType<typeof createNumberSchema>>();

/** A number from `min` to `max`. If `step` is given, the number has to be a multiple of it. */
export function numberSchema(min: number, max: number, step?: number) {
  const key = `${min} ${max} ${step}`;
  const schema = numberSchemas.get(key) ?? createNumberSchema(min, max, step);
  numberSchemas.set(key, schema);
  return schema;
}

export const booleanSchema = z.preprocess(parseBooleanWord, z.boolean(reportExpected('true or false')));

/** Text as it was typed. An editor's YAML reader sees `4.50` as a number, so the JSON Schema allows any scalar. */
export const stringSchema = z
  .string(reportExpected('text'))
  .meta({ type: ['string', 'number', 'boolean', 'null'] });

/** A name that the user chooses, such as that of a variable, a role or a profile. */
export const identifierSchema = z
  .string(reportExpected('a name'))
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,63}$/u,
    reportExpected('a name of up to 64 letters, digits, spaces, dots, hyphens and underscores'),
  )
  .meta({ type: ['string', 'number'], pattern: undefined });

/**
 * One of a fixed list of names. The error suggests the name that is spelt most like the input, unless `guessIntended`
 * knows better.
 */
export function enumSchema<const Name extends string>(
  description: string,
  names: readonly Name[],
  guessIntended?: (input: string) => Name | undefined,
) {
  return z.enum(names, {
    error: ({ input }) =>
      typeof input === 'string' && input !== ''
        ? describeUnknownName(description, input, names, guessIntended?.(input))
        : `expected one of ${names.join(', ')}, found ${describeInput(input)}`,
  });
}

/**
 * A schema that is built only when a value is checked against it, since a file uses few of the keys that there are. Zod
 * would build a plain lazy schema at once, to ask whether it has a default, but of a pipe it asks only the first part.
 */
export function lazySchema<Output>(create: () => z.ZodType<Output>): z.ZodType<Output> {
  return z.preprocess((input) => input, z.lazy(create));
}

/** A list that has at least one item. `itemsDescription` is a plural, such as "rows". */
export function listSchema<Item extends z.ZodType>(item: Item, itemsDescription: string) {
  return z
    .array(item, reportExpected(`a list of ${itemsDescription}`))
    .min(1, `the list of ${itemsDescription} is empty`);
}

/** Says what to write in the place of a key that is no misspelling, but belongs elsewhere. */
export type KeyAdviser = (key: string) => string | undefined;

/** An unknown key is often the rest of a text that lacks its quotes, so the message says so where that is likely. */
function describeUnknownKey(
  description: string,
  key: string,
  knownKeys: readonly string[],
  input: unknown,
  advise?: KeyAdviser,
): string {
  const advice = advise?.(key);
  if (advice) return `unknown ${description} ${JSON.stringify(key)}. ${advice}`;
  const message = describeUnknownName(description, key, knownKeys);
  if (isMapping(input) && input[key] === '')
    return `${message} Inside { }, text that holds a comma needs quotes.`;
  const looksLikeProse = /\s|^\p{Lu}/u.test(key);
  return looksLikeProse ? `${message} Text that holds ": " needs quotes.` : message;
}

/** An error message lists all the keys of an object only if there are no more than this. */
const MAX_LISTED_KEYS = 30;

/** An object that has no keys but those of `shape`. The error for unknown keys has one line for each. */
export function objectSchema<Shape extends z.ZodRawShape>(
  shape: Shape,
  keyDescription = 'key',
  advise?: KeyAdviser,
) {
  const keys = Object.keys(shape);
  const listedKeys = keys.length > MAX_LISTED_KEYS ? [...keys.slice(0, 3), '…'] : keys;
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys
            .map((key) => describeUnknownKey(keyDescription, key, keys, issue.input, advise))
            .join('\n')
        : `expected keys (${listedKeys.join(', ')}) and values, found ${describeInput(issue.input)}`,
  });
}

/** The version number of a stored format, which has to be the current one. */
export function formatVersionSchema<const Version extends number>(current: Version) {
  const error = ({ input }: { input?: unknown }) =>
    `this file has format ${describeInput(input)}, and this version of truthpress reads format ${current}`;
  return z.preprocess(parseNumeral, z.literal(current, { error }));
}

/** The members of a union, by the kind of input that each is for. */
interface UnionForms {
  scalar?: z.ZodType;
  list?: z.ZodType;
  /** Mappings that are each recognised by one key, such as `paragraph` or `table`. */
  keyed?: Record<string, z.ZodType>;
  /** Any other mapping. */
  mapping?: z.ZodType;
}

/** A union's message starts with this, and then has an index, to tell `listFaults` which member the user meant. */
const INTENDED_FORM_PREFIX = 'form ';

/** A union that works out which of its members the user meant, so that only that member's faults are reported. */
export function unionSchema<Output>(
  description: string,
  forms: UnionForms,
  advise?: KeyAdviser,
): z.ZodType<Output> {
  const keyedForms = forms.keyed ?? {};
  const formKeys = Object.keys(keyedForms);
  const distinctForms = new Set([forms.scalar, forms.list, ...Object.values(keyedForms), forms.mapping]);
  const members = [...distinctForms].filter((form) => form !== undefined);

  const findIntendedForm = (input: unknown) => {
    if (Array.isArray(input)) return forms.list;
    if (!isMapping(input)) return forms.scalar;
    const formKey = Object.keys(input).find((key) => formKeys.includes(key));
    return formKey === undefined ? forms.mapping : keyedForms[formKey];
  };

  const error = ({ input }: { input?: unknown }) => {
    const intendedForm = findIntendedForm(input);
    if (intendedForm) return INTENDED_FORM_PREFIX + members.indexOf(intendedForm);
    const memberKeys = members.flatMap((member) =>
      member instanceof z.ZodObject ? Object.keys(member.shape) : [],
    );
    const strayKey = isMapping(input)
      ? Object.keys(input).find((key) => !memberKeys.includes(key))
      : undefined;
    if (strayKey === undefined || formKeys.length === 0)
      return `expected ${description}, found ${describeInput(input)}`;
    return describeUnknownKey('key', strayKey, formKeys, input, advise);
  };

  return z.union(members, { error }) as z.ZodType<Output>;
}

/** One way in which an input fails its schema. */
export interface SchemaFault {
  path: PropertyKey[];
  /** Whether the path's last key is at fault, rather than its value. */
  atKey: boolean;
  message: string;
}

function convertIssue(issue: z.core.$ZodIssue, parentPath: PropertyKey[]): SchemaFault[] {
  const path = [...parentPath, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    // The message of an `objectSchema` has one line for each unknown key.
    const messages = issue.message.split('\n');
    return issue.keys.map((key, index) => ({
      path: [...path, key],
      atKey: true,
      message: messages[index] ?? issue.message,
    }));
  }
  if (issue.code === 'invalid_key') return [{ ...findFirstFault(issue.issues, path), atKey: true }];
  if (issue.code === 'invalid_union' && issue.message.startsWith(INTENDED_FORM_PREFIX)) {
    const intendedIndex = Number(issue.message.slice(INTENDED_FORM_PREFIX.length));
    return listFaults(issue.errors[intendedIndex] ?? [], path);
  }
  return [{ path, atKey: false, message: issue.message }];
}

/** Lists the faults of a failed check. Unknown keys come first, since a misspelt key also makes the right one go missing. */
export function listFaults(
  issues: readonly z.core.$ZodIssue[],
  parentPath: PropertyKey[] = [],
): SchemaFault[] {
  const unknownKeyIssues = issues.filter(({ code }) => code === 'unrecognized_keys');
  const otherIssues = issues.filter(({ code }) => code !== 'unrecognized_keys');
  return [...unknownKeyIssues, ...otherIssues].flatMap((issue) => convertIssue(issue, parentPath));
}

export function findFirstFault(
  issues: readonly z.core.$ZodIssue[],
  parentPath: PropertyKey[] = [],
): SchemaFault {
  const [fault] = listFaults(issues, parentPath);
  if (!fault) throw new Error('a failed check has no issue');
  return fault;
}
