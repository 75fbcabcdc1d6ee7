import { defines } from '../graph/nodes';
import type { Edge, Node, Sentence } from '../graph/sentence';
import { replace, type TextEdit } from '../text/edits';
import { indentationAt } from '../text/lines';
import { encloses } from '../text/span';
import { removeAlignments } from './alignment';
import { cutBranch } from './branches';
import { Revision } from './change';
import { reindented } from './layout';
import { canMove, moveBranch } from './move';

/** Whether `dissolve` would keep every relation and comment. The heir is the target of one of the node's edges. */
export function canDissolve(sentence: Sentence, node: Node, toHeir: Edge): boolean {
  const heir = toHeir.target;
  if (!heir || heir === node || (!node.parent && !defines(toHeir))) return false;
  if (
    node.edges.some((edge) => edge !== toHeir && edge.target && defines(edge) && encloses(edge.target.tree, heir.tree))
  )
    return false;
  if (node.edges.some((edge) => edge !== toHeir && edge.target === heir)) return false;
  if (node.parent?.source === heir || node.references.some(({ source }) => source === heir)) return false;
  return !sentence.syntax.comments.some((comment) => encloses(node.tree, comment));
}

/** Removes a node. Its heir takes its place, its other branches and the references to it. */
export function dissolve(sentence: Sentence, node: Node, toHeir: Edge): readonly TextEdit[] {
  const heir = toHeir.target!.variable;
  const revision = new Revision(sentence);
  const other = (): Edge | undefined =>
    revision.node(node.variable).edges.find(({ target }) => target?.variable !== heir);
  for (let edge = other(); edge; edge = other()) {
    const isNew = canMove(edge, revision.node(heir));
    revision.apply(
      isNew ? moveBranch(revision.sentence, edge, revision.node(heir)) : [cutBranch(revision.sentence, edge)],
    );
  }
  revision.apply(revision.node(node.variable).references.map(({ branch }) => replace(branch.target!, heir)));

  const { source } = revision.sentence;
  const { tree, edges } = revision.node(node.variable);
  const text = reindented(source, edges[0]!.branch.target!, indentationAt(source, tree.start));
  return revision.apply([replace(tree, text), ...removeAlignments(revision.sentence, new Set([node.variable]))]).edits;
}
