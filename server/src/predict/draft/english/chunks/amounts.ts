import { draftNode, type DraftNode } from '../../../../graph/draft';
import { valueOfOrdinal, valueOfWord, valueOfWords } from '../../../../language/english/numbers';
import { UNITS, WORDS, type Unit } from '../../../../language/english/words';
import { formAt, phraseAt } from '../../../../language/phrases';
import { hasRelation } from '../../../../language/tree';
import type { Word } from '../../../../language/word';
import { quote } from '../../../../syntax/print';
import { namesByItem } from '../../../../text/tables';
import { indicesOf, type Chunk } from './chunk';

/** Something read from the words, and the index of the first word after it. */
interface Read<T> {
  readonly value: T;
  readonly end: number;
}

interface Figure extends Read<number> {
  readonly currency: Word | undefined;
  readonly last: Word;
}

const BOUNDS = namesByItem(WORDS.bounds);
const BOUND_PHRASES = [...BOUNDS.keys()];
const SCALES = namesByItem(WORDS.temperatureScales);
const LONGEST_NUMBER = 12;
const DASH = /^[-–−]$/;

/** A number with all that belongs to it: "more than $40 million", "3 to 4 per cent", "minus 5 degrees Celsius". */
export function readAmount(words: readonly Word[], start: number): Chunk | undefined {
  const bound = boundAt(words, start);
  if (bound && phraseAt(words, bound.end, ['half of'])) return boundedHalf(words, start, bound);
  const isBetween = formAt(words, start) === 'between';
  const first = figureAt(words, bound?.end ?? start + Number(isBetween), Boolean(bound));
  if (!first) return undefined;
  const ratio = bound || isBetween ? undefined : ratioFrom(words, start, first);
  if (ratio) return ratio;
  const joiner = formAt(words, first.end);
  const isJoined = isBetween
    ? joiner === 'and'
    : (joiner === 'to' || DASH.test(joiner)) && !isFromTo(words, start, first);
  const second = isJoined ? figureAt(words, first.end + 1) : undefined;
  if (isBetween && !second) return undefined;

  const last = second ?? first;
  const unit = unitAt(words, last.end, first.currency ?? last.currency);
  if (last.last.upos === 'DET' && !unit) return undefined;
  const isAge = unit?.value.kind === 'duration' && /^(?:- )?old$/.test(suffixAt(words, unit.end));
  const isBelowZero = phraseAt(words, unit?.end ?? last.end, ['below zero']) !== undefined;
  const suffix = isAge ? suffixAt(words, unit.end).split(' ').length : isBelowZero ? 2 : 0;
  const end = (unit?.end ?? last.end) + suffix;

  const own = words.slice(bound?.end ?? start + Number(isBetween), unit?.end ?? end);
  const measure = (size: number): DraftNode | string => {
    const value = String(isBelowZero ? -size : size);
    return unit?.value.measure(value, own) ?? value;
  };
  let value = measure(first.value);
  if (second) {
    const ends = [scaledLike(first, second), second.value].map((each, at) => ({
      role: `:op${at + 1}`,
      target: measure(each),
    }));
    value = draftNode('between', [isBetween ? start : first.end], ...ends);
  }
  if (bound) value = draftNode(bound.value, indicesOf(words.slice(start, bound.end)), { role: ':op1', target: value });
  const kind = isAge ? 'age' : (unit?.value.kind ?? 'number');
  return { kind, words: words.slice(start, end), head: unit?.value.word ?? last.last, value };
}

function boundedHalf(words: readonly Word[], start: number, bound: Read<string>): Chunk {
  const value = draftNode(bound.value, indicesOf(words.slice(start, bound.end)), {
    role: ':op1',
    target: quote('1/2'),
  });
  return { kind: 'share', words: words.slice(start, bound.end + 1), head: words[bound.end]!, value };
}

/** "One in five children", "nine out of ten". */
function ratioFrom(words: readonly Word[], start: number, part: Figure): Chunk | undefined {
  const joiner = phraseAt(words, part.end, ['in', 'out of']);
  const whole = joiner && numberAt(words, part.end + joiner.split(' ').length);
  if (!whole || part.currency || whole.value <= part.value || whole.value > 1000) return undefined;
  // "Two in three days" has a time.
  if (isUnitNoun(words[whole.end])) return undefined;
  const own = words.slice(start, whole.end);
  const terms = [part, whole].map(({ value }, at) => ({ role: `:op${at + 1}`, target: String(value) }));
  return { kind: 'number', words: own, head: own.at(-1)!, value: draftNode('ratio-of', indicesOf(own), ...terms) };
}

function boundAt(words: readonly Word[], start: number): Read<string> | undefined {
  const phrase = phraseAt(words, start, BOUND_PHRASES);
  // In "we talked about two books", "about" is a preposition.
  const { relation, head } = words[start]!;
  const isPreposition =
    phrase && !phrase.includes(' ') && relation === 'case' && !hasRelation(words[head]!, 'nsubj', 'obj');
  return phrase && !isPreposition ? { value: BOUNDS.get(phrase)!, end: start + phrase.split(' ').length } : undefined;
}

function figureAt(words: readonly Word[], start: number, isBounded = false): Figure | undefined {
  const isSigned = /^(?:minus|negative)$/.test(formAt(words, start)) || isMinusSign(words, start);
  let at = start + Number(isSigned);
  // The "US" of "US$" is no country of the sentence.
  if (
    /^[A-Z]{1,3}$/.test(words[at]?.form ?? '') &&
    words[at]!.upos !== 'DET' &&
    words[at]!.form !== 'I' &&
    words[at + 1]?.form === '$'
  )
    at++;
  const currency = isCurrency(words[at]) ? words[at++] : undefined;
  const isHalf = formAt(words, at) === 'half' && /^an?$/.test(formAt(words, at + 1));
  if (isHalf) at++;

  const hasArticle = /^an?$/.test(formAt(words, at));
  const run = numberAt(words, at + Number(hasArticle));
  const isScale = run && /^\D/.test(formAt(words, at + 1)) && run.value >= 12;
  const number = !hasArticle || isScale ? run : { value: 1, end: at + 1 };
  if (
    !number ||
    (hasArticle && !isScale && !isBounded && !isHalf && !isUnitNoun(words[at + 1]) && !denominatorAt(words, at + 1))
  )
    return undefined;

  const hasHalf = [0, 1, 2].map((step) => formAt(words, number.end + step)).join(' ') === 'and a half';
  const size = (number.value + (hasHalf ? 0.5 : 0)) * (isHalf ? 0.5 : 1);
  return {
    value: isSigned ? -size : size,
    end: number.end + (hasHalf ? 3 : 0),
    currency,
    last: words[number.end - 1]!,
  };
}

/** The longest run of words that is one number. */
function numberAt(words: readonly Word[], start: number): Read<number> | undefined {
  const first = words[start];
  if (!first || valueOfWord(first.form) === undefined) return undefined;
  // "One" is mostly a pronoun when it counts nothing.
  if (formAt(words, start) === 'one' && first.upos !== 'NUM') return undefined;
  let longest: Read<number> | undefined;
  for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_NUMBER); end++) {
    const form = formAt(words, end - 1);
    const isInLetters = /^\D/.test(formAt(words, end - 2));
    if (isInLetters && (form === '-' || (form === 'and' && valueOfWord(formAt(words, end - 2))! >= 100))) continue;
    const isAnother = end > start + 1 && (/^\d/.test(form) || (!isInLetters && (valueOfWord(form) ?? 0) < 12));
    const value =
      isAnother || form === '-' || form === 'and'
        ? undefined
        : valueOfWords(words.slice(start, end).map(({ form }) => form));
    if (value === undefined) break;
    longest = { value, end };
  }
  return longest;
}

function isMinusSign(words: readonly Word[], at: number): boolean {
  const isAfterNumber = /\d$/.test(formAt(words, at - 1));
  return (
    DASH.test(formAt(words, at)) &&
    !isAfterNumber &&
    (words[at]!.upos !== 'PUNCT' || words[at - 1]?.upos === 'ADP' || words[at - 1]?.upos === 'AUX')
  );
}

/** "Rose from 3 to 5" has a start and an end, and "rose $2 to $9" a change and an end. Neither is a range. */
function isFromTo(words: readonly Word[], start: number, first: Figure): boolean {
  const second = figureAt(words, first.end + 1);
  const isChange = first.currency && /^(?:rise|fall|drop|climb|gain|up|down)$/.test(words[start - 1]?.lemma ?? '');
  return formAt(words, start - 1) === 'from' || Boolean(isChange) || !second || second.value <= first.value;
}

/** In "3 to 4 million", the first number counts millions too. */
function scaledLike(first: Figure, second: Figure): number {
  const scale = /^\D/.test(second.last.form) ? (valueOfWord(second.last.form) ?? 1) : 1;
  return scale >= 100 && first.value < scale && first.value * scale < second.value ? first.value * scale : first.value;
}

interface Measuring {
  readonly kind: Chunk['kind'];
  readonly word: Word;
  readonly measure: (value: string, words: readonly Word[]) => DraftNode | string;
}

function unitAt(words: readonly Word[], from: number, currency: Word | undefined): Read<Measuring> | undefined {
  if (currency) return { value: measuring(currency, unitOf(currency)!), end: from };
  const at = from + Number(formAt(words, from) === '-');
  const word = words[at];
  if (!word) return undefined;
  const percent = phraseAt(words, at, ['%', 'percent', 'per cent', 'pct']);
  if (percent) {
    const measure: Measuring['measure'] = (target, own) =>
      draftNode('percentage-entity', indicesOf(own), { role: ':value', target });
    return { value: { kind: 'share', word, measure }, end: at + percent.split(' ').length };
  }
  const denominator = denominatorAt(words, at);
  if (denominator)
    return { value: { kind: 'share', word, measure: (value) => quote(`${value}/${denominator}`) }, end: at + 1 };
  const isFactor = words[at + 1]?.xpos === 'JJR' || /^(?:as|more|less|the)$/.test(formAt(words, at + 1));
  const period = /^(?:an?|per)$/.test(formAt(words, at + 1)) && words[at + 2] ? unitOf(words[at + 2]!) : undefined;
  if (formAt(words, at) === 'times' && period?.quantity === 'temporal-quantity') {
    const per = { role: ':ARG2', target: measuring(words[at + 2]!, period).measure('1', []) };
    const measure: Measuring['measure'] = (target) => draftNode('rate-entity-91', [at], { role: ':ARG1', target }, per);
    return { value: { kind: 'frequency', word, measure }, end: at + 3 };
  }
  if (formAt(words, at) === 'times' && !isFactor)
    return { value: { kind: 'frequency', word, measure: (value) => value }, end: at + 1 };

  const side = formAt(words, at) === 'square' && words[at + 1] ? unitOf(words[at + 1]!) : undefined;
  if (side?.quantity === 'distance-quantity')
    return {
      value: measuring(words[at + 1]!, { quantity: 'area-quantity', name: `square-${side.name}` }),
      end: at + 2,
    };
  const unit = word.upos === 'ADJ' || word.upos === 'VERB' ? undefined : unitOf(word);
  const scale = unit?.quantity === 'temperature-quantity' ? SCALES.get(formAt(words, at + 1)) : undefined;
  return (
    unit && { value: measuring(word, unit, scale && draftNode(scale, [at + 1])), end: at + 1 + Number(Boolean(scale)) }
  );
}

/** The 3 of "two thirds of". */
function denominatorAt(words: readonly Word[], at: number): number | undefined {
  const name = formAt(words, at).replace(/s$/, '');
  const value = name === 'quarter' ? 4 : valueOfOrdinal(name);
  return value && value > 2 && formAt(words, at + 1) === 'of' ? value : undefined;
}

function measuring(word: Word, unit: Unit, scale?: DraftNode | ''): Measuring {
  return {
    kind: unit.quantity === 'temporal-quantity' ? 'duration' : 'measure',
    word,
    measure: (target) =>
      draftNode(
        unit.quantity,
        [],
        { role: ':quant', target },
        scale
          ? { role: ':scale', target: { ...scale } }
          : { role: ':unit', target: draftNode(unit.name, [word.index]) },
      ),
  };
}

export function unitOf({ form, lemma }: Word): Unit | undefined {
  return UNITS.get(lemma.toLowerCase()) ?? UNITS.get(form.toLowerCase());
}

function isCurrency(word: Word | undefined): boolean {
  return word !== undefined && /\p{Sc}/u.test(word.form) && unitOf(word) !== undefined;
}

function isUnitNoun(word: Word | undefined): boolean {
  return word?.upos === 'NOUN' && word.relation !== 'compound' && unitOf(word) !== undefined;
}

function suffixAt(words: readonly Word[], at: number): string {
  return formAt(words, at) === '-' ? `- ${formAt(words, at + 1)}` : formAt(words, at);
}
