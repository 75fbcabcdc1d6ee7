import type { Edge, Node, Relation, Sentence } from '../graph/sentence';
import { invert, isInverse, linksAround } from '../graph/triples';
import { replace, type TextEdit } from '../text/edits';
import { indentationAt } from '../text/lines';
import { encloses } from '../text/span';
import { listAsUnaligned } from './alignment';
import { renameRole } from './branches';
import { Revision } from './change';
import { forgetVariables } from './delete';
import { reindented } from './layout';
import { addMarks } from './marks';
import { makeTop } from './move';
import { variableMaker } from './variables';
import { wrapped } from './wrap';

/** `head :role tail` says the same as a `concept` node with the head and the tail in these arguments. */
export interface Reified {
  readonly role: string;
  readonly concept: string;
  readonly headArgument: string;
  readonly tailArgument: string;
}

export function reify(sentence: Sentence, edge: Edge, { concept, headArgument, tailArgument }: Reified): TextEdit[] {
  const [near, far] = isInverse(edge.role) ? [tailArgument, headArgument] : [headArgument, tailArgument];
  const variable = variableMaker(sentence)(concept);
  const target = { start: edge.branch.target!.start, end: edge.branch.end };
  return [
    renameRole(edge, invert(near)),
    wrapped(sentence, target, { variable, concept, role: far }),
    ...listAsUnaligned(sentence, [variable]),
  ];
}

/** An edge cannot carry these, and says as much without them. Any other modal strength would be lost. */
function isDispensable({ role, value }: Edge): boolean {
  return role === ':aspect' || (role === ':modal-strength' && value === 'full-affirmative');
}

/** Of the relations of a document graph, an edge says only this one without it. */
export function isImpliedByEdge({ source, role }: Pick<Relation, 'source' | 'role'>): boolean {
  return source === 'author' && role === ':full-affirmative';
}

/** The attributes that would be dropped if the node became an edge, or undefined if it cannot become one. */
export function costOfDereifying(
  sentence: Sentence,
  node: Node,
  { headArgument, tailArgument }: Reified,
): Edge[] | undefined {
  const links = linksAround(node).filter(({ edge }) => !isDispensable(edge));
  const argument = (role: string): (typeof links)[number] | undefined =>
    links.find((link) => link.head === node && link.role === role && link.tail !== node);
  const head = argument(headArgument);
  if (links.length !== 2 || node.references.length || !head?.tail || !argument(tailArgument)) return undefined;
  if (!node.parent && head.tail.parent !== head.edge) return undefined;
  const kept = node.edges.flatMap(({ branch }) => branch.target ?? []);
  const comments = sentence.syntax.comments.filter((comment) => encloses(node.tree, comment));
  if (comments.some((comment) => !kept.some((target) => encloses(target, comment)))) return undefined;
  return node.edges.filter(isDispensable);
}

export function dereify(
  sentence: Sentence,
  node: Node,
  { role, headArgument, tailArgument }: Reified,
): readonly TextEdit[] {
  const revision = new Revision(sentence);
  if (!node.parent) revision.apply(makeTop(sentence, node.edges.find((edge) => edge.role === headArgument)!.target!));
  const { parent, edges, tree } = revision.node(node.variable);
  const underHead = parent!.role === invert(headArgument);
  const { branch } = edges.find((edge) => edge.role === (underHead ? tailArgument : headArgument))!;
  const { source } = revision.sentence;
  const far = reindented(source, { start: branch.target!.start, end: branch.end }, indentationAt(source, tree.start));
  const marks = addMarks(parent!.branch.role, [tree.concept!.mark, ...edges.map((edge) => edge.branch.role.mark)]);
  revision.apply([renameRole(parent!, underHead ? role : invert(role)), ...marks, replace(tree, far)]);
  return revision.apply(forgetVariables(revision.sentence, new Set([node.variable]))).edits;
}
