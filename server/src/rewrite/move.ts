import { defines, isWithin } from '../graph/nodes';
import type { Edge, Node, Sentence } from '../graph/sentence';
import { invert } from '../graph/triples';
import { insert, replace, type TextEdit } from '../text/edits';
import { indentationAt } from '../text/lines';
import { textOf } from '../text/span';
import { branchGap, contentEnd, cutBranch } from './branches';
import { Draft } from './change';
import { branchLayout, reindented } from './layout';

/** Rearranging finds nodes again by their variables, so each needs one of its own. */
export function canRearrange(sentence: Sentence): boolean {
  return sentence.top !== undefined && sentence.isWellFormed && sentence.variables.size === sentence.nodes.length;
}

export function canMove(edge: Edge, parent: Node): boolean {
  if (parent === edge.source || parent === edge.target) return false;
  if (edge.target && defines(edge) && isWithin(parent, edge.target)) return false;
  return !parent.edges.some(
    (other) => other.role === edge.role && other.target === edge.target && other.value === edge.value,
  );
}

export function moveBranch(sentence: Sentence, edge: Edge, parent: Node, role = edge.role): readonly TextEdit[] {
  const afterRole = { start: edge.branch.role.end, end: edge.branch.end };
  const text = role + reindented(sentence.source, afterRole, branchLayout(sentence, parent).indentation);
  const draft = new Draft(sentence).apply([cutBranch(sentence, edge)]);
  return draft.apply([attach(draft.sentence, draft.node(parent.variable), text)]).edits;
}

/** A node cannot be written out inside itself. */
export function canDefineAt(reference: Edge): boolean {
  return reference.target?.parent !== undefined && !defines(reference) && !isWithin(reference.source, reference.target);
}

/** Writes the node out where it is referred to, and leaves a reference where it was. */
export function defineAt({ source }: Sentence, reference: Edge): TextEdit[] {
  const { tree, variable } = reference.target!;
  const mention = reference.branch.target!;
  const mark = mention.kind === 'atom' ? (mention.mark?.text ?? '') : '';
  return [
    replace(
      { start: mention.start, end: reference.branch.end },
      reindented(source, tree, indentationAt(source, mention.start)),
    ),
    replace(tree, variable + mark),
  ];
}

/** Writes each node out at its first mention, as the UMR file format wants. */
export function defineBeforeUse(sentence: Sentence): readonly TextEdit[] {
  const draft = new Draft(sentence);
  for (let early = firstEarlyReference(sentence); early; early = firstEarlyReference(draft.sentence)) {
    draft.apply(defineAt(draft.sentence, early));
  }
  return draft.edits;
}

export function firstEarlyReference({ edges }: Sentence): Edge | undefined {
  return edges.find((edge) => canDefineAt(edge) && edge.branch.start < edge.target!.tree.start);
}

/** Inverts each edge on the way down to the node, so the triples stay the same. */
export function makeTop(sentence: Sentence, node: Node): readonly TextEdit[] {
  const path: string[] = [];
  for (let step = node; step.parent; step = step.parent.source) path.unshift(step.variable);
  const draft = new Draft(sentence);
  for (const variable of path) liftOverTop(draft, variable);
  return draft.edits;
}

/** Writes an edge at its other end. When nothing else leads to that end, it has to become the top. */
export function invertEdge(sentence: Sentence, edge: Edge): readonly TextEdit[] {
  const target = edge.target!;
  const draft = new Draft(sentence);
  const elsewhere = target.references.find(canDefineAt);
  if (defines(edge)) {
    if (!elsewhere) return makeTop(sentence, target);
    draft.apply(defineAt(sentence, elsewhere));
  }
  const reference = draft.node(edge.source.variable).edges[edge.source.edges.indexOf(edge)]!;
  draft.apply([cutBranch(draft.sentence, reference)]);
  const text = `${invertedRole(sentence, edge)} ${edge.source.variable}`;
  return draft.apply([attach(draft.sentence, draft.node(target.variable), text)]).edits;
}

function liftOverTop(draft: Draft, variable: string): void {
  const child = draft.node(variable);
  const role = invertedRole(draft.sentence, child.parent!);
  const { source, top } = draft.sentence;
  const childText = reindented(source, child.tree, indentationAt(source, top!.tree.start));
  const { indentation } = branchLayout(draft.sentence, top!);

  draft.apply([cutBranch(draft.sentence, child.parent!)]);
  const rest = draft.sentence.top!.tree;
  const restText = reindented(draft.sentence.source, rest, indentation);
  draft.apply([replace(rest, childText)]);
  draft.apply([attach(draft.sentence, draft.sentence.top!, `${role} ${restText}`)]);
}

/** With the role's alignment mark, if it has one. */
function invertedRole({ dialect, source }: Sentence, { role, branch }: Edge): string {
  const special = dialect === 'amr' ? AMR_INVERSES[role] : undefined;
  return (special ?? invert(role)) + (branch.role.mark ? textOf(source, branch.role.mark) : '');
}

const AMR_INVERSES: Record<string, string> = { ':mod': ':domain', ':domain': ':mod' };

function attach(sentence: Sentence, parent: Node, branch: string): TextEdit {
  return insert(contentEnd(parent), branchGap(sentence, parent) + branch);
}
