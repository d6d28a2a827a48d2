// Runs a model's Faker calls. Faker is fed from our random streams and has a fixed date, so its results can be repeated.
import { createRequire } from 'node:module';
import type { Faker, Randomizer } from '@faker-js/faker';
import type { InputError } from '../../base/errors.js';
import { errorAt } from '../../base/origins.js';
import { Random } from '../../base/random/stream.js';
import { describeUnknownName } from '../../base/suggestions.js';
import type { FakerCall } from '../../model/drawable.js';
import { isMapping } from '../../model/schema.js';
import { findLanguageScript, OTHER_SCRIPT_CHARACTER } from '../../model/scripts.js';
import { convertFakerArguments } from './faker-arguments.js';
import { FAKER_SUPPLEMENTS } from './faker-supplements.js';
import { findByLanguage, findFakerLocale } from './language.js';

/** The moment that Faker takes as the present. */
const REFERENCE_DATE = '2025-01-01T00:00:00Z';

const require = createRequire(import.meta.url);

/** Making a Faker binds every method of its modules, so each language has one, whose stream is swapped. */
const fakersByLanguage = new Map<string, { faker: Faker; randomizer: Randomizer }>();

function createFaker(language: string, randomizer: Randomizer): Faker {
  // Each locale is loaded when it is first needed, because loading all of them takes seven times as long as one.
  const localeFaker: Faker = require(`@faker-js/faker/locale/${findFakerLocale(language)}`).faker;
  // The class is taken from an instance, because the package's main entry point loads every locale.
  const FakerClass = localeFaker.constructor as typeof Faker;
  const supplement = findByLanguage(FAKER_SUPPLEMENTS, language);
  const { rawDefinitions } = localeFaker;
  const faker = new FakerClass({
    locale: supplement ? [supplement, rawDefinitions] : rawDefinitions,
    randomizer,
  });
  faker.setDefaultRefDate(REFERENCE_DATE);
  return faker;
}

/** Returns a Faker that draws from `random` until this is called again, so the caller must not keep it. */
export function borrowFaker(random: Random, language: string): Faker {
  let shared = fakersByLanguage.get(language);
  if (!shared) {
    const randomizer = { next: random.next, seed: () => {} };
    shared = { faker: createFaker(language, randomizer), randomizer };
    fakersByLanguage.set(language, shared);
  }
  shared.randomizer.next = random.next;
  return shared.faker;
}

/** The modules of Faker whose methods a model may call. */
const ALLOWED_MODULES =
  `airline animal book color commerce company database datatype date finance food git hacker image
  internet location lorem music number person phone science string system vehicle word`.split(/\s+/);

/** The rest of `helpers` is not offered, because some of it can evaluate a template. */
const ALLOWED_HELPER = 'helpers.replaceSymbols';

type FakerModule = Record<string, (...args: unknown[]) => unknown>;

function getModule(faker: Faker, name: string): FakerModule {
  return (faker as unknown as Record<string, FakerModule>)[name] ?? {};
}

let allowedMethods: string[] | undefined;

function listAllowedMethods(faker: Faker): string[] {
  allowedMethods ??= ALLOWED_MODULES.flatMap((moduleName) =>
    Object.entries(getModule(faker, moduleName))
      .filter(([, member]) => typeof member === 'function')
      .map(([methodName]) => `${moduleName}.${methodName}`),
  ).concat(ALLOWED_HELPER);
  return allowedMethods;
}

/** Calls the method, and turns what it throws into an error about the model. A date is returned as text. */
function invokeMethod(faker: Faker, call: FakerCall, args: unknown[]): unknown {
  const [moduleName = '', methodName = ''] = call.faker.split('.');
  try {
    const result = getModule(faker, moduleName)[methodName]?.(...args);
    return result instanceof Date ? result.toISOString().slice(0, 'YYYY-MM-DD'.length) : result;
  } catch (error) {
    const { message } = error as Error;
    if (message.includes('locale data'))
      throw errorAt(call, `Faker has no data for ${call.faker} in ${faker.getMetadata().title}`);
    throw errorAt(call, `${call.faker} refused its arguments: ${message}`);
  }
}

/** Some of Faker's Persian names end in a space and a non-joiner, which would be a word that cannot be seen. */
const STRAY_JOINER = / \u200c(?!\S)/g;

/** Returns the text that a call gives. A date is written as 2024-01-05. */
export function callFaker(faker: Faker, call: FakerCall, args = convertFakerArguments(call)): string {
  const methods = listAllowedMethods(faker);
  if (!methods.includes(call.faker))
    throw errorAt(call, describeUnknownName('Faker method', call.faker, methods));
  // Some places, such as Hong Kong, have no postcodes. An address there goes without one.
  const asksForLocalPostcode = call.faker === 'location.zipCode' && args.length === 0;
  if (asksForLocalPostcode && faker.rawDefinitions.location?.postcode === null) return '';
  const result = invokeMethod(faker, call, args);
  if (typeof result === 'object' || result === undefined)
    throw errorAt(call, `${call.faker} gives a list or a record, not one value`);
  return String(result).replace(STRAY_JOINER, '');
}

/** The methods that give a language's own words. Codes, addresses on the internet and makes of cars are Latin everywhere. */
const METHOD_OF_WORDS = new RegExp(
  `^(?:${[
    '(?:animal|book|company|food|hacker|lorem|music|person|word)\\.(?!slug|abbreviation)',
    'color\\.human',
    'commerce\\.(?:department|product)',
    'finance\\.(?:accountName|currencyName|transaction)',
    'location\\.(?!countryCode|timeZone|zipCode)',
    'vehicle\\.(?:bicycle|color|fuel|type)',
  ].join('|')})`,
);

/** Whether Faker gave English or Latin words, as it does where a locale has no data, in a language of another script. */
export function isForeignResult({ faker: method }: FakerCall, result: string, language: string): boolean {
  if (!findLanguageScript(language) || !METHOD_OF_WORDS.test(method)) return false;
  // Capitals beside the script's own letters are an abbreviation that the language has borrowed.
  return (OTHER_SCRIPT_CHARACTER.test(result) ? /[a-z]/ : /[A-Za-z]/).test(result);
}

/**
 * Makes a call once, so that a fault in it is thrown before any file is written. Faker ignores options that it does not
 * know, so this also returns an error for each option that the method never read.
 */
export function tryFakerCall(call: FakerCall): InputError[] {
  const readOptions = new Set<string>();
  const readRecorder: ProxyHandler<object> = {
    get(options, key) {
      if (typeof key === 'string') readOptions.add(key);
      return Reflect.get(options, key);
    },
  };
  const args = convertFakerArguments(call);
  const watchedArgs = args.map((argument) =>
    isMapping(argument) ? new Proxy(argument, readRecorder) : argument,
  );
  // The document's language may be drawn, so the trial uses a locale that has data for every method.
  callFaker(borrowFaker(new Random('trial'), 'en-US'), call, watchedArgs);
  return args
    .flatMap((argument) => (isMapping(argument) ? Object.keys(argument) : []))
    .filter((option) => !readOptions.has(option))
    .map((option) => errorAt(call, describeUnknownName(`${call.faker} option`, option, [...readOptions])));
}
