import { insert, remove } from '../text/edits';
import { indentationAt, startsLine } from '../text/lines';
import type { Span } from '../text/span';
import { repair, slip, type Slip } from './slips';
import { endOf, type Branch, type TreeNode } from './tree';

/** Brackets say only that one is missing; the indentation says where. */
export function missingBracket(text: string, top: TreeNode): Slip {
  const outdented = findOutdented(text, top);
  const node = outdented?.node ?? innermostOpen(top);
  const previous = outdented && (node.branches[outdented.index - 1]?.end ?? headEnd(node));
  const name = node.concept ? `"${node.concept.text}"` : 'this node';
  return slip(
    'missing-closing-bracket',
    { start: node.start, end: node.concept?.end ?? node.start + 1 },
    `The bracket that opens ${name} is never closed.`,
    repair('Add the closing bracket', insert(previous ?? node.end, ')')),
  );
}

/** `late` holds the branches that come after the top was closed, and `last` is the bracket that nothing opened. */
export function surplusBracket(text: string, top: TreeNode, late: readonly Branch[], last: Span | undefined): Slip {
  const cutShort = findCutShort(text, { ...top, branches: [...top.branches, ...late] });
  const end = cutShort?.end ?? (late.length ? top.end : last!.end);
  const bracket = { start: end - 1, end };
  if (!cutShort && !late.length) {
    const drop = repair('Remove the bracket', remove(bracket));
    return slip('extra-closing-bracket', bracket, 'There is one closing bracket too many.', drop);
  }
  const name = (cutShort ?? top).concept?.text ?? 'the node';
  const mend = last
    ? repair('Remove the bracket', remove(bracket))
    : repair('Move the bracket to the end', remove(bracket), insert(late.at(-1)!.end, ')'));
  return slip('premature-closing-bracket', bracket, `This bracket closes "${name}" before its last role.`, mend);
}

/** The first branch that is indented no further than the line on which its node opens. */
function findOutdented(text: string, node: TreeNode, isTop = true): { node: TreeNode; index: number } | undefined {
  const own = depthAt(text, node.start);
  for (const [index, branch] of node.branches.entries()) {
    if (!isTop && startsLine(text, branch.start) && depthAt(text, branch.start) <= own) return { node, index };
    const inside = branch.target?.kind === 'node' ? findOutdented(text, branch.target, false) : undefined;
    if (inside) return inside;
  }
  return undefined;
}

/** The first node that is closed although the next line is indented as one of its branches. */
function findCutShort(text: string, node: TreeNode): TreeNode | undefined {
  for (const [index, { start, target }] of node.branches.entries()) {
    if (target?.kind !== 'node') continue;
    const inside = findCutShort(text, target);
    if (inside) return inside;
    const next = node.branches[index + 1];
    if (next && startsLine(text, start) && startsLine(text, next.start)) {
      if (depthAt(text, next.start) > depthAt(text, start)) return target;
    }
  }
  return undefined;
}

function innermostOpen(node: TreeNode): TreeNode {
  const last = node.branches.at(-1)?.target;
  return last?.kind === 'node' && !last.closed ? innermostOpen(last) : node;
}

function headEnd(node: TreeNode): number {
  return node.concept ? endOf(node.concept) : node.start + 1;
}

function depthAt(text: string, offset: number): number {
  return indentationAt(text, offset).replaceAll('\t', '    ').length;
}
