import { defines, isWithin } from '../graph/nodes';
import type { Edge, Node, Sentence } from '../graph/sentence';
import type { TextEdit } from '../text/edits';
import { removeAlignments } from './alignment';
import { cutBranch } from './branches';
import { Revision } from './change';
import { removeAroundComments, runsOf } from './layout';
import { defineAtEach } from './move';
import { removeRelations } from './relations';

/** A node that the rest of the graph still refers to is kept, at that reference. The others go without trace. */
export function deleteBranch(sentence: Sentence, edge: Edge): readonly TextEdit[] {
  const revision = new Revision(sentence);
  const position = edge.source.edges.indexOf(edge);
  const current = (): Edge => revision.node(edge.source.variable).edges[position]!;
  for (
    let kept = outsideReferences(sentence, edge);
    kept.length;
    kept = outsideReferences(revision.sentence, current())
  ) {
    revision.apply(defineAtEach(revision.sentence, kept));
  }
  revision.apply([cutBranch(revision.sentence, current())]);
  return revision.apply(forgetVariables(revision.sentence, variablesLost(sentence, revision.sentence))).edits;
}

export function variablesLost(before: Sentence, after: Sentence): Set<string> {
  return new Set([...before.variables.keys()].filter((variable) => !after.variables.has(variable)));
}

/** Removes the alignment lines, document relations and references of nodes that no longer exist. */
export function forgetVariables(sentence: Sentence, lost: ReadonlySet<string>): readonly TextEdit[] {
  const variables = new Set([...lost].filter((variable) => !sentence.variables.has(variable)));
  const dangling = new Set(
    sentence.edges.flatMap(({ value, branch }) => (value && variables.has(value) ? branch : [])),
  );
  const runs = sentence.nodes.flatMap(({ tree }) => runsOf(tree.branches, (branch) => dangling.has(branch)));
  const revision = new Revision(sentence).apply(runs.map((run) => removeAroundComments(sentence, run)));
  revision.apply(removeAlignments(revision.sentence, variables));
  return revision.apply(removeRelations(revision.sentence, variables)).edits;
}

/** The references from outside a branch to the nodes in it, those to outer nodes first. */
function outsideReferences(sentence: Sentence, edge: Edge): Edge[] {
  if (!defines(edge)) return [];
  const isInside = (node: Node): boolean => isWithin(node, edge.target!);
  return sentence.nodes
    .filter(isInside)
    .flatMap((node) => node.references)
    .filter((reference) => !isInside(reference.source));
}
