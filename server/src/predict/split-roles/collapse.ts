import { markedWords } from '../../graph/nodes';
import type { Edge, Node, Sentence } from '../../graph/sentence';
import { removeAlignments } from '../../rewrite/alignment';
import { endOf } from '../../syntax/tree';
import { remove, replace, type TextEdit } from '../../text/edits';
import { indentationAt, nextLineStart } from '../../text/lines';
import { encloses, type Span } from '../../text/span';

/** `outer (node / cause-01 inner target)`, where the node says no more than an edge would. */
export interface CollapsibleCause {
  readonly node: Node;
  readonly outer: Edge;
  readonly inner: Edge;
  /** From the outer role up to the inner target. */
  readonly opening: Span;
  /** From the end of the inner target to the node's closing bracket. */
  readonly closing: Span;
}

const INNER_ROLES = new Map([
  [':ARG1-of', ':ARG0'],
  [':ARG0-of', ':ARG1'],
]);

/** Nothing if removing the node would lose a relation, a mention or a comment. */
export function collapsibleCause(sentence: Sentence, node: Node): CollapsibleCause | undefined {
  const { parent: outer, variable } = node;
  const [inner, ...others] = node.edges;
  if (node.concept !== 'cause-01' || !sentence.isWellFormed || !outer || !inner?.branch.target) return undefined;
  if (others.length > 0 || node.references.length > 0 || INNER_ROLES.get(outer.role) !== inner.role) return undefined;
  if (sentence.relations.some(({ source, target }) => source === variable || target === variable)) return undefined;

  const opening = { start: outer.branch.start, end: inner.branch.target.start };
  const closing = { start: endOf(inner.branch.target), end: node.tree.end };
  const holdsComment = sentence.syntax.comments.some((note) => encloses(opening, note) || encloses(closing, note));
  return holdsComment ? undefined : { node, outer, inner, opening, closing };
}

/** Puts one edge with the given role in place of the node and its two edges. */
export function collapse(sentence: Sentence, cause: CollapsibleCause, role: string): TextEdit[] {
  return [
    replace(cause.opening, `${role}${joinedMark(cause)} `),
    ...outdent(sentence.source, cause),
    remove(cause.closing),
    ...removeAlignments(sentence, new Set([cause.node.variable])),
  ];
}

/** The new role is aligned to every word that the node or its edges were. */
function joinedMark({ node, outer, inner }: CollapsibleCause): string {
  const atoms = [outer.branch.role, node.tree.concept, inner.branch.role];
  const prefix = atoms.find((atom) => atom?.mark)?.mark?.text.replace(/\d.*/, '');
  const words = [...new Set(atoms.flatMap(markedWords))].sort((a, b) => a - b);
  return prefix === undefined ? '' : prefix + words.join(',');
}

/** The target moves up to the outer role's line, so its later lines move left by as much. */
function outdent(source: string, { opening, closing }: CollapsibleCause): TextEdit[] {
  const surplus = indentationAt(source, opening.end).length - indentationAt(source, opening.start).length;
  if (surplus <= 0) return [];
  const edits: TextEdit[] = [];
  for (let line = nextLineStart(source, opening.end); line < closing.start; line = nextLineStart(source, line)) {
    const end = line + indentationAt(source, line).length;
    if (end - line >= surplus) edits.push(remove({ start: end - surplus, end }));
  }
  return edits;
}
