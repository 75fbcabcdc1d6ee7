// The role by which a dependent hangs from its head.
import { choiceOf, type Choice } from '../../../graph/draft';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { roleOfClause, rolesInTree } from '../generic-roles';
import { valencyOf } from '../valency';
import type { Lexicon } from './lexicon';
import { isInfinitive, isRelativeWord, lemmaOf } from './syntax';
import { isAmong, timeAt } from './times';

/** The commonest adpositions are the shortest, and "without" is seldom among them. */
const SHORT_WORD = /^(?:\p{LC}\p{M}*){1,2}['’]?$/u;

export function roleOf(tree: Tree, word: Word, lexicon: Lexicon): { role: string; choice: Choice | undefined } {
  const marker = tree.child(word, 'case', 'mark');
  const isLoose = hasRelation(word, 'obl', 'nmod', 'advcl') && word.relation !== 'obl:agent';
  const byTime = roleOfTime(tree, word, lexicon, isLoose);
  const known = roleOfClause(lexicon.relationOf(word)) ?? (isLoose ? lexicon.roleAfter(word) : undefined);
  const byTree = rolesInTree(tree, word, lexicon.englishOf(marker));
  const role = byTime ?? known ?? roleByForm(tree, word, lexicon) ?? byTree[0]!;
  const doubt = isLoose && marker && !known && !lexicon.englishOf(marker) && doubtAbout(marker, word, role, lexicon);
  return { role, choice: doubt ? choiceOf([role, ...byTree], { reason: doubt }) : quiet([role, ...byTree]) };
}

/** The annotator sees these on the role, without a note. */
export function quiet(values: readonly string[]): Choice | undefined {
  return new Set(values).size > 1 ? choiceOf(values, { needsReview: false }) : undefined;
}

/** An unknown subordinator may as well mean "if", and an unknown adposition "without". Both change what is asserted. */
function doubtAbout(marker: Word, word: Word, role: string, lexicon: Lexicon): string | undefined {
  const unknown = `“${marker.form}” is not known yet`;
  if (hasRelation(word, 'advcl')) return unknown;
  const isHarmless = role === ':temporal' || word.features.Case === 'Loc' || SHORT_WORD.test(lemmaOf(marker));
  const isSettled = lexicon.isFamiliar(marker) || lexicon.lackIn(word, 'case');
  return isHarmless || isSettled ? undefined : `${unknown}; if it means “without”, add :polarity -`;
}

function roleOfTime(tree: Tree, word: Word, { locale }: Lexicon, isLoose: boolean): string | undefined {
  const isTimeWord =
    isAmong(word, locale?.timeAdverbs) || (hasRelation(word, 'obl') && isAmong(word, locale?.timeUnits));
  return (isLoose ? timeAt(tree, word, locale)?.role : undefined) ?? (isTimeWord ? ':temporal' : undefined);
}

function roleByForm(tree: Tree, word: Word, lexicon: Lexicon): string | undefined {
  const [head, isMarked] = [tree.head(word), tree.child(word, 'case', 'mark') !== undefined];
  if (hasRelation(word, 'obj')) return valencyOf(lexicon.englishOf(head) ?? '').object;
  if (hasRelation(word, 'advcl')) return isMarked && isInfinitive(tree, word) ? ':purpose' : undefined;
  if (hasRelation(word, 'obl'))
    return isMarked || word.features.Case || word.upos !== 'NOUN' || word.relation === 'obl:arg'
      ? undefined
      : ':temporal';
  if (word.relation !== 'advmod') return undefined;
  if (isRelativeWord(tree, word)) return ':place';
  return /^(?:NOUN|PROPN|PRON|NUM|DET)$/.test(head!.upos) && !tree.child(head!, 'cop') ? ':mod' : undefined;
}
