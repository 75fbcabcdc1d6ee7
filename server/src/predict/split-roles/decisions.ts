import type { Edge, Node, Sentence } from '../../graph/sentence';
import { baseRole, invert, isInverse, linkOf } from '../../graph/triples';
import type { Span } from '../../text/span';
import { isRecorded } from './decided';
import { argumentOf } from '../../graph/neighbours';
import type { Split } from './split-roles-schema';
import { keepsName, SPLIT_OF_CONCEPT, SPLIT_OF_ROLE } from './splits';
import { nodesOfOwnVerb } from './verbs';

interface DecisionBase {
  readonly sentence: Sentence;
  readonly split: Split;
  /** The role or concept as it is written: `:source-of`, `cause-01`. */
  readonly label: string;
  /** Where the label stands in the block. */
  readonly span: Span;
  /** Whether the annotator should be asked. `:mod`, `:part` and `:condition` are only offered. */
  readonly flagged: boolean;
  /** The UMR roles to choose from, in the order of `split.candidates`. They are inverses if the label is one. */
  readonly roles: readonly string[];
  /** The two ends, with any inverse turned round: for a cause, `head` is the effect and `tail` the cause. */
  readonly head: Node | undefined;
  readonly tail: Node | undefined;
}

export interface EdgeDecision extends DecisionBase {
  readonly shape: 'edge';
  readonly edge: Edge;
}

export interface NodeDecision extends DecisionBase {
  readonly shape: 'node';
  readonly node: Node;
}

/** A place where one AMR role has several UMR counterparts. */
export type RoleDecision = EdgeDecision | NodeDecision;

/** The open decisions of a sentence, in the order of the text. */
export function findDecisions(sentence: Sentence): RoleDecision[] {
  const decisions: RoleDecision[] = [];
  for (const edge of sentence.edges) {
    const split = SPLIT_OF_ROLE.get(baseRole(edge.role));
    if (split && isOpen(sentence, edge, split)) decisions.push(edgeDecision(sentence, edge, split));
  }
  const reified = sentence.nodes.filter((node) => SPLIT_OF_CONCEPT.has(node.concept));
  const verbs = nodesOfOwnVerb(sentence, reified);
  for (const node of reified) {
    const split = SPLIT_OF_CONCEPT.get(node.concept);
    if (split && !verbs.has(node)) decisions.push(nodeDecision(sentence, node, split));
  }
  return decisions.sort((a, b) => a.span.start - b.span.start);
}

/** The decision that an edge would be if it had the split's AMR role, whatever role it has now. */
export function edgeDecision(sentence: Sentence, edge: Edge, split: Split): EdgeDecision {
  const { head, tail } = linkOf(edge);
  const roles = split.candidates.map(({ role }) => (isInverse(edge.role) ? invert(role) : role));
  const { flagged } = split;
  return { shape: 'edge', sentence, split, edge, label: edge.role, span: edge.branch.role, flagged, roles, head, tail };
}

export function nodeDecision(sentence: Sentence, node: Node, split: Split): NodeDecision {
  return {
    shape: 'node',
    sentence,
    split,
    node,
    label: node.concept,
    span: node.tree.concept ?? node.tree,
    flagged: split.flagged,
    roles: split.candidates.map(({ role }) => role),
    head: argumentOf(node, ':ARG1'),
    tail: argumentOf(node, tailArgument(node)),
  };
}

/** `cause-01` has its cause as `:ARG0`; every reification has its tail as `:ARG2`. */
export function tailArgument(node: Node): ':ARG0' | ':ARG2' {
  return node.concept === 'cause-01' ? ':ARG0' : ':ARG2';
}

function isOpen(sentence: Sentence, edge: Edge, split: Split): boolean {
  if (!edge.branch.target) return false;
  return !keepsName(split) || (sentence.dialect === 'amr' && !isRecorded(sentence, edge));
}
