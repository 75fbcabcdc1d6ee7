import { lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { clausePairs, type ClausePair } from './clause-pairs';
import type { Construction } from './dictionary';
import { stepsOf } from './word-tests';

export interface Match extends ClausePair {
  readonly construction: Construction;
}

/**
 * The constructions in a sentence, in the order of their subordinate predicates. Where matches overlap, the one with
 * the most words of its own wins, then the one that comes first in the dictionary.
 */
export function matchConstructions(tree: Tree, constructions: readonly Construction[]): Match[] {
  const present = new Set(tree.words.flatMap((word) => [lowerForm(word), word.xpos]));
  const couldOccur = (sequence: string | undefined): boolean =>
    sequence === undefined || stepsOf(sequence).every((options) => options.some((option) => present.has(option)));

  const matches: Match[] = [];
  for (const construction of constructions) {
    for (const pattern of construction.patterns) {
      if (!couldOccur(pattern.subordinator)) continue;
      matches.push(...clausePairs(tree, pattern).map((pair) => ({ ...pair, construction })));
    }
  }

  const kept: Match[] = [];
  for (const match of matches.sort((a, b) => ownWords(b).length - ownWords(a).length)) {
    if (!kept.some((other) => overlap(match, other))) kept.push(match);
  }
  return kept.sort((a, b) => a.subordinate.index - b.subordinate.index);
}

/** The words that spell the construction. A comparative, as in "taller than", can be a predicate too. */
export function ownWords(match: Match): Word[] {
  return [...match.subordinator, ...match.correlative];
}

function overlap(a: Match, b: Match): boolean {
  const uses = (match: Match, other: Match): boolean =>
    [match.matrix, match.subordinate].some((word) => connectiveWords(other).includes(word));
  const mirrored = a.matrix === b.subordinate && a.subordinate === b.matrix;
  const sharesWords = ownWords(a).some((word) => ownWords(b).includes(word));
  return a.subordinate === b.subordinate || mirrored || sharesWords || uses(a, b) || uses(b, a);
}

/** The construction's own words, other than its predicates. They are no concepts in the graph. */
export function connectiveWords(match: Match): Word[] {
  return ownWords(match).filter((word) => word !== match.matrix && word !== match.subordinate);
}
