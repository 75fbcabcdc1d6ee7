import { COMPLEMENT } from '../../graph/modality';
import { wholesOf } from '../../graph/neighbours';
import type { Node } from '../../graph/sentence';
import { hasRelation, lowerForm } from '../../language/tree';
import type { Grammar } from '../grammar';

/** A clause that brings an event in by a noun, so that the event is no more real than the clause. */
export interface Host {
  readonly node: Node;
  /** "Did not attend a meeting" may be about one that was held. */
  readonly mayBeSpecific: boolean;
}

/** As in "was not an attack", "there may be an attack" and "did not launch an attack". */
export function hostOf(event: Node, grammar: Grammar): Host | undefined {
  const { source: node, role = '' } = wholesOf(event).at(-1)!.parent ?? {};
  if (!node || !COMPLEMENT.test(role)) return undefined;
  if (/^(?:have-role-91 :ARG3|exist-91 :ARG2)$/.test(`${node.concept} ${role}`)) return { node, mayBeSpecific: false };

  const word = grammar.wordOf(event);
  if (word?.upos !== 'NOUN' || !hasRelation(word, 'obj', 'nsubj:pass')) return undefined;
  const article = grammar
    .dependentsOf(word, 'det')
    .map(lowerForm)
    .find((form) => /^(?:an?|any|another)$/.test(form));
  return article ? { node, mayBeSpecific: article !== 'any' } : undefined;
}
