import { columnsAsWritten } from '../../format/columns';
import { labelledLine } from '../../format/index-line';
import { lemmaOf, nameWords } from '../../graph/nodes';
import type { Sentence } from '../../graph/sentence';
import { wordReferences, type WordMoves } from '../../rewrite/move-words';
import type { LabelledLine } from '../../syntax/tree';

/** A longer sentence gets no guess. */
const MAX_WORDS = 500;
const WEIGHT = { spelling: 4, column: 1, width: 1, keepingANode: 0.5 };

/**
 * Which words were deleted or added since the Index was written. Each of its numbers is paired with a word, in order, so
 * that as many as can be stand above their word, leave room for just that word, or belong to a node spelt like it.
 */
export function guessMoves(sentence: Sentence, index: LabelledLine): WordMoves | undefined {
  const before = columnsAsWritten(sentence.source, index);
  const now = columnsAsWritten(sentence.source, labelledLine(sentence, 'Words')!);
  if (Math.max(before.length, now.length) > MAX_WORDS) return undefined;
  const spellings = before.map((): string[] => []);
  for (const { variable = '', words } of wordReferences(sentence)) {
    const node = sentence.variables.get(variable);
    if (node) for (const word of words) spellings[word]?.push(lemmaOf(node.concept), ...nameWords(node));
  }
  const fit = (old: number, word: number): number =>
    WEIGHT.spelling * Number(spellings[old]!.some((spelling) => beginAlike(spelling, sentence.words[word]!))) +
    WEIGHT.column * Number(before[old] === now[word]) +
    WEIGHT.width * Number(before[old + 1]! - before[old]! === now[word + 1]! - now[word]!) +
    WEIGHT.keepingANode * Number(spellings[old]!.length > 0);

  if (before.length < now.length) return bestPlaces(before.length, now.length, fit).map((word) => [word]);
  const olds = bestPlaces(now.length, before.length, (word, old) => fit(old, word));
  return before.map((_, old) => (olds.includes(old) ? [olds.indexOf(old)] : []));
}

function beginAlike(a: string, b: string): boolean {
  const length = Math.min(3, a.length, b.length);
  return a.slice(0, length).toLowerCase() === b.slice(0, length).toLowerCase();
}

/** Rising places for `count` items among `places`, with the greatest sum of fits. Ties go to the earlier place. */
function bestPlaces(count: number, places: number, fit: (item: number, place: number) => number): number[] {
  const spare = places - count;
  // best[item][skipped]: the greatest sum for the items from this one on, once so many places have been left out.
  const best = Array.from({ length: count + 1 }, () => new Float64Array(spare + 2));
  const taking = (item: number, skipped: number): number => fit(item, item + skipped) + best[item + 1]![skipped]!;
  for (let item = count - 1; item >= 0; item--) {
    for (let skipped = spare; skipped >= 0; skipped--) {
      best[item]![skipped] = Math.max(taking(item, skipped), best[item]![skipped + 1]!);
    }
  }
  let skipped = 0;
  return Array.from({ length: count }, (_, item) => {
    while (taking(item, skipped) < best[item]![skipped]!) skipped++;
    return item + skipped;
  });
}
