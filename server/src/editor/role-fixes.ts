import type { Block } from '../document/block';
import type { Document } from '../document/document';
import { changeFor, type ChangeOptions } from '../predict/split-roles/changes';
import { findDecisions, type RoleDecision } from '../predict/split-roles/decisions';
import type { Change } from '../rewrite/change';
import { withShare } from '../text/percent';
import { meets, type Span } from '../text/span';
import type { Cursor } from './cursor';
import { blocksMentioning } from './variables';

export interface RoleFix extends Change {
  /** The role or concept that is being decided. */
  readonly span: Span;
  readonly isFlagged: boolean;
  readonly isBest: boolean;
}

/** For each split role in the selection, its candidates, best first. */
export async function roleFixes({ document, block, sentence, selection, advisor }: Cursor): Promise<RoleFix[]> {
  const fixes: RoleFix[] = [];
  for (const decision of findDecisions(sentence).filter(
    ({ span, roles }) => meets(span, selection) && roles.length > 1,
  )) {
    const { options } = await advisor.rankRoles(block, decision);
    options.forEach(({ value: role, probability }, rank) => {
      const change = changeFor(decision, role, changeOptions(document, block));
      const title = withShare(change.title, probability);
      if (change.edits.length)
        fixes.push({ ...change, title, span: decision.span, isFlagged: decision.flagged, isBest: !rank });
    });
  }
  return fixes;
}

/** `sail-01 :source quay`, as it is written; or a node with its two arguments. */
export function roleLabel(decision: RoleDecision): string {
  const { label, head, tail } = decision;
  if (decision.shape === 'node')
    return `${label} (${head?.concept ?? '…'}, ${label === 'cause-01' ? 'because of ' : ''}${tail?.concept ?? '…'})`;
  const { source, target, value } = decision.edge;
  return `${source.concept} ${label} ${target?.concept ?? value}`;
}

/** What a split role's change puts in the graph: the role, its inverse, or a concept such as `have-reason-91`. */
export function writtenBy({ title }: Change): string {
  return title.split(' ').at(-1)!;
}

export function changeOptions(document: Document, block: Block): ChangeOptions {
  return { isMentionedElsewhere: (variable) => blocksMentioning({ document, block }, variable).length > 0 };
}
