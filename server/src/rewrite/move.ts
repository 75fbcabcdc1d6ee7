import { defines, isWithin } from '../graph/nodes';
import type { Edge, Node, Sentence } from '../graph/sentence';
import { invert } from '../graph/triples';
import { insert, replace, type TextEdit } from '../text/edits';
import { indentationAt } from '../text/lines';
import { branchGap, contentEnd, cutBranch } from './branches';
import { Revision } from './change';
import { branchLayout, reindented, removeItem } from './layout';
import { joinedMarks, markOf } from './marks';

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
  const revision = new Revision(sentence).apply([removeItem(sentence, edge.branch)]);
  return revision.apply([attach(revision.sentence, revision.node(parent.variable), text)]).edits;
}

/** A node cannot be written out inside itself. */
export function canDefineAt(reference: Edge): boolean {
  return reference.target?.parent !== undefined && !defines(reference) && !isWithin(reference.source, reference.target);
}

/** Writes the node out where it is referred to, and leaves a reference where it was. */
export function defineAt({ source }: Sentence, reference: Edge): TextEdit[] {
  const { tree, variable } = reference.target!;
  const mention = reference.branch.target!;
  const mark = markOf(mention)?.text ?? '';
  return [
    replace(
      { start: mention.start, end: reference.branch.end },
      reindented(source, tree, indentationAt(source, mention.start)),
    ),
    replace(tree, variable + mark),
  ];
}

/** Does `defineAt` for the first reference, and for each later one that those before it leave where it is. */
export function defineAtEach(sentence: Sentence, references: readonly Edge[]): TextEdit[] {
  const moved = new Set<Node>();
  const changed = new Set<Node>();
  return references.flatMap((reference) => {
    const target = reference.target!;
    const around = [...lineage(target), ...lineage(reference.source)];
    if (changed.has(target) || around.some((node) => moved.has(node))) return [];
    moved.add(target);
    for (const node of around) changed.add(node);
    return defineAt(sentence, reference);
  });
}

/** The node, and each one that it is written inside, up to the top. */
function lineage(node: Node): Node[] {
  const nodes = [node];
  for (let { parent } = node; parent; { parent } = parent.source) nodes.push(parent.source);
  return nodes;
}

/** Writes each node out at its first mention, as the UMR file format wants. */
export function defineBeforeUse(sentence: Sentence): readonly TextEdit[] {
  const revision = new Revision(sentence);
  for (let early = earlyReferences(sentence); early.length; early = earlyReferences(revision.sentence)) {
    revision.apply(defineAtEach(revision.sentence, early));
  }
  return revision.edits;
}

export function firstEarlyReference(sentence: Sentence): Edge | undefined {
  return earlyReferences(sentence)[0];
}

function earlyReferences({ edges }: Sentence): Edge[] {
  return edges.filter((edge) => canDefineAt(edge) && edge.branch.start < edge.target!.tree.start);
}

/** Inverts each edge on the way down to the node, so the triples stay the same. */
export function makeTop(sentence: Sentence, node: Node): readonly TextEdit[] {
  const revision = new Revision(sentence);
  for (const { variable } of lineage(node).reverse().slice(1)) liftOverTop(revision, variable);
  return revision.edits;
}

/** Writes an edge at its other end. When nothing else leads to that end, it has to become the top. */
export function invertEdge(sentence: Sentence, edge: Edge): readonly TextEdit[] {
  const target = edge.target!;
  const revision = new Revision(sentence);
  const elsewhere = target.references.find(canDefineAt);
  if (defines(edge)) {
    if (!elsewhere) return makeTop(sentence, target);
    revision.apply(defineAt(sentence, elsewhere));
  }
  const reference = revision.node(edge.source.variable).edges[edge.source.edges.indexOf(edge)]!;
  revision.apply([cutBranch(revision.sentence, reference)]);
  const text = `${invertedRole(sentence, reference)} ${edge.source.variable}`;
  return revision.apply([attach(revision.sentence, revision.node(target.variable), text)]).edits;
}

function liftOverTop(revision: Revision, variable: string): void {
  const child = revision.node(variable);
  const role = invertedRole(revision.sentence, child.parent!);
  const { source, top } = revision.sentence;
  const childText = reindented(source, child.tree, indentationAt(source, top!.tree.start));
  const { indentation } = branchLayout(revision.sentence, top!);

  revision.apply([cutBranch(revision.sentence, child.parent!)]);
  const rest = revision.sentence.top!.tree;
  const restText = reindented(revision.sentence.source, rest, indentation);
  revision.apply([replace(rest, childText)]);
  revision.apply([attach(revision.sentence, revision.sentence.top!, `${role} ${restText}`)]);
}

/** With the role's alignment mark, and that of a reference, which has no other place left. */
function invertedRole({ dialect }: Sentence, { role, branch }: Edge): string {
  const special = dialect === 'amr' ? AMR_INVERSES[role] : undefined;
  return (special ?? invert(role)) + joinedMarks([branch.role.mark, markOf(branch.target)]);
}

const AMR_INVERSES: Record<string, string> = { ':mod': ':domain', ':domain': ':mod' };

function attach(sentence: Sentence, parent: Node, branch: string): TextEdit {
  return insert(contentEnd(parent), branchGap(sentence, parent) + branch);
}
