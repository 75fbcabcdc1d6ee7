import { defines, isWithin } from '../graph/nodes';
import type { Edge, Node, Sentence } from '../graph/sentence';
import type { TextEdit } from '../text/edits';
import { removeAlignments } from './alignment';
import { cutBranch } from './branches';
import { Draft } from './change';
import { defineAt } from './move';
import { removeRelations } from './relations';

/** A node that the rest of the graph still refers to is kept, at that reference. The others go without trace. */
export function deleteBranch(sentence: Sentence, edge: Edge): readonly TextEdit[] {
  const draft = new Draft(sentence);
  const position = edge.source.edges.indexOf(edge);
  const current = (): Edge => draft.node(edge.source.variable).edges[position]!;
  for (let kept = outsideReference(sentence, edge); kept; kept = outsideReference(draft.sentence, current())) {
    draft.apply(defineAt(draft.sentence, kept));
  }
  draft.apply([cutBranch(draft.sentence, current())]);
  return draft.apply(forgetVariables(draft.sentence, variablesLost(sentence, draft.sentence))).edits;
}

export function variablesLost(before: Sentence, after: Sentence): Set<string> {
  return new Set([...before.variables.keys()].filter((variable) => !after.variables.has(variable)));
}

/** Removes the alignment lines, document relations and references of nodes that no longer exist. */
export function forgetVariables(sentence: Sentence, lost: ReadonlySet<string>): readonly TextEdit[] {
  const variables = new Set([...lost].filter((variable) => !sentence.variables.has(variable)));
  const draft = new Draft(sentence);
  const dangling = (): Edge | undefined => draft.sentence.edges.find(({ value }) => value && variables.has(value));
  for (let edge = dangling(); edge; edge = dangling()) draft.apply([cutBranch(draft.sentence, edge)]);
  draft.apply(removeAlignments(draft.sentence, variables));
  return draft.apply(removeRelations(draft.sentence, variables)).edits;
}

/** The first reference from outside a branch to the outermost node in it that has one. */
function outsideReference(sentence: Sentence, edge: Edge): Edge | undefined {
  if (!defines(edge)) return undefined;
  const isInside = (node: Node): boolean => isWithin(node, edge.target!);
  return sentence.nodes
    .filter(isInside)
    .flatMap((node) => node.references)
    .find((reference) => !isInside(reference.source));
}
