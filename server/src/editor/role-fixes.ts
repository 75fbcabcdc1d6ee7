import type { Block } from '../document/block';
import type { Document } from '../document/document';
import { changeFor, type ChangeOptions } from '../predict/split-roles/changes';
import { findDecisions } from '../predict/split-roles/decisions';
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
    const { options } = await advisor.rankRoles(block, decision, 'cursor');
    options.forEach(({ value: role, probability }, rank) => {
      const change = changeFor(decision, role, changeOptions(document, block));
      const title = withShare(change.title, probability);
      if (change.edits.length)
        fixes.push({ ...change, title, span: decision.span, isFlagged: decision.flagged, isBest: !rank });
    });
  }
  return fixes;
}

export function changeOptions(document: Document, block: Block): ChangeOptions {
  return { isMentionedElsewhere: (variable) => blocksMentioning({ document, block }, variable).length > 0 };
}
