import { attributeOf } from '../graph/attributes';
import type { Node } from '../graph/sentence';
import { mayBeEvent } from '../predict/aspect/steps';
import { listAsUnaligned } from '../rewrite/alignment';
import { addBranches } from '../rewrite/branches';
import { variableMaker } from '../rewrite/variables';
import type { Conversion } from './conversion';
import { oneByOne } from './stage';

const USED_TO = /(?<!\b(?:be|is|am|are|was|were|been|get|gets|got|getting) (?:\S+ )?)\bused? to (?:\S+ )?$/;

/** A habitual aspect does not say that the habit is over, so "used to be a church" would still be one. */
export const dateFormerHabits = oneByOne({
  id: 'UsedTo',
  title: 'Put what “used to” be in the past',
  isAdding: true,
  applies: (node, conversion) =>
    mayBeEvent(node.concept) &&
    ![':temporal', ':time', ':aspect'].some((role) => attributeOf(node, role)) &&
    usedToOf(node, conversion) !== undefined,
  convert(node, conversion) {
    const { sentence } = conversion;
    const [variable, position] = [variableMaker(sentence)('past'), usedToOf(node, conversion)!];
    conversion.apply([
      addBranches(sentence, node, [[':temporal', { variable, concept: 'past' }]]),
      ...listAsUnaligned(sentence, [variable]),
    ]);
    conversion.align(conversion.node(variable), [position]);
  },
});

/** The position of the "used" that makes the node a habit. */
export function usedToOf(node: Node, conversion: Conversion): number | undefined {
  const { grammar, plainWords } = conversion;
  if (!plainWords.some(isUsed)) return undefined;
  const [position] = conversion.positionsOf(node);
  const before = plainWords.slice(0, position ?? 0);
  if (!USED_TO.test(`${before.join(' ')} `)) return undefined;
  // "The knife used to cut it" has an instrument, and no habit.
  const verb = grammar.tree?.head(grammar.predicateOf(node) ?? grammar.tree.word(0));
  return verb?.xpos === 'VBN' ? undefined : before.findLastIndex(isUsed);
}

function isUsed(word: string): boolean {
  return word === 'used' || word === 'use';
}
