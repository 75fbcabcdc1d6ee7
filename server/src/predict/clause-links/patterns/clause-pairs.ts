import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { Pattern } from './patterns-schema';
import { occurrences, passes } from './word-tests';

export interface ClausePair {
  readonly matrix: Word;
  readonly subordinate: Word;
  /** Empty for a bare participle or a clause in a list. */
  readonly subordinator: readonly Word[];
  readonly correlative: readonly Word[];
}

const ADVERBIAL = ['advcl', 'advmod', 'obl', 'obl:unmarked'];
/** A word that the parser knows for a subordinator opens no relative clause, even where it follows a noun. */
const MARKED_ADVERBIAL = [...ADVERBIAL, 'acl', 'acl:relcl', 'advcl:relcl', 'parataxis'];
/** A phrase such as "on condition that" is proof enough, so it is trusted even where the parser misplaced its clause. */
const LOOSELY_ADVERBIAL = [...MARKED_ADVERBIAL, 'ccomp', 'xcomp', 'conj', 'nmod', 'obj'];

/** Every pair of clauses that the pattern fits. */
export function clausePairs(tree: Tree, pattern: Pattern): ClausePair[] {
  return candidates(tree, pattern).filter(
    ({ matrix, subordinate }) =>
      (!pattern.position || pattern.position === (subordinate.index < matrix.index ? 'before' : 'after')) &&
      passes(tree, matrix, pattern.V1) &&
      passes(tree, subordinate, pattern.V2),
  );
}

function candidates(tree: Tree, pattern: Pattern): ClausePair[] {
  if (pattern.subordinator === undefined) {
    return tree.words.flatMap((word) => (tree.isPredicate(word) && attach(tree, pattern, word, [])) || []);
  }
  return occurrences(tree.words, pattern.subordinator).flatMap((subordinator) => {
    if (pattern.attachment?.includes('juxtaposed')) return juxtapose(tree, pattern, subordinator) ?? [];
    const subordinate = clauseOpenedBy(tree, subordinator);
    return (subordinate && attach(tree, pattern, subordinate, subordinator)) ?? [];
  });
}

/**
 * The treebanks put a clause above its subordinator ("because", "so that") or below it ("as long as",
 * "in the event that", "assuming"), and a parser may choose either.
 */
function clauseOpenedBy(tree: Tree, subordinator: readonly Word[]): Word | undefined {
  const first = subordinator[0]?.index ?? 0;
  const last = first + subordinator.length - 1;
  // In "he is assuming that", the verb is a predicate in its own right.
  if (subordinator.some((word) => word.upos === 'VERB' && tree.child(word, 'nsubj', 'aux'))) return undefined;

  const below = subordinator.flatMap((word) => tree.children(word, 'advcl', 'acl', 'ccomp', 'xcomp'));
  const marker = subordinator.findLast((word) => word.head > last && !hasRelation(word, 'advcl', 'obl'));
  const above = marker && markedClause(tree, marker);
  const clause = below.find((word) => word.index > last) ?? above;
  if (!clause) return undefined;

  // A word without a verb of its own is a clause only where the parser says so: "if necessary", but not "after lunch".
  const isClause =
    tree.clauseKind(clause) !== 'verbless' || (hasRelation(clause, 'advcl') && marker?.relation !== 'case');
  const opensClause = tree
    .children(clause, 'nsubj', 'csubj', 'aux', 'cop', 'expl')
    .every((word) => word.index >= first);
  return isClause && opensClause ? clause : undefined;
}

/** In "after the bell rang", a parser may take "after" for the preposition of the subject, which can have none. */
function markedClause(tree: Tree, marker: Word): Word | undefined {
  const head = tree.head(marker);
  const isInPhrase = head && (hasRelation(head, 'nsubj') || (marker.xpos === 'WRB' && head.upos === 'ADV'));
  return isInPhrase && head.head > head.index && !tree.isPredicate(head) ? tree.head(head) : head;
}

function attach(
  tree: Tree,
  pattern: Pattern,
  subordinate: Word,
  subordinator: readonly Word[],
): ClausePair | undefined {
  let top = subordinate;
  let host = tree.head(top);
  while (host && subordinator.includes(host)) [top, host] = [host, tree.head(host)];

  const allowed = pattern.attachment ?? usualAttachments(subordinator);
  // A clause with a subordinator and no conjunction is no conjunct, unless it is in a list of such clauses.
  const isMislabelled =
    host &&
    top.relation === 'conj' &&
    subordinator[0]?.relation === 'mark' &&
    !tree.child(top, 'cc') &&
    !tree.child(host, 'mark');
  if (!allowed.includes(host && !isMislabelled ? top.relation : 'advcl')) return undefined;
  const above = host && (hasRelation(top, 'conj') ? host : clauseOf(tree, host));
  const matrix = above ?? matrixBelow(tree, top, subordinator);
  if (!matrix) return undefined;
  if (pattern.correlative === undefined) return { matrix, subordinate, subordinator, correlative: [] };

  const correlative = occurrences(tree.subtree(matrix), pattern.correlative).findLast((words) =>
    words.every((word) => word.index < (subordinator[0] ?? subordinate).index),
  );
  return correlative && { matrix, subordinate, subordinator, correlative };
}

function usualAttachments(subordinator: readonly Word[]): readonly string[] {
  if (subordinator.length > 1) return LOOSELY_ADVERBIAL;
  return subordinator[0]?.relation === 'mark' ? MARKED_ADVERBIAL : ADVERBIAL;
}

/** A sentence that opens with a long subordinate clause can be parsed upside down. Its matrix then follows a comma. */
function matrixBelow(tree: Tree, top: Word, subordinator: readonly Word[]): Word | undefined {
  const isBareParticiple = !subordinator.length && !tree.child(top, 'nsubj');
  if (!isBareParticiple && !subordinator.some((word) => word.upos === 'SCONJ')) return undefined;
  return tree.children(top, 'parataxis', 'conj', 'ccomp', 'advcl').findLast((word) => {
    const start = tree.subtree(word).find(({ upos }) => upos !== 'PUNCT')?.index ?? 0;
    const isMain = tree.clauseKind(word) === 'finite' && !tree.child(word, 'cc', 'mark');
    return isMain && word.index > top.index && tree.words[start - 1]?.form === ',';
  });
}

/** The predicate of the clause in which the word stands. */
function clauseOf(tree: Tree, word: Word): Word {
  const head = tree.head(word);
  const headsClause = tree.isPredicate(word) || hasRelation(word, 'advcl', 'ccomp', 'xcomp', 'parataxis', 'conj');
  return headsClause || !head ? word : clauseOf(tree, head);
}

/** "The more you read, the less you know" is too rare for its tree to be trusted, so each half is searched alone. */
function juxtapose(tree: Tree, pattern: Pattern, subordinator: readonly Word[]): ClausePair | undefined {
  const start = subordinator[0]?.index ?? 0;
  const sentence = tree.subtree(tree.topOf(tree.word(start)));
  const between = (from: number, to = Infinity): Word[] => sentence.filter(({ index }) => from <= index && index < to);
  const correlative = occurrences(between(start + subordinator.length), pattern.correlative ?? '')[0];
  const middle = correlative?.[0]?.index;
  if (!correlative || middle === undefined) return undefined;

  const halves = [between(start, middle), between(middle)];
  const [subordinate, matrix] = halves.map((half) => mainWord(tree, half));
  const opensPhrase = (words: readonly Word[]): boolean => {
    const before = tree.words[(words[0]?.index ?? 0) - 1];
    return !before || ['PUNCT', 'SCONJ', 'CCONJ'].includes(before.upos);
  };
  // In "the older boy helped the younger one", the comparatives only modify nouns.
  const modifiesNoun = (words: readonly Word[]): boolean => words.some((word) => hasRelation(word, 'amod'));
  const afterComma = tree.words[middle - 1]?.form === ',';
  const isParallel = afterComma
    ? Boolean(subordinate) === Boolean(matrix) || !modifiesNoun(subordinator)
    : !modifiesNoun(subordinator) && !modifiesNoun(correlative);
  if (!isParallel || !(opensPhrase(subordinator) || (afterComma && !modifiesNoun(subordinator)))) return undefined;

  const [first, second] = [subordinate ?? subordinator.at(-1), matrix ?? correlative.at(-1)];
  return first && second && { matrix: second, subordinate: first, subordinator, correlative };
}

function mainWord(tree: Tree, words: readonly Word[]): Word | undefined {
  return words.find((word) => tree.isPredicate(word) && tree.clauseKind(word) === 'finite');
}
