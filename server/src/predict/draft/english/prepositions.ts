import type { Word } from '../../../language/word';
import type { Composer } from './composer';
import { draftNode, type DraftNode } from './draft';
import { isTime } from './entities';
import { WORDS } from './words';

export interface Oblique {
  /** In AMR's words. */
  readonly role: string;
  /** Puts the noun's node under its preposition, where that has a meaning of its own: `(under :op1 table)`. */
  readonly wrap: (noun: DraftNode) => DraftNode;
}

/** What a noun with a preposition, or a bare noun of time, adds to a clause. */
export function obliqueOf(composer: Composer, noun: Word): Oblique | undefined {
  const { tree } = composer;
  const entity = isTime(composer, noun) ? 'time' : (noun.entity ?? '');
  const preposition = tree.preposition(noun);
  if (preposition === undefined) return entity === 'time' ? { role: ':time', wrap: (node) => node } : undefined;

  const entry = WORDS.prepositions.find(
    ({ words, entities }) => words.includes(preposition) && (entities?.includes(entity) ?? true),
  );
  const wrap = (target: DraftNode): DraftNode =>
    entry?.keep ? draftNode(preposition, tree.children(noun, 'case'), { role: ':op1', target }) : target;
  return entry && { role: entry.role, wrap };
}
