import { hasRelation, lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { quote } from '../../../syntax/print';
import { own } from '../../senses/senses';
import type { Composer } from './composer';
import { draftNode, type DraftNode } from './draft';
import { conceptName, lowerLemma, WORDS } from './words';

const YEAR = /^(?:1[5-9]|20)\d\d$/;
const DAY = /^(?:[1-9]|[12]\d|3[01])(?:st|nd|rd|th)?$/;

/** The node of a date, a measure, a name or a person's relative. */
export function entityNode(composer: Composer, word: Word): DraftNode | undefined {
  for (const build of [dateNode, durationNode, measureNode, nameNode, relativeNode, amountNode]) {
    const node = build(composer, word);
    if (node) return node;
  }
  return undefined;
}

/** A number in figures or words, such as "1,500" or "six hundred", as a constant. */
export function numberOf(composer: Composer, word: Word): string | undefined {
  const { tree } = composer;
  if (
    word.upos !== 'NUM' ||
    tree.child(word, 'cop', 'nmod', 'conj') ||
    isYear(composer, word) ||
    monthOf(composer, word)
  )
    return undefined;
  if (lowerForm(word) === 'one' && !hasRelation(word, 'nummod')) return undefined;
  const parts = [word, ...tree.children(word, 'compound', 'nummod', 'flat')].sort((a, b) => a.index - b.index);
  const total = parts.map(valueOf).reduce((sum, value) => (value >= 100 && value > sum ? sum * value : sum + value));
  return Number.isFinite(total) && total < Number.MAX_SAFE_INTEGER ? String(total) : undefined;
}

function valueOf(word: Word): number {
  const isInFigures = /^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d{1,6})?$/.test(word.form);
  return isInFigures ? Number(word.form.replaceAll(',', '')) : (own(WORDS.numbers, lowerForm(word)) ?? NaN);
}

function isYear(composer: Composer, word: Word): boolean {
  return YEAR.test(word.form) && composer.tree.preposition(word) !== undefined;
}

export function isTime(composer: Composer, word: Word): boolean {
  const lists = [WORDS.weekdays, WORDS.dayPeriods];
  return (
    word.entity === 'time' ||
    isYear(composer, word) ||
    monthOf(composer, word) > 0 ||
    lists.some((list) => list.includes(lowerLemma(word)))
  );
}

/** From 1, or 0 for none. The head of "3 March" may be either word. */
function monthOf({ tree }: Composer, word: Word): number {
  const words = [word, ...(DAY.test(word.form) ? tree.children(word) : [])];
  const names = words.filter(({ upos, entity }) => upos === 'PROPN' && entity !== 'person').map(lowerLemma);
  return WORDS.months.findIndex((month) => names.includes(month)) + 1;
}

function dateNode(composer: Composer, word: Word): DraftNode | undefined {
  const node = draftNode('date-entity', [word]);
  const lemma = lowerLemma(word);
  const month = monthOf(composer, word);
  if (WORDS.weekdays.includes(lemma)) composer.add(node, ':weekday', draftNode(lemma, [word]));
  else if (WORDS.dayPeriods.includes(lemma)) composer.add(node, ':dayperiod', draftNode(lemma, [word]));
  else if (isYear(composer, word)) composer.add(node, ':year', word.form);
  else if (month) {
    composer.add(node, ':month', String(month));
    const numbers = composer.tree.subtree(word).filter(({ index }) => Math.abs(index - word.index) <= 3);
    for (const [role, pattern] of [[':day', DAY] as const, [':year', YEAR] as const]) {
      const number = numbers.find(({ form }) => pattern.test(form));
      if (!number) continue;
      composer.add(node, role, String(parseInt(number.form)));
      composer.spent.add(number);
      node.words = [...node.words, number];
    }
  }
  return node.branches.length ? node : undefined;
}

function durationNode(composer: Composer, word: Word): DraftNode | undefined {
  const unit = lowerLemma(word);
  if (!WORDS.timeUnits.includes(unit) || !composer.tree.child(word, 'nummod')) return undefined;
  return draftNode('temporal-quantity', [], { role: ':unit', target: draftNode(unit, [word]) });
}

function measureNode(composer: Composer, word: Word): DraftNode | undefined {
  const [number] = composer.dependents(word, 'nummod');
  const value = number && numberOf(composer, number);
  const unit = own(WORDS.currencies, lowerLemma(word));
  if (!value || !(unit ?? /^(?:%|percent)$/.test(word.form))) return undefined;
  composer.spent.add(number);
  if (!unit) return draftNode('percentage-entity', [number, word], { role: ':value', target: value });
  const currency = { role: ':unit', target: draftNode(unit, [word]) };
  return draftNode('monetary-quantity', [number], { role: ':quant', target: value }, currency);
}

function nameNode(composer: Composer, word: Word): DraftNode | undefined {
  if (word.upos !== 'PROPN') return undefined;
  const words = nameWords(composer, word).sort((a, b) => a.index - b.index);
  for (const part of words) if (part !== word) composer.spent.add(part);
  const [label, number, more] = words;
  // "Chapter 2" and "Figure 3" are not names.
  if (label && !more && word.entity !== 'person' && /^\d{1,3}$/.test(number?.form ?? '')) {
    return draftNode(conceptName(label.form), words, { role: ':mod', target: String(Number(number?.form)) });
  }
  const parts = words.map(({ form }, at) => ({ role: `:op${at + 1}`, target: quote(form.normalize()) }));
  const options = own(WORDS.nameTypes, word.entity ?? '') ?? ['thing'];
  const [type = 'thing'] = options;
  const node = draftNode(type, words, { role: ':name', target: draftNode('name', [], ...parts) });
  return type === 'person' ? node : { ...node, options };
}

function nameWords(composer: Composer, word: Word): Word[] {
  const isPart = (part: Word): boolean => hasRelation(part, 'flat') || /^\p{Lu}/u.test(part.form);
  const parts = composer.dependents(word, 'flat', 'compound', 'amod').filter(isPart);
  return [word, ...parts.flatMap((part) => nameWords(composer, part))];
}

const KINSHIP = {
  amr: { concept: 'have-rel-role-91', person: ':ARG0-of', other: ':ARG1', role: ':ARG2' },
  umr: { concept: 'have-rel-role-92', person: ':ARG1-of', other: ':ARG2', role: ':ARG3' },
};

/** "Her brother" is a person who has the role of brother to her. */
function relativeNode(composer: Composer, word: Word): DraftNode | undefined {
  const [owner] = composer.dependents(word, 'nmod:poss');
  if (!owner || !WORDS.relatives.includes(lowerLemma(word))) return undefined;
  const { concept, person, other, role } = KINSHIP[composer.dialect];
  const relation = draftNode(concept);
  composer.add(relation, other, composer.phrase(owner));
  composer.add(relation, role, draftNode(lowerLemma(word), [word]));
  composer.spent.add(owner);
  const [name] = composer.dependents(word, 'appos').flatMap((other) => nameNode(composer, other)?.branches ?? []);
  return draftNode('person', [word], ...(name?.role === ':name' ? [name] : []), { role: person, target: relation });
}

/** A number cannot be a concept, so where one needs a node it counts a `thing`. */
function amountNode(composer: Composer, word: Word): DraftNode | undefined {
  const value = /^\d/.test(word.form) ? valueOf(word) : NaN;
  if (!(value < Number.MAX_SAFE_INTEGER)) return undefined;
  return { ...draftNode('thing', [word], { role: ':quant', target: String(value) }), options: ['thing'] };
}
