import { judgeEvent, loadAspectModel, type Mention } from '../../aspect/judge';
import { isRoleset } from '../../../graph/nodes';
import { ModelError, type Inference } from '../../../language/inference';
import type { Tree } from '../../../language/tree';
import { hasRole, type DraftNode } from './draft';
import { strengthOfModal } from './modals';

const COORDINATOR = /^(?:and|or|multi-sentence|contrast-91)$/;

const LEAST_EVENT = 0.5;

/** Where a node is first written. */
type Place = Pick<Mention, 'role' | 'governor'>;

/** Gives each event of a UMR draft its likeliest aspect and modal strength, with the other values as choices. */
export async function markEvents(top: DraftNode, tree: Tree, inference: Inference): Promise<void> {
  const model = await loadAspectModel(inference).catch((error: unknown) => {
    if (error instanceof ModelError) return undefined;
    throw error;
  });
  for (const [node, place] of placesOf(top, {})) {
    const word = node.predicate ?? node.words[0];
    if (!word || !(node.predicate ?? isRoleset(node.concept))) continue;
    const mode = node.branches.find(({ role }) => role === ':mode')?.target;
    const mention: Mention = {
      ...place,
      concept: node.concept,
      roles: node.branches.map(({ role }) => role),
      mode: typeof mode === 'string' ? mode : undefined,
      isNegated: node.branches.some(({ role, target }) => role === ':polarity' && target === '-'),
      tree,
      word,
    };
    const { event, aspect, modalStrength } = judgeEvent(mention, model);
    if (event < LEAST_EVENT) continue;
    const strength = strengthOfModal(tree, word);
    const isStated = (value: string): number => Number(value.startsWith(`${strength}-`));
    offer(
      node,
      ':aspect',
      aspect.map(({ value }) => value),
    );
    offer(
      node,
      ':modal-strength',
      modalStrength.map(({ value }) => value).sort((a, b) => isStated(b) - isStated(a)),
    );
  }
}

function offer(node: DraftNode, role: string, values: readonly string[]): void {
  if (values[0] && !hasRole(node, role)) node.branches.push({ role, target: values[0], values });
}

function placesOf(node: DraftNode, place: Place, found = new Map<DraftNode, Place>()): Map<DraftNode, Place> {
  found.set(node, place);
  for (const { role, target } of node.branches) {
    if (typeof target === 'string' || found.has(target)) continue;
    placesOf(target, COORDINATOR.test(node.concept) ? place : { role, governor: node.concept }, found);
  }
  return found;
}
