// Faker, fed from our streams, and the calls that a model may make of it.
import { createRequire } from 'node:module';
import type { Faker } from '@faker-js/faker';
import { errorAt, unknownName } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { grouped } from '../model/numbers.js';
import { isMapping, toNumber } from '../model/schema.js';
import type { FakerCall } from '../model/value.js';
import { Random } from '../random/stream.js';

/** Faker's "now". */
const REFERENCE_DATE = '2025-01-01T00:00:00Z';

const require = createRequire(import.meta.url);

/** Faker's locales in the scripts that can be set. The first for a language stands for its other countries. */
const LOCALES =
  `en af_ZA az cs_CZ cy da de de_AT de_CH el en_AU en_CA en_GB en_GH en_HK en_IE en_IN en_NG en_NP en_ZA eo es
  es_MX fi fr fr_BE fr_CA fr_CH fr_LU fr_SN hr hu id_ID it lv mk mn_MN_cyrl nb_NO nl nl_BE pl pt_PT pt_BR ro ro_MD
  ru sk sl_SI sr_RS_latin sv tr uk uz_UZ_latin vi yo_NG zh_CN zh_TW zu_ZA`.split(/\s+/);

const loaded = new Map<string, Faker>();

/** Each locale is loaded when it is first needed: all of them take seven times as long as one. */
function localeOf(tag: string): Faker {
  const [language, ...rest] = tag.split('-');
  const name =
    LOCALES.find((each) => each === `${language}_${rest.at(-1)}`) ??
    LOCALES.find((each) => each.split('_')[0] === language) ??
    'en';
  if (!loaded.has(name)) loaded.set(name, require(`@faker-js/faker/locale/${name}`).faker);
  return loaded.get(name) as Faker;
}

export function fakerOn(random: Random, language = 'en'): Faker {
  const { constructor: Made, rawDefinitions: locale } = localeOf(language);
  const faker = new (Made as typeof Faker)({ locale, randomizer: { next: random.next, seed: () => {} } });
  faker.setDefaultRefDate(REFERENCE_DATE);
  return faker;
}

const MODULES =
  `airline animal book color commerce company database datatype date finance food git hacker image
  internet location lorem music number person phone science string system vehicle word`.split(/\s+/);

type Methods = Record<string, Record<string, (...args: unknown[]) => unknown>>;

let known: string[] | undefined;

/** Of `helpers`, which can evaluate a template, only the pattern filler is offered. */
function methodNames(faker: Faker): string[] {
  known ??= MODULES.flatMap((module) =>
    Object.entries((faker as unknown as Methods)[module] ?? {})
      .filter(([, member]) => typeof member === 'function')
      .map(([method]) => `${module}.${method}`),
  ).concat('helpers.replaceSymbols');
  return known;
}

/** Methods whose numbers are amounts. For any other, a number says how much to make. */
const AMOUNTS = /^(number\.|finance\.amount$|commerce\.price$|date\.(?!betweens))/;
const TEXT_OPTIONS = new Set(['symbol', 'prefix', 'suffix', 'separator', 'exclude', 'firstName', 'lastName']);
const DATE_OPTIONS = new Set(['from', 'to', 'refDate']);

/** Arguments arrive as typed text. Those that would let the locale or the time zone in are refused. */
function argument(call: FakerCall, input: unknown, key = ''): unknown {
  if (Array.isArray(input)) return input.map((item) => argument(call, item, key));
  if (isMapping(input)) {
    return Object.fromEntries(
      Object.entries(input).map(([name, item]) => [name, argument(call, item, name)]),
    );
  }
  if (key === 'autoFormat')
    throw errorAt(call, '"autoFormat" follows the machine’s locale, so it is not allowed');
  if (DATE_OPTIONS.has(key)) {
    if (/^\d{4}-\d\d-\d\d(T[\d:.]+Z)?$/.test(String(input))) return input;
    throw errorAt(
      call,
      `write "${key}" as 2024-01-05 or 2024-01-05T09:30:00Z, so that no time zone changes it`,
    );
  }
  if (TEXT_OPTIONS.has(key) || call.faker.startsWith('helpers.')) return input;
  if (input === 'true' || input === 'false') return input === 'true';
  const number = toNumber(input);
  if (typeof number === 'number' && number > LIMITS.fakerCount && !AMOUNTS.test(call.faker)) {
    throw errorAt(
      call,
      `${call.faker} is asked for ${input}, and the limit is ${grouped(LIMITS.fakerCount)}`,
    );
  }
  return number;
}

/** The text that a call gives. A date is written as 2024-01-05. */
export function callFaker(faker: Faker, call: FakerCall): string {
  const names = methodNames(faker);
  if (!names.includes(call.faker)) throw errorAt(call, unknownName('Faker method', call.faker, names));
  const [module = '', method = ''] = call.faker.split('.');
  const args = (call.args ?? []).map((each) => argument(call, each));
  let result: unknown;
  try {
    result = (faker as unknown as Methods)[module]?.[method]?.(...args);
    if (result instanceof Date) return result.toISOString().slice(0, 10);
  } catch (error) {
    throw errorAt(call, `${call.faker} refused its arguments: ${(error as Error).message}`);
  }
  if (typeof result === 'object' || result === undefined) {
    throw errorAt(call, `${call.faker} gives a list or a record, not one value`);
  }
  return String(result);
}

/** Makes a call once, so that a fault in it shows before any file is written. */
export function tryFaker(call: FakerCall): void {
  callFaker(fakerOn(new Random('trial')), call);
}
