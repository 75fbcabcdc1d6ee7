import { nodesOf, type DraftNode } from '../../../graph/draft';

/** Clauses that each join the one before are one list, and not lists within lists. */
export function mergeLists(node: DraftNode): void {
  const isList = (each: DraftNode | string): each is DraftNode =>
    typeof each === 'object' &&
    each.concept === node.concept &&
    !each.words.length &&
    each.branches.every(({ role }) => role === ':op');
  node.branches = node.branches.flatMap((branch) =>
    branch.role === ':op' && isList(branch.target) ? branch.target.branches : [branch],
  );
}

export function numberOperands({ branches }: DraftNode): void {
  const start = (target: DraftNode | string): number =>
    typeof target === 'string'
      ? 0
      : Math.min(target.words[0] ?? Infinity, ...[...nodesOf(target)].flatMap(({ words }) => words.slice(0, 1)), 1e6);
  for (const family of [':op', ':snt']) {
    const operands = branches.filter(({ role }) => role === family).sort((a, b) => start(a.target) - start(b.target));
    const others = branches.filter(({ role }) => role !== family);
    branches.splice(
      0,
      Infinity,
      ...operands.map((branch, at) => ({ ...branch, role: `${family}${at + 1}` })),
      ...others,
    );
  }
}
