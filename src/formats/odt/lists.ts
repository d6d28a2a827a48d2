// List items and numbered headings. ODF nests them in text:list elements, except for the headings of the outline.

import { type Attributes, type Child, el, type Xml } from '../../base/xml.js';
import { listShownLevels } from '../../engine/layout/numbering.js';
import type { PlacedBlock } from '../../model/layout/blocks.js';
import type { ListDefinition, ListLevel } from '../../model/marker.js';
import { hasSpaceInText } from '../shared/flowing/labels.js';
import type { OdtContext } from './context.js';
import { createTextProperties } from './text-properties.js';
import { formatPoints } from './units.js';

function formatListStyleName({ id }: ListDefinition): string {
  return `List${id}`;
}

/**
 * LibreOffice sets a bullet upright and not bold, and gives it the level's own font only if it takes it for Latin text.
 * Where that is wrong, the bullet has a text style, and this returns the name.
 */
function findBulletStyleName(
  series: ListDefinition,
  index: number,
  { layout }: OdtContext,
): string | undefined {
  const level = series.levels[index];
  const needsStyle = level && 'bullet' in level.marker && (layout.writing || level.emphasis);
  return needsStyle ? `${formatListStyleName(series)}Bullet${index + 1}` : undefined;
}

function listBulletStyles(series: ListDefinition, context: OdtContext): Child {
  return series.levels.map((level, index) => {
    const name = findBulletStyleName(series, index, context);
    if (!level || !name) return undefined;
    const properties = el(
      'style:text-properties',
      createTextProperties({ font: level.font, ...level.emphasis }),
    );
    return el('style:style', { 'style:name': name, 'style:family': 'text' }, properties);
  });
}

function createLevelProperties({ indent, hang }: ListLevel, series: ListDefinition): Xml {
  return el(
    'style:list-level-properties',
    {
      'text:list-level-position-and-space-mode': 'label-alignment',
      'fo:text-align': series.centresLabels ? 'center' : undefined,
    },
    el('style:list-level-label-alignment', {
      'text:label-followed-by':
        series.kind === 'item' ? 'listtab' : hasSpaceInText(series) ? 'nothing' : 'space',
      'fo:margin-left': formatPoints(indent),
      'fo:text-indent': formatPoints(-hang),
    }),
  );
}

/** `numberedTag` is the name of the element for a level that has numbers. */
function listLevelStyles(series: ListDefinition, numberedTag: string, context: OdtContext): Child {
  return series.levels.map((level, index) => {
    if (!level) return undefined;
    const { marker, font, start } = level;
    const depth = index + 1;
    if ('bullet' in marker) {
      return el(
        'text:list-level-style-bullet',
        {
          'text:level': depth,
          'text:style-name': findBulletStyleName(series, index, context),
          'text:bullet-char': marker.bullet,
        },
        createLevelProperties(level, series),
        el('style:text-properties', createTextProperties({ font })),
      );
    }
    const attributes: Attributes = {
      'text:level': depth,
      'style:num-prefix': marker.prefix || undefined,
      'style:num-suffix': marker.suffix || undefined,
      'style:num-format': marker.numeral,
      // After z come aa, bb and so on, as in Word.
      'style:num-letter-sync': /a/i.test(marker.numeral) ? 'true' : undefined,
      'text:display-levels': listShownLevels(series, depth).length,
      'text:start-value': start,
    };
    return el(numberedTag, attributes, createLevelProperties(level, series));
  });
}

/** The style of the outline, and those of each list in the body and of its bullets. */
export function createListStyles(context: OdtContext): Child {
  const { outline, listSeries } = context;
  const outlineStyle =
    outline &&
    el(
      'text:outline-style',
      { 'style:name': 'Outline' },
      listLevelStyles(outline, 'text:outline-level-style', context),
    );
  const listStyles = [...listSeries].map((series) =>
    el(
      'text:list-style',
      { 'style:name': formatListStyleName(series) },
      listLevelStyles(series, 'text:list-level-style-number', context),
    ),
  );
  const bulletStyles = [...listSeries].map((series) => listBulletStyles(series, context));
  return [bulletStyles, outlineStyle, listStyles];
}

/** Opens a list. If an earlier list has the same series, this one continues its numbering. */
function openList(series: ListDefinition, context: OdtContext): Xml {
  const idAttribute = context.listSeries.has(series) ? 'text:continue-list' : 'xml:id';
  context.listSeries.add(series);
  return el('text:list', {
    [idAttribute]: `list${series.id}`,
    'text:style-name': formatListStyleName(series),
  });
}

/** Adds an item at a level. `openLists` runs from the outermost list in, and lists are closed or opened to match. */
function addItem(openLists: Xml[], level: number, content: Xml[]): void {
  openLists.length = Math.min(openLists.length, level);
  while (openLists.length < level) {
    // A deeper list goes inside the last item of the list round it.
    const outerList = openLists.at(-1) as Xml;
    if (outerList.children.length === 0) outerList.children.push(el('text:list-item'));
    const innerList = el('text:list');
    (outerList.children.at(-1) as Xml).children.push(innerList);
    openLists.push(innerList);
  }
  openLists.at(-1)?.children.push(el('text:list-item', {}, content));
}

/** Joins the nodes of some blocks, and puts those of the blocks that have labels into lists. */
export function nestInLists(
  blocks: readonly PlacedBlock[],
  blockNodes: readonly Xml[][],
  context: OdtContext,
): Xml[] {
  const body: Xml[] = [];
  let openSeries: ListDefinition | undefined;
  let openLists: Xml[] = [];
  for (const [index, block] of blocks.entries()) {
    const nodes = blockNodes[index] ?? [];
    const label = block.kind === 'text' ? block.label : undefined;
    if (!label || label.series === context.outline) {
      body.push(...nodes);
      openSeries = undefined;
      continue;
    }
    if (label.series !== openSeries) {
      const list = openList(label.series, context);
      body.push(list);
      openSeries = label.series;
      openLists = [list];
    }
    addItem(openLists, label.level, nodes);
  }
  return body;
}
