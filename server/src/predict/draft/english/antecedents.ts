import { WORDS } from '../../../language/english/words';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { lowerLemma } from './composer';

/**
 * The noun that a pronoun refers to, where its sentence leaves little doubt: it is the only earlier subject or object
 * that agrees with it, and no like pronoun comes before that.
 */
export function antecedentOf(tree: Tree, pronoun: Word, concept: string): Word | undefined {
  const earlier = tree.subtree(tree.topOf(pronoun)).filter(({ index }) => index < pronoun.index);
  const candidates = earlier.filter((word) => hasRelation(word, 'nsubj', 'obj') && agrees(word, concept));
  const subjects = candidates.filter((word) => hasRelation(word, 'nsubj'));
  const [noun, rival] = hasRelation(pronoun, 'obj') && concept === 'it' ? candidates : subjects;
  if (!noun || rival || tree.child(noun, 'conj') || tree.isWithin(pronoun, noun)) return undefined;

  const forms = WORDS.pronouns[concept]?.forms ?? [];
  const isLike = (word: Word): boolean => forms.includes(lowerForm(word));
  if (earlier.some((word) => word.index < noun.index && isLike(word))) return undefined;
  // In "the boy saw him" and "the boy wants to see him", "him" is someone else.
  const isLocal = hasRelation(pronoun, 'nmod:poss') || /sel(?:f|ves)$/.test(lowerForm(pronoun));
  return isLocal || !sharesSubject(tree, pronoun, noun) ? noun : undefined;
}

function agrees(noun: Word, pronoun: string): boolean {
  if (noun.entity === undefined) return false;
  if (noun.features.Number === 'Plur') return pronoun === 'they';
  if (noun.entity !== 'person') return pronoun === 'it' && noun.entity !== 'time';
  const [gender] = Object.entries(WORDS.genders).find(([, nouns]) => nouns.includes(lowerLemma(noun))) ?? [];
  return gender ? gender === pronoun : pronoun === 'he' || pronoun === 'she';
}

/** Whether the nearest clause above the pronoun that has another subject is the noun's own. */
function sharesSubject(tree: Tree, pronoun: Word, noun: Word): boolean {
  if (!hasRelation(noun, 'nsubj')) return noun.head === pronoun.head;
  for (let clause = tree.head(pronoun); clause; clause = tree.head(clause)) {
    const subject = tree.child(clause, 'nsubj');
    if (subject) return subject === noun;
  }
  return false;
}
