import type { Edge, Node } from '../../graph/sentence';
import { renameRole } from '../../rewrite/branches';
import { review, type Check } from '../check';

export const skippedOpRelation: Check = {
  code: 'skipped-op-relation',
  summary: 'The :op roles of a node skip a number.',
  reason: 'An item has been lost, or the numbers were not mended after it was removed.',
  level: 'warning',
  strictLevel: 'error',
  needsSoundGraph: true,
  fix: 'Renumbers them.',
  example: { wrong: '(s1n / name :op1 "Port" :op3 "Elm")', right: '(s1n / name :op1 "Port" :op2 "Elm")' },
  forRoles: ({ entry, base }) => entry?.name === ':opN' && base !== ':op1',
  inSentence({ uses, strict }, report) {
    const heads = new Set<Node>();
    for (const { entry, edge, isInverse } of uses) {
      if (entry?.name === ':opN' && !isInverse && edge.role !== ':op1') heads.add(edge.source);
    }
    for (const head of heads) {
      const operands = head.edges.filter(({ role }) => /^:op\d+$/.test(role)).sort((a, b) => numberOf(a) - numberOf(b));
      const gap = operands.findIndex((edge, at) => numberOf(edge) > at + 1);
      if (gap < 0 || (!strict && isExcused(head, gap))) continue;
      report(
        operands[gap]!.branch.role,
        `"${head.concept}" has ${operands[gap]!.role} but no :op${numberOf(operands[gap]!) - 1}.`,
        {
          fixes: () => [
            review(
              'Renumber the :op roles',
              ...operands.slice(gap).map((edge, at) => renameRole(edge, `:op${gap + at + 1}`)),
            ),
          ],
        },
      );
    }
  },
};

function numberOf({ role }: Edge): number {
  return Number(role.slice(':op'.length));
}

/** A sentence that begins with "And" has only an :op2, an interval can be open, and an item can be written as an inverse. */
function isExcused(head: Node, gap: number): boolean {
  const isInverse = [head.parent, ...head.references].some((edge) => edge?.role === `:op${gap + 1}-of`);
  return isInverse || (gap === 0 && head.concept !== 'name');
}
