import type { Node } from '../../graph/sentence';
import { isInverse, MAY_LOOP } from '../../graph/triples';
import { canRearrange, invertEdge } from '../../rewrite/move';
import { review, type Check } from '../check';
import { targetSpan } from '../places';
import type { RoleUse } from '../role-uses';

/** Each takes a search of the graph. */
const MAX_REPORTED = 20;

export const cycle: Check = {
  code: 'cycle',
  summary: 'A chain of roles leads from a node back to itself.',
  reason:
    'It often shows a wrong variable. :quote and :modal-predicate may loop. The default profile turns inverse roles round first; the strict one follows the edges as they are written.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  needsSoundGraph: true,
  example: {
    wrong: '(s1b / box :part (s1l / lid :part s1b))',
    right: '(s1s / say-01 :ARG1 (s1f / freeze-01 :quote s1s))',
  },
  inSentence({ sentence, uses, strict }, report) {
    // Definitions alone make a tree, so each cycle has a reference in it.
    const references = uses.filter(
      ({ edge, base }) => edge.target && edge.branch.target!.kind === 'atom' && !MAY_LOOP.has(base),
    );
    // A node that leads nowhere is on no cycle, and that is what most references are to.
    if (references.every(({ edge }) => isDeadEnd(edge.target!))) return;
    const next = new Map<Node, Node[]>();
    const add = (use: RoleUse): void => {
      const [from, to] = endsOf(use, strict);
      if (next.has(from)) next.get(from)!.push(to);
      else next.set(from, [to]);
    };
    for (const use of uses) if (use.edge.branch.target?.kind === 'node' && !MAY_LOOP.has(use.base)) add(use);
    let reported = 0;
    for (const use of references) {
      const [from, to] = endsOf(use, strict);
      const { edge } = use;
      if (!reaches(next, to, from)) {
        add(use);
        continue;
      }
      if (++reported > MAX_REPORTED) return;
      report(targetSpan(edge), `This makes a loop: "${edge.target!.concept}" ends up under itself.`, {
        fixes: () =>
          strict && canRearrange(sentence) && edge.target !== edge.source
            ? [review('Write the edge at its other end, as an inverse', ...invertEdge(sentence, edge))]
            : [],
      });
    }
  },
};

function isDeadEnd({ edges, parent, references }: Node): boolean {
  const isEnteredByInverse =
    (parent !== undefined && isInverse(parent.role)) || references.some(({ role }) => isInverse(role));
  return !isEnteredByInverse && edges.every(({ target }) => !target);
}

function endsOf(use: RoleUse, asWritten: boolean): [Node, Node] {
  const { source, target } = use.edge;
  return use.isInverse && !asWritten ? [target!, source] : [source, target!];
}

function reaches(next: ReadonlyMap<Node, readonly Node[]>, start: Node, goal: Node): boolean {
  if (!next.has(start)) return start === goal;
  const reached = new Set([start]);
  for (const node of reached) for (const other of next.get(node) ?? []) reached.add(other);
  return reached.has(goal);
}
