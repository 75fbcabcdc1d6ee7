import { addBranch, draftNode, type DraftNode } from '../../../graph/draft';
import type { LocaleWords } from '../../../language/locale-words';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { quote } from '../../../syntax/print';
import { asConcept } from '../concept-names';

/** A date or a length of time, with the words that it accounts for. */
export interface Time {
  readonly node: DraftNode;
  readonly words: readonly Word[];
  readonly role: string;
}

const YEAR = /^(?:1\d|20)\d\d$/;
const DAY = /^(?:[12]?\d|3[01])\.?$/;
const CLOCK = /^(?:[01]?\d|2[0-3]):[0-5]\d$/;

export function timeAt(tree: Tree, word: Word, locale: LocaleWords | undefined): Time | undefined {
  if (CLOCK.test(word.form)) {
    const node = draftNode('date-entity', [word.index], { role: ':time', target: quote(word.form) });
    return { node, words: [word], role: ':temporal' };
  }
  const near = tree.children(word, 'nummod', 'nmod', 'flat', 'appos', 'compound', 'amod');
  const parts = [word, ...near, ...near.flatMap((part) => tree.children(part, 'nummod', 'nmod', 'flat'))];
  const monthOf = (part: Word): number | undefined =>
    spellingsOf(part)
      .map((each) => locale?.months.get(each))
      .find(Boolean);
  const isUnit = isAmong(word, locale?.timeUnits);
  const year = parts.find(({ form }) => YEAR.test(form));
  const month = parts.find(monthOf);
  const day = month && parts.find(({ form }) => DAY.test(form));
  const weekday = isAmong(word, locale?.weekdays) ? word : undefined;

  const isLoneYear = word === year && hasRelation(word, 'obl', 'nmod') && tree.child(word, 'case') !== undefined;
  // "The year 1955".
  const isNamedYear =
    year?.index === word.index + 1 && word.upos === 'NOUN' && (locale ? isUnit : word.features.Number !== 'Plur');
  if (isLoneYear || isNamedYear || [month, day, weekday].includes(word)) {
    const node = draftNode('date-entity');
    if (year) addBranch(node, ':year', year.form);
    if (month) addBranch(node, ':month', `${monthOf(month)}`);
    if (day) addBranch(node, ':day', `${parseInt(day.form)}`);
    if (weekday) addBranch(node, ':weekday', draftNode(asConcept(spellingsOf(weekday)[0]!), [weekday.index]));
    // A word that only leads to the year, as in "May of the year 1955", is a part too.
    const words = parts.filter(
      (part) =>
        [word, year, month, day].includes(part) || (part.index === year?.head && isAmong(part, locale?.timeUnits)),
    );
    node.words = words.filter((part) => part !== weekday).map(({ index }) => index);
    return { node, words, role: ':temporal' };
  }

  if (!isUnit || !tree.child(word, 'nummod')) return undefined;
  const unit = draftNode(asConcept(spellingsOf(word)[0]!), [word.index]);
  const node = draftNode(
    'temporal-quantity',
    tree.children(word, 'nummod').map(({ index }) => index),
    { role: ':unit', target: unit },
  );
  return { node, words: [word], role: ':duration' };
}

export function isAmong(word: Word, words: ReadonlySet<string> | undefined): boolean {
  return spellingsOf(word).some((spelling) => words?.has(spelling));
}

function spellingsOf(word: Word): string[] {
  return word.lemma === '_' ? [lowerForm(word)] : [word.lemma.toLowerCase(), lowerForm(word)];
}
