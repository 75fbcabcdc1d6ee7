import { alignedWords } from '../graph/nodes';
import type { Sentence } from '../graph/sentence';
import { baseRole, type Triple } from '../graph/triples';
import { respelt } from '../schema/spellings';
import { comparableConcept, comparableRole, comparableValue } from './spelling';

export const RELATION_LAYERS = ['modal', 'temporal', 'coreference'] as const;
export type RelationLayer = (typeof RELATION_LAYERS)[number];

export interface ComparableNode {
  readonly index: number;
  readonly variable: string;
  readonly concept: string;
  readonly words: readonly number[];
  /** As they are written: an inverse role is not turned round. */
  readonly branches: { readonly role: string; readonly target: ComparableNode | string }[];
}

/** A sentence's annotation in today's spelling and lower case, without the roles that the user leaves out. */
export interface Comparable {
  readonly sentence: Sentence;
  readonly nodes: readonly ComparableNode[];
  readonly relations: readonly { readonly layer: RelationLayer; readonly triple: Triple }[];
}

const LAYER_OF_GROUP: Readonly<Record<string, RelationLayer>> = {
  ':modal': 'modal',
  ':temporal': 'temporal',
  ':coref': 'coreference',
};

export function comparable(sentence: Sentence, ignoredRoles: readonly string[]): Comparable {
  const nodes = new Map(
    sentence.nodes.map((node, index) => {
      const [concept, words] = [comparableConcept(node.concept), alignedWords(sentence, node)];
      const made: ComparableNode = { index, variable: node.variable, concept, words, branches: [] };
      return [node, made];
    }),
  );
  for (const { source, role, target, value } of sentence.edges) {
    if (isIgnored(role, ignoredRoles) || !(target ?? value)) continue;
    const branch = { role: comparableRole(role), target: target ? nodes.get(target)! : comparableValue(value!) };
    nodes.get(source)!.branches.push(branch);
  }
  const relations = sentence.relations.flatMap(({ source, role, target, group }) => {
    const layer = LAYER_OF_GROUP[group.role.text.toLowerCase()];
    const triple: Triple = [respelt('keywords', source), respelt('relations', role), respelt('keywords', target)];
    return layer && !isIgnored(triple[1], ignoredRoles) ? [{ layer, triple }] : [];
  });
  return { sentence, nodes: [...nodes.values()], relations };
}

export function isIgnored(role: string, ignoredRoles: readonly string[]): boolean {
  return ignoredRoles.some((ignored) => comparableRole(ignored) === baseRole(comparableRole(role)));
}
