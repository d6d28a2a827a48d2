// Draws a literal for a drawable value of a model, such as a range, a choice, a variable or a Faker call.
import type { Faker } from '@faker-js/faker';
import { errorAt } from '../../base/origins.js';
import type { Random } from '../../base/random/stream.js';
import { describeUnknownName } from '../../base/suggestions.js';
import { computeQuantile } from '../../model/distribution.js';
import type { Choice, Drawable, DrawableSettings, ModuleDraw } from '../../model/drawable.js';
import { findFirstFault, parseNumeral } from '../../model/schema.js';
import type { SettingSpec, SettingTable, SettingValues } from '../../model/setting.js';
import { borrowFaker, callFaker } from './faker.js';
import { Variables } from './variables.js';

/** The quantile functions that a recipe's modules export, by name. */
export type ModuleDistributions = Map<string, (rank: number, args: unknown[]) => string>;

/** Draws a model's values from one random stream. */
export class ValueSampler {
  readonly random: Random;
  readonly variables: Variables;
  readonly #moduleDistributions: ModuleDistributions | undefined;

  constructor(random: Random, variables = new Variables(), moduleDistributions?: ModuleDistributions) {
    this.random = random;
    this.variables = variables;
    this.#moduleDistributions = moduleDistributions;
  }

  /** The Faker for generated prose, which is English whatever the document's language. */
  get faker(): Faker {
    return borrowFaker(this.random, 'en');
  }

  /**
   * Draws a value for a setting. Unless a rank is given, one is taken from the stream, even for a literal. So a model
   * can turn a literal into a distribution without shifting the draws that follow.
   */
  draw<Literal>(spec: SettingSpec<Literal>, drawable: Drawable<Literal>, rank = this.random.next()): Literal {
    if (typeof drawable !== 'object' || drawable === null) return drawable as Literal;
    // No literal is an object, so what is left is one of the forms that draw.
    const form = drawable as Drawable<never>;
    if ('constant' in form) return this.draw(spec, form.constant, rank);
    if ('choice' in form) {
      const chosen = this.choose<Drawable<Literal>>(form, rank);
      // An option that was written as a key is still text.
      if (!Array.isArray(form.choice)) return parseDrawnValue(spec, chosen.option, form);
      return this.draw(spec, chosen.option as Drawable<Literal>, chosen.rank);
    }
    if ('get' in form) return parseDrawnValue(spec, this.variables.getPlainText(form.get, form), form);
    if ('switch' in form) return this.draw(spec, this.variables.selectCase(form), rank);
    if ('faker' in form)
      return parseDrawnValue(spec, callFaker(borrowFaker(this.random, this.variables.language), form), form);
    if ('distribution' in form) return parseDrawnValue(spec, this.#drawFromModule(form, rank), form);
    if (!spec.numeric) throw errorAt(form, 'this key does not take a number');
    return parseDrawnValue(spec, String(computeQuantile(form, spec.numeric, rank)), form);
  }

  /** Finds the option that a rank falls on, and the rank within that option's share. */
  choose<Option>(form: Choice<Option>, rank = this.random.next()): { option: Option | string; rank: number } {
    return this.variables.choices.take(form, rank);
  }

  #drawFromModule(form: ModuleDraw, rank: number): string {
    const quantileFunction = this.#moduleDistributions?.get(form.distribution);
    if (!quantileFunction) throw errorAt(form, describeUnknownName('distribution', form.distribution, []));
    return quantileFunction(rank, (form.args ?? []).map(toModuleArgument));
  }

  /** Draws each setting that has a value, in the order of the table. */
  drawSettings<Table extends SettingTable>(
    table: Table,
    drawables: DrawableSettings<SettingValues<Table>> = {},
  ): SettingValues<Table> {
    return drawSettingsWith(table, drawables, () => this);
  }
}

/** A module's function states no types. A numeral is passed to it as a number, unless it has leading zeros as a code does. */
function toModuleArgument(argument: unknown): unknown {
  return typeof argument === 'string' && /^0\d/.test(argument) ? argument : parseNumeral(argument);
}

/** Draws each setting that has a value, in the order of the table, with the sampler that `getSampler` gives for its key. */
export function drawSettingsWith<Table extends SettingTable>(
  table: Table,
  drawables: Required<DrawableSettings<SettingValues<Table>>>,
  getSampler: (key: string) => ValueSampler,
): Required<SettingValues<Table>>;
export function drawSettingsWith<Table extends SettingTable>(
  table: Table,
  drawables: DrawableSettings<SettingValues<Table>>,
  getSampler: (key: string) => ValueSampler,
): SettingValues<Table>;
export function drawSettingsWith(
  table: SettingTable,
  drawables: Record<string, unknown>,
  getSampler: (key: string) => ValueSampler,
): Record<string, unknown> {
  const settings: Record<string, unknown> = {};
  for (const key in table) {
    const drawable = drawables[key];
    if (drawable !== undefined)
      settings[key] = getSampler(key).draw(table[key] as SettingSpec<unknown>, drawable);
  }
  return settings;
}

/** Reads a drawn value as if it had been written in the model. If it does not suit the setting, the error points at `origin`. */
export function parseDrawnValue<Literal>(
  spec: SettingSpec<Literal>,
  drawn: unknown,
  origin: object,
): Literal {
  const result = spec.literal.safeParse(drawn);
  if (result.success) return result.data;
  throw errorAt(origin, `the value does not suit this key: ${findFirstFault(result.error.issues).message}`);
}
