import { isRecurringTime } from '../../language/english/times';
import { lemmaOf } from '../../graph/nodes';
import { hasRelation, lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import type { Mention } from './mention';

export type Form =
  | 'unparsed'
  | 'wordless'
  | 'noun'
  | 'adjective'
  | 'predicative'
  | 'other'
  | 'progressive'
  | 'perfect'
  | 'passive'
  | 'past'
  | 'present'
  | 'modal'
  | 'infinitive'
  | 'bare'
  | 'ing'
  | 'participle';

/** What the grammar says of a mention. */
export interface Clause {
  readonly lemma: string;
  readonly form: Form;
  /** The lemmas of its auxiliaries, its adverbs and its subordinators. "Every day" counts as "regularly". */
  readonly auxiliaries: readonly string[];
  readonly adverbs: readonly string[];
  readonly markers: readonly string[];
  /** The tag of the first verb of its group, which has the tense. */
  readonly tense: string;
}

export function clauseOf({ concept, tree, word }: Mention): Clause {
  const lemma = lemmaOf(concept).split('-')[0]!;
  if (!tree || !word) {
    return { lemma, form: tree ? 'wordless' : 'unparsed', auxiliaries: [], adverbs: [], markers: [], tense: '' };
  }
  const predicate = (hasRelation(word, 'cop') && tree.head(word)) || word;
  const group = verbGroupOf(tree, predicate);
  const lemmas = (words: readonly Word[]): string[] => words.map((each) => each.lemma.toLowerCase());
  return {
    lemma,
    form: formOf(tree, predicate, group),
    auxiliaries: lemmas(group.filter((each) => each !== predicate)),
    adverbs: [
      ...lemmas(tree.children(predicate, 'advmod')),
      ...(tree.children(predicate).some((child) => isRecurringTime(tree, child)) ? ['regularly'] : []),
    ],
    markers: tree.children(predicate, 'mark', 'case').map(lowerForm),
    tense: group[0]?.xpos ?? '',
  };
}

/** In "was tried and convicted", the second verb shares the auxiliaries of the first. */
function verbGroupOf(tree: Tree, word: Word): Word[] {
  const first = hasRelation(word, 'conj') && !tree.child(word, 'aux', 'cop', 'nsubj') ? tree.head(word) : undefined;
  const shared = first?.xpos === word.xpos ? tree.children(first, 'aux', 'cop') : [];
  return [...shared, ...tree.verbGroup(word)];
}

function formOf(tree: Tree, word: Word, group: readonly Word[]): Form {
  if (word.upos !== 'VERB' && word.upos !== 'AUX') {
    if (group.length) return 'predicative';
    return word.upos === 'NOUN' || word.upos === 'PROPN' ? 'noun' : word.upos === 'ADJ' ? 'adjective' : 'other';
  }
  const has = (lemma: string): boolean => group.some((each) => each !== word && each.lemma === lemma);
  if (group.some((each, at) => at > 0 && each.xpos === 'VBG')) return 'progressive';
  if (group[0]?.xpos === 'MD') return 'modal';
  if (word.xpos === 'VBG') return 'ing';
  if (word.xpos === 'VBN') return has('have') ? 'perfect' : group.length > 1 ? 'passive' : 'participle';
  if (tree.clauseKind(word) === 'infinitive') return 'infinitive';
  return group[0]?.xpos === 'VBD' ? 'past' : group[0]?.xpos === 'VB' ? 'bare' : 'present';
}
