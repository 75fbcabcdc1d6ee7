import type { Edge, Node, Sentence } from '../graph/sentence';
import { printBranch, type NewBranch } from '../syntax/print';
import { endOf } from '../syntax/tree';
import { insert, replace, type TextEdit } from '../text/edits';
import { lineEnd } from '../text/lines';
import { branchLayout, removeAroundComments } from './layout';
import { addMarks, markOf } from './marks';

/** An alignment mark on the role stays. */
export function renameRole(edge: Edge, role: string): TextEdit {
  return replace(edge.branch.role, role);
}

export function renameConcept(node: Node, concept: string): TextEdit {
  return replace(node.tree.concept!, concept);
}

export function addBranches(sentence: Sentence, node: Node, branches: readonly NewBranch[]): TextEdit {
  const layout = branchLayout(sentence, node);
  const gap = branchGap(sentence, node);
  return insert(contentEnd(node), branches.map((branch) => gap + printBranch(branch, layout)).join(''));
}

/** What goes before a new branch: a line of its own, unless the annotator wrote the whole graph on one. */
export function branchGap(sentence: Sentence, node: Node): string {
  const { lineBreak, indentation } = branchLayout(sentence, node);
  return node.concept === 'name' || isOnOneLine(sentence) ? ' ' : lineBreak + indentation;
}

/** Removes just the text of a branch. `deleteBranch` also mends what refers to the nodes in it. */
export function cutBranch(sentence: Sentence, edge: Edge): TextEdit {
  return removeAroundComments(sentence, edge.branch, edge.branch.target);
}

/** Removes a branch that says what another does. That one takes over its alignment marks. */
export function cutRepeat(sentence: Sentence, repeat: Edge, kept: Edge): TextEdit[] {
  const { role, target } = kept.branch;
  const [onRole, onTarget] = [repeat.branch.role.mark, markOf(repeat.branch.target)];
  const marks =
    target?.kind === 'atom' && repeat.target === kept.target
      ? [...addMarks(role, [onRole]), ...addMarks(target, [onTarget])]
      : addMarks(role, [onRole, onTarget]);
  return [...marks, cutBranch(sentence, repeat)];
}

/** Where the node's last branch, or else its concept, ends. */
export function contentEnd({ tree }: Node): number {
  return tree.branches.at(-1)?.end ?? endOf(tree.concept ?? tree.variable ?? tree);
}

export function isOnOneLine({ source, top }: Sentence): boolean {
  return top !== undefined && top.edges.length > 0 && lineEnd(source, top.tree.start) >= top.tree.end;
}
