import { edgeOf, nameWords } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { perBlock } from './block';

export interface NodeSummary {
  readonly variable: string;
  readonly concept: string;
  readonly name: string | undefined;
  readonly wiki: string | undefined;
}

export interface RelationSummary {
  readonly group: string;
  readonly source: string;
  readonly role: string;
  readonly target: string;
}

/** What other sentences need to know of a block. It has no offsets, so most keystrokes leave it equal. */
export interface Summary {
  readonly isSentence: boolean;
  readonly number: number | undefined;
  readonly id: string | undefined;
  readonly nodes: readonly NodeSummary[];
  /** Variables that the block mentions but does not define. */
  readonly outside: readonly string[];
  readonly relations: readonly RelationSummary[];
}

export const UMR_VARIABLE = /^s(\d+)\p{Ll}+\d*$/u;

export const summaryOf = perBlock(({ sentence }): Summary => {
  const outside = new Set<string>();
  for (const { value } of sentence.edges) if (value?.startsWith('s') && UMR_VARIABLE.test(value)) outside.add(value);
  for (const { source, target } of sentence.relations) {
    for (const end of [source, target]) if (!sentence.variables.has(end) && UMR_VARIABLE.test(end)) outside.add(end);
  }
  return {
    isSentence: sentence.isSentence,
    number: sentence.number,
    id: sentence.id,
    nodes: Array.from(sentence.variables.values(), summariseNode),
    outside: [...outside],
    relations: sentence.relations.map(({ group, source, role, target }) => ({
      group: group.role.text,
      source,
      role,
      target,
    })),
  };
});

function summariseNode(node: Node): NodeSummary {
  const name = edgeOf(node, ':name') && nameWords(node).join(' ');
  return { variable: node.variable, concept: node.concept, name, wiki: edgeOf(node, ':wiki')?.value };
}
