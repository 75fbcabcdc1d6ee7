import { lemmaOf } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { linksAround } from '../../../server/src/graph/triples';
import type { Match } from '../../../server/src/predict/clause-links/patterns/matcher';
import type { Relation } from '../../../server/src/predict/clause-links/patterns/relations';

const ROLES: Readonly<Record<string, Relation>> = {
  ':cause': 'cause',
  ':reason': 'cause',
  ':condition': 'condition',
  ':concession': 'concession',
  ':time': 'time',
  ':temporal': 'time',
};

/** The relation by which a graph attaches the subordinate predicate, if just one node bears its lemma. */
export function relationInGraph(graph: Sentence, { subordinate }: Match): Relation | undefined {
  const [node, twin] = graph.nodes.filter(({ concept }) => lemmaOf(concept) === subordinate.lemma);
  return node && !twin ? relationOf(node) : undefined;
}

function relationOf(node: Node): Relation | undefined {
  for (const { head, role } of linksAround(node).filter(({ tail }) => tail === node)) {
    if (head.concept === 'cause-01' && role === ':ARG0') return 'cause';
    if (head.concept === 'since' && role === ':op1') return 'time';
    if (ROLES[role]) return ROLES[role];
  }
  return undefined;
}
