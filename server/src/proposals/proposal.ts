import type { Choice } from '../graph/draft';
import { pathsBetween, printPath } from '../graph/paths';
import type { Edge, Node, Sentence } from '../graph/sentence';
import type { Span } from '../text/span';

/** A node's concept, the value of one of its attributes, or the role or path that leads from it to another node. */
export interface Subject {
  readonly variable: string;
  readonly attribute?: string | undefined;
  readonly target?: string | undefined;
}

/** A guess about a sentence's graph. Tab stops, review notes, quick fixes and hints all show this one type. */
export interface Proposal extends Subject, Choice {}

/** Where a proposal stands in the graph. */
export interface Site {
  readonly node: Node;
  /** None for a concept, one for an attribute or a role, and more for a path. */
  readonly edges: readonly Edge[];
  /** The concept, the value or the first role. */
  readonly span: Span;
}

/** In place of an aspect: the node is no event, and has neither an aspect nor a modal strength. */
export const NOT_AN_EVENT = 'none';

/** A model's answer that is less probable than this waits for review. */
export const SURE = 0.65;

export function needsReview({ options, needsReview }: Choice): boolean {
  return options.length > 1 && (needsReview ?? (options[0]!.probability ?? 0) < SURE);
}

export function hasSameSubject(a: Subject, b: Subject): boolean {
  return a.variable === b.variable && a.attribute === b.attribute && a.target === b.target;
}

/** Where the graph has that value for the subject. Nothing if it does not, or has it twice. */
export function siteOf(sentence: Sentence, { variable, attribute, target }: Subject, value: string): Site | undefined {
  const [node, twin] = sentence.nodes.filter((each) => each.variable === variable);
  if (!node || twin) return undefined;
  if (!attribute && !target) return node.concept === value ? { node, edges: [], span: node.tree.concept! } : undefined;

  const end = sentence.variables.get(target ?? '');
  const [edges, repeat] = attribute
    ? node.edges.filter((edge) => edge.role === attribute && edge.value === value).map((edge) => [edge])
    : (end ? pathsBetween(node, end) : []).filter((path) => printPath(path) === value);
  if (!edges || repeat) return undefined;
  const { role, target: constant } = edges[0]!.branch;
  return { node, edges, span: attribute ? constant! : role };
}
