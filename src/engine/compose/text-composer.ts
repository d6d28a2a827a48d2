// Turns a model's text, in any of its forms, into runs.

import { flatMap } from '../../base/flat-map.js';
import { errorAt } from '../../base/origins.js';
import { CHECK_BOXES } from '../../model/check-box.js';
import type { Run, Text } from '../../model/document.js';
import { INLINE_SETTINGS, RUN_FORMATTING_SETTINGS } from '../../model/document-settings.js';
import type { Drawable, FakerCall } from '../../model/drawable.js';
import {
  DAY_OFFSET,
  EMPHASIS_SETTINGS,
  LETTER_CASE,
  PROPORTION,
  REPEAT_COUNT,
  WORD_COUNT,
} from '../../model/model-settings.js';
import { findLinkedId, SHOWN_PART, WHICH_TARGET } from '../../model/references.js';
import { countWords } from '../../model/segmenter.js';
import { ANY_TEXT, BOOLEAN } from '../../model/setting.js';
import { TAB_SETTINGS } from '../../model/tabs.js';
import { normaliseCodeRuns, normaliseRuns, toPlainText } from '../../model/text.js';
import type {
  Calculation,
  DateModel,
  FieldModel,
  GeneratedText,
  ReferenceModel,
  StyledText,
  TextModel,
  VariableBindings,
  Wordings,
} from '../../model/text-model.js';
import { calculate } from './calculate.js';
import { formatDateAfter } from './dates.js';
import { isForeignResult } from './faker.js';
import { composeFormulaRun } from './formula-run.js';
import { findWordingTag } from './language.js';
import { changeCase } from './letter-case.js';
import { checkNestedRepeats, type LimitMeter } from './limit-meter.js';
import type { UnresolvedRun } from './references.js';
import type { TextGenerator } from './text-generator.js';
import { parseDrawnValue, type ValueSampler } from './value-sampler.js';

/**
 * How generated words are put together: as one phrase with no full stop (`title` and `cell`), or as sentences. The user's
 * own text is drawn from the kind that the register names.
 */
export type TextRegister = 'prose' | 'item' | 'caption' | 'title' | 'cell';

/** Stands where the layout will put a note's number, or what a reference shows. */
export const NUMBER_PLACEHOLDER = '0';

const DEFAULT_DATE_PATTERN = 'YYYY-MM-DD';

function createCheckBox(isChecked: boolean): Run {
  return { text: isChecked ? CHECK_BOXES.checked : CHECK_BOXES.unchecked, check: isChecked };
}

/**
 * Composes the text of one block. It charges the text to the document's limits as it goes, so that a model that asks
 * for too much is refused before the work is done.
 */
export class TextComposer {
  readonly sampler: ValueSampler;
  readonly generator: TextGenerator;
  readonly #meter: LimitMeter;
  /** The part of the model that an error about a limit points at. */
  readonly #origin: object;
  /** What has been charged so far for the text in hand. */
  #charged = { words: 0, characters: 0 };
  /** The product of the repeat counts around the run in hand. */
  #outerRepeats = 1;

  constructor(generator: TextGenerator, meter: LimitMeter, origin: object) {
    this.sampler = generator.sampler;
    this.generator = generator;
    this.#meter = meter;
    this.#origin = origin;
  }

  composeText(textModel: TextModel, register: TextRegister): Text {
    const text = normaliseRuns(this.#composeRuns(textModel, register));
    this.#settleCharges(text);
    return text;
  }

  /** Composes the text of a code block, which keeps its white space. */
  composeCode(textModel: TextModel): Text {
    const text = normaliseCodeRuns(this.#composeRuns(textModel, 'prose'));
    this.#settleCharges(text);
    return text;
  }

  /** Sets the variables of a `let`. A value keeps the white space at its ends, so that it reads as its text would in the same place. */
  bindVariables(bindings: VariableBindings = {}, register: TextRegister = 'prose'): void {
    const { variables } = this.sampler;
    for (const [name, textModel] of Object.entries(bindings)) {
      const runs = this.#composeRuns(textModel, register);
      this.#settleCharges(runs);
      variables.counters.markHeld(runs, this.#origin);
      variables.set(name, runs);
    }
  }

  #composeRuns(form: TextModel, register: TextRegister): Run[] {
    const { sampler } = this;
    const { variables } = sampler;
    this.#meter.add('steps', 1, this.#origin);
    if (typeof form === 'string') return this.#chargeRuns([{ text: form }]);
    if (Array.isArray(form)) return flatMap(form, (part) => this.#composeRuns(part, register));
    if ('constant' in form) return this.#composeRuns(form.constant, register);
    if ('choice' in form) return this.#composeRuns(sampler.choose(form).option, register);
    if ('switch' in form) return this.#composeRuns(variables.selectCase(form), register);
    if ('get' in form) return this.#chargeRuns(variables.get(form.get, form));
    if ('text' in form) return this.#composeStyled(form, register);
    if ('say' in form) return this.#composeRuns(this.#chooseWording(form), register);
    if ('value' in form) return this.#composeField(form, register);
    if ('calc' in form) return this.#chargeRuns([{ text: this.#calculate(form) }]);
    if ('date' in form) return this.#chargeRuns([{ text: this.#formatDate(form) }]);
    if ('words' in form) return this.#composeGenerated(form, register);
    if ('counter' in form) return [variables.counters.createNextRun(form.counter)];
    if ('phrase' in form) return [this.#composePhrase(form.phrase)];
    if ('math' in form) return this.#chargeRuns([composeFormulaRun(form, sampler)]);
    if ('check' in form) return this.#chargeRuns([createCheckBox(sampler.draw(BOOLEAN, form.check))]);
    if ('ref' in form) return [this.#composeReference(form)];
    if ('tab' in form) return [{ text: ' ', ...sampler.drawSettings(TAB_SETTINGS, form) }];
    if ('note' in form) return [this.#composeNoteMark(form)];
    if ('faker' in form) return this.#chargeRuns([{ text: this.#drawFakerText(form) }]);
    return this.#chargeRuns([{ text: sampler.draw(ANY_TEXT, form) }]);
  }

  #drawFakerText(call: FakerCall): string {
    const { sampler, generator } = this;
    const { language } = sampler.variables;
    const text = sampler.draw(ANY_TEXT, call);
    return isForeignResult(call, text, language) ? generator.localise(text) : text;
  }

  #chooseWording({ say, unique }: Wordings): string {
    const { sampler } = this;
    const wordings = say[findWordingTag(Object.keys(say), sampler.variables.language)] ?? [];
    return unique
      ? sampler.choose({ choice: wordings as string[], unique }).option
      : sampler.random.pick(wordings);
  }

  #composeStyled(form: StyledText, register: TextRegister): Run[] {
    const { sampler } = this;
    const repeatCount = form.repeat === undefined ? 1 : sampler.draw(REPEAT_COUNT, form.repeat);
    const previousRepeats = this.#outerRepeats;
    this.#outerRepeats *= repeatCount;
    checkNestedRepeats('steps', this.#outerRepeats, this.#origin);

    const runs: Run[] = [];
    for (let turn = 1; turn <= repeatCount; turn++) {
      const settings = this.#drawRunSettings(form);
      const letterCase = form.case && sampler.draw(LETTER_CASE, form.case);
      const innerRuns = this.#composeRuns(form.text, register);
      // Each level of nesting copies the runs inside it, which is work that counts too.
      this.#meter.add('steps', innerRuns.length, this.#origin);
      const casedRuns = letterCase
        ? changeCase(innerRuns, letterCase, sampler.variables.language)
        : innerRuns;
      for (const run of casedRuns) runs.push({ ...settings, ...run });
      if (turn < repeatCount && form.separator) runs.push(...this.#composeRuns(form.separator, register));
    }
    this.#outerRepeats = previousRepeats;
    return runs;
  }

  #drawRunSettings(form: StyledText): Omit<Run, 'text'> {
    const { sampler } = this;
    const { link: linkModel, group: groupModel, ...drawables } = form;
    const settings: Omit<Run, 'text'> = {
      ...sampler.drawSettings(RUN_FORMATTING_SETTINGS, drawables),
      ...sampler.drawSettings(INLINE_SETTINGS, drawables),
    };
    const link = this.#composeSettingText(linkModel);
    const group = this.#composeSettingText(groupModel);
    if (link !== undefined) settings.link = parseDrawnValue(INLINE_SETTINGS.link, link, form);
    const linkedId = findLinkedId(link);
    if (linkedId !== undefined) sampler.variables.references.recordUse(linkedId, form);
    if (group !== undefined) settings.group = group;
    sampler.variables.checkEntity(settings.entity, form);
    return settings;
  }

  /** Composes text that is the value of a setting, and so keeps only its characters. */
  #composeSettingText(textModel: TextModel | undefined): string | undefined {
    if (textModel === undefined) return undefined;
    return toPlainText(normaliseRuns(this.#composeRuns(textModel, 'title')));
  }

  /** Composes the id of a block, or the one that a reference names. */
  composeId(textModel: TextModel, origin: object): string {
    const id = this.#composeSettingText(textModel);
    if (!id) throw errorAt(origin, 'this id is empty');
    return id;
  }

  #composeReference(form: ReferenceModel): UnresolvedRun {
    const { sampler } = this;
    const ref = this.composeId(form.ref, form);
    sampler.variables.references.recordUse(ref, form);
    return {
      text: NUMBER_PLACEHOLDER,
      ref,
      ...sampler.drawSettings({ show: SHOWN_PART, which: WHICH_TARGET }, form),
    };
  }

  #composeField(field: FieldModel, register: TextRegister): Run[] {
    const { variables } = this.sampler;
    const key = variables.linker.markKey(normaliseRuns(this.#composeRuns(field.key ?? '', 'title')));
    const valueRuns = this.#composeRuns(field.value, register);
    variables.checkEntity(field.entity, field);
    const value = variables.linker.markValue(valueRuns, [key], field.entity);
    if (key.length === 0) return value;
    return [...key, ...this.#composeRuns(field.separator ?? ' ', register), ...value];
  }

  #drawFormat(form: Calculation | DateModel): string | undefined {
    return form.as === undefined ? undefined : this.sampler.draw(ANY_TEXT, form.as);
  }

  #calculate(form: Calculation): string {
    const readVariable = (name: string) => this.sampler.variables.getPlainText(name, form);
    return calculate(form.calc, this.#drawFormat(form), readVariable, form);
  }

  #formatDate(form: DateModel): string {
    const pattern = this.#drawFormat(form) ?? DEFAULT_DATE_PATTERN;
    const startDate = toPlainText(this.#composeRuns(form.date, 'title')).trim();
    const days = this.sampler.draw(DAY_OFFSET, form.plus ?? 0);
    return formatDateAfter(startDate, days, pattern, this.sampler.variables.language, form);
  }

  #composeGenerated(form: GeneratedText, register: TextRegister): Run[] {
    const wordCount = this.sampler.draw(WORD_COUNT, form.words);
    this.#charge('words', wordCount);
    const emphasis = this.sampler.drawSettings(EMPHASIS_SETTINGS, form.emphasis);
    const composeInsert = () => this.#composeInsert(form.inserts);
    if (register !== 'title' && register !== 'cell')
      return this.generator.generateProse(
        wordCount,
        emphasis,
        composeInsert,
        register === 'prose' ? 'paragraph' : register,
      );
    const title = this.generator.generatePhrase(wordCount, register === 'cell' ? 'cell' : 'heading');
    const titleRuns = form.emphasis ? this.generator.emphasise(title, emphasis) : [{ text: title }];
    return [...titleRuns, ...composeInsert()];
  }

  /** Composes what one sentence has before its full stop. The first insert whose chance comes up is taken. */
  #composeInsert(inserts: GeneratedText['inserts'] = []): Run[] {
    const { sampler } = this;
    const chosen = inserts.find((insert) => sampler.random.chance(sampler.draw(PROPORTION, insert.chance)));
    return chosen ? this.#composeRuns(chosen.text, 'prose') : [];
  }

  #composePhrase(length: Drawable<number>): Run {
    const wordCount = this.sampler.draw(WORD_COUNT, length);
    this.#charge('words', wordCount);
    return { text: this.generator.generatePhrase(wordCount, 'fragment') };
  }

  #composeNoteMark(form: { note: TextModel }): Run {
    // A note is a text of its own, so its charges are settled apart from those of the text in hand.
    const note = new TextComposer(this.generator, this.#meter, this.#origin).composeText(form.note, 'prose');
    if (note.length === 0) throw errorAt(form, 'this note has no text');
    return { text: NUMBER_PLACEHOLDER, note };
  }

  #charge(quantity: 'words' | 'characters', amount: number): void {
    this.#charged[quantity] += amount;
    this.#meter.add(quantity, amount, this.#origin);
  }

  /** Charges for runs that are not generated word by word: typed text, a drawn value, or the copy of a variable. */
  #chargeRuns(runs: Run[]): Run[] {
    this.#meter.add('steps', runs.length - 1, this.#origin);
    for (const { text, note, link = '', group = '' } of runs) {
      this.#charge('characters', text.length);
      const noteText = note ? toPlainText(note) : '';
      const attachedLength = noteText.length + link.length + group.length;
      if (attachedLength > 0) this.#meter.add('characters', attachedLength, this.#origin);
      if (noteText) this.#meter.add('words', countWords(noteText), this.#origin);
    }
    return runs;
  }

  /** Charges for what the finished text holds beyond what was charged on the way. Characters that gave no text stay charged. */
  #settleCharges(runs: Run[]): void {
    const characters = toPlainText(runs);
    this.#charge('characters', Math.max(0, characters.length - this.#charged.characters));
    this.#charge('words', countWords(characters) - this.#charged.words);
    this.#charged = { words: 0, characters: 0 };
  }
}
