import { argumentOf, wholesOf } from '../graph/neighbours';
import type { Node } from '../graph/sentence';
import { namesByItem } from '../text/tables';
import { addWordless } from './additions';
import type { Conversion } from './conversion';
import { RULES } from './rules';
import { oneByOne } from './stage';

const PARTICIPANTS = namesByItem(RULES.implicit);

/** "With a spade." tells of an event that another sentence has named. It gets a node, for coreference to point to. */
export const addImplicitParticipants = oneByOne({
  id: 'Implicit',
  title: 'Add the participant that goes without saying',
  isAdding: true,
  applies: lacksParticipant,
  convert: (node, conversion) => void addWordless(conversion, node, ':ARG1', PARTICIPANTS.get(node.concept)!),
});

function lacksParticipant(node: Node, { source }: Conversion): boolean {
  if (source.dialect !== 'amr' || !PARTICIPANTS.has(node.concept)) return false;
  const isClause = (wholesOf(node).at(-1)!.parent?.role ?? ':ARG1') === ':ARG1';
  return isClause && !argumentOf(node, ':ARG1');
}
