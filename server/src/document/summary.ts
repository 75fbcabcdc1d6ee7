import { eventEvidence, type EventEvidence } from '../graph/events';
import { edgeOf, nameWords } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import type { Block } from './block';

export interface NodeSummary {
  readonly variable: string;
  readonly concept: string;
  readonly name: string | undefined;
  readonly wiki: string | undefined;
  readonly event: EventEvidence;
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
  /** Variables that the block seems to have had, before a slip in it took their definitions away. */
  readonly lost: readonly string[];
  /** In the order of `Sentence.relations`. */
  readonly relations: readonly RelationSummary[];
}

export const UMR_VARIABLE = /^s(\d+)\p{Ll}+\d*$/u;

const NONE: readonly never[] = [];
const summaries = new WeakMap<Block, Summary>();

/** A caller that has read the block already can pass the sentence. */
export function summaryOf(block: Block, sentence?: Sentence): Summary {
  let summary = summaries.get(block);
  if (!summary) summaries.set(block, (summary = summarise(sentence ?? block.sentence)));
  return summary;
}

function summarise(sentence: Sentence): Summary {
  const outside = new Set<string>();
  for (const { value } of sentence.edges) if (value?.[0] === 's' && UMR_VARIABLE.test(value)) outside.add(value);
  for (const { source, target } of sentence.relations) {
    for (const end of [source, target]) if (!sentence.variables.has(end) && UMR_VARIABLE.test(end)) outside.add(end);
  }
  const nodes: NodeSummary[] = [];
  for (const node of sentence.variables.values()) nodes.push(summariseNode(node));
  return {
    isSentence: sentence.isSentence,
    number: sentence.number,
    id: sentence.id,
    nodes,
    outside: outside.size ? [...outside] : NONE,
    lost: lostVariables(sentence),
    relations: sentence.relations.map(({ group, source, role, target }) => ({
      group: group.role.text,
      source,
      role,
      target,
    })),
  };
}

function summariseNode(node: Node): NodeSummary {
  const name = edgeOf(node, ':name') && nameWords(node).join(' ');
  const wiki = edgeOf(node, ':wiki')?.value;
  return { variable: node.variable, concept: node.concept, name, wiki, event: eventEvidence(node) };
}

function lostVariables(sentence: Sentence): readonly string[] {
  const { source, syntax, variables } = sentence;
  const lost = sentence.strayAlignments.map((line) => sentence.nameOf(line.variable));
  if (syntax.problems.length) {
    const own = source.normalize().match(new RegExp(`s${sentence.number ?? '\\d+'}\\p{Ll}+\\d*`, 'gu')) ?? [];
    lost.push(...own.filter((variable) => !variables.has(variable)));
  }
  return lost.length ? [...new Set(lost)] : NONE;
}
