import type { Document } from '../model/document.js';
import { errorAt, origins } from '../model/errors.js';
import type { Block, Model } from '../model/model.js';
import type { Recipe } from '../model/profile.js';
import { LANGUAGE, PAGE, STYLE } from '../model/slots.js';
import { weightedAt } from '../random/distribution.js';
import type { Streams } from '../random/stream.js';
import { Author } from './author.js';
import { elementOf, flatten } from './blocks.js';
import { Dice, drawEach } from './dice.js';
import { fillIn } from './fill.js';
import { drawSizes } from './sizes.js';
import { Tally } from './tally.js';

export function chooseModel({ profile, models }: Recipe, streams: Streams): Model {
  return models[weightedAt(profile.modelWeights, streams('model').next()).index] as Model;
}

/** Draws every value of a model. Each setting has its own stream, so changing one leaves the text alone. */
export function compose(model: Model, streams: Streams): Document {
  const keyed = (group: string) => (key: string) => new Dice(streams(`${group} ${key}`));
  const styles = Object.entries(model.styles ?? {}).map(
    ([name, style]) => [name, drawEach(STYLE, style, keyed(`styles ${name}`))] as const,
  );
  const page = drawEach(PAGE, model.page ?? {}, keyed('page'));
  const place = model.page && origins.get(model.page);
  if (place) origins.set(page, place);
  return {
    language: new Dice(streams('language')).draw(LANGUAGE, model.language ?? 'en-US'),
    page,
    style: drawEach(STYLE, model.style ?? {}, keyed('style')),
    styles: Object.fromEntries(styles),
    elements: composeBody(model, streams),
  };
}

function composeBody({ body }: Model, streams: Streams): Document['elements'] {
  const tally = new Tally();
  const structure = new Dice(streams('structure'));
  const author = new Author(new Dice(streams('text')));
  const flat = body.map((block) => ('fill' in block ? [] : flatten([block as Block], structure, tally)));
  const made = flat.map((blocks) => blocks.map((block) => elementOf(block, author, tally)));
  body.forEach((block, index) => {
    if ('fill' in block)
      made[index] = fillIn(block.fill, drawSizes(block.fill, streams), made.flat(), author, tally);
  });
  const elements = made.flat();
  if (elements.length === 0)
    throw errorAt(body, 'the body came out empty; let at least one block always appear');
  return elements;
}
