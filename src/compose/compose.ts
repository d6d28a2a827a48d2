import type { TextValue } from '../model/content.js';
import type { Document, Element } from '../model/document.js';
import { errorAt, origins } from '../model/errors.js';
import type { Model } from '../model/model.js';
import type { Recipe } from '../model/profile.js';
import { COLUMN_COUNT, GUTTER, LANGUAGE, PAGE, STYLE } from '../model/slots.js';
import { weightedAt } from '../random/distribution.js';
import { type Streams, streamsFor } from '../random/stream.js';
import { Author } from './author.js';
import { elementsOf } from './blocks.js';
import { Dice, drawEach, type Quantiles } from './dice.js';
import { fillIn } from './fill.js';
import { drawSizes } from './sizes.js';
import { Tally } from './tally.js';
import { Scribe } from './text.js';
import { Variables } from './variables.js';

type DiceFor = (purpose: string) => Dice;

const DEFAULT_GUTTER = 18;

export function chooseModel({ profile, models }: Recipe, index: number): Model {
  const rank = streamsFor(profile.seed, index)('model').next();
  return models[profile.plan ? index : weightedAt(profile.modelWeights, rank).index] as Model;
}

/** Lets an error about `made` point at the part of the model that it was made from. */
function traced<Made extends object>(made: Made, source: unknown): Made {
  const place = origins.get(source as object);
  if (place) origins.set(made, place);
  return made;
}

/** Draws every value of a model. Each setting has its own stream, so changing one leaves the text alone. */
export function compose(model: Model, streams: Streams, own?: Quantiles): Document {
  const [variables, tally] = [new Variables(model.entities), new Tally()];
  const diceFor: DiceFor = (purpose) => new Dice(streams(purpose), variables, own);
  const scribe = (purpose: string) => new Scribe(new Author(diceFor(purpose)), tally, model);
  const keyed = (group: string) => (key: string) => diceFor(`${group} ${key}`);
  const language = diceFor('language').draw(LANGUAGE, model.language ?? 'en-US');
  variables.set('language', [{ text: language }]);
  for (const [name, value] of Object.entries(model.let ?? {})) scribe(`let ${name}`).bind({ [name]: value });

  const styles = Object.entries(model.styles ?? {}).map(
    ([name, style]) => [name, drawEach(STYLE, style, keyed(`styles ${name}`))] as const,
  );
  const running = (key: 'header' | 'footer', value: TextValue = '') => {
    const text = value === '' ? [] : scribe(key).text(value, 'title');
    return text.length > 0 && { [key]: traced(traced(text, model), value) };
  };
  return {
    encoding: model.encoding,
    language,
    fonts:
      model.fonts &&
      Object.fromEntries(
        Object.entries(model.fonts).map(([font, families]) => [font, streams(`font ${font}`).pick(families)]),
      ),
    entities: model.entities,
    page: traced(drawEach(PAGE, model.page ?? {}, keyed('page')), model.page),
    style: drawEach(STYLE, model.style ?? {}, keyed('style')),
    styles: Object.fromEntries(styles),
    ...running('header', model.header),
    ...running('footer', model.footer),
    ...composeBody(model, diceFor, tally),
  };
}

function composeBody(
  { body }: Model,
  diceFor: DiceFor,
  tally: Tally,
): Pick<Document, 'elements' | 'columns'> {
  const desk = { structure: diceFor('structure'), author: new Author(diceFor('text')), tally };
  const made = body.map((block): Element[] =>
    'fill' in block || 'columns' in block ? [] : [...elementsOf([block], desk)],
  );
  body.forEach((block, index) => {
    if ('fill' in block) made[index] = fillIn(block.fill, drawSizes(block.fill, diceFor), made.flat(), desk);
  });
  const elements = made.flat();
  if (elements.length === 0)
    throw errorAt(body, 'the body came out empty; let at least one block always appear');

  const at = body.findIndex((block) => 'columns' in block);
  const block = body[at];
  if (!block || !('columns' in block)) return { elements };
  const dice = diceFor('columns');
  const columns = {
    count: dice.draw(COLUMN_COUNT, block.columns),
    gutter: dice.draw(GUTTER, block.gutter ?? DEFAULT_GUTTER),
    from: made.slice(0, at).flat().length,
  };
  return columns.count > 1 && columns.from < elements.length
    ? { elements, columns: traced(columns, block) }
    : { elements };
}
