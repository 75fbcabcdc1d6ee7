import type { Block } from '../document/block';
import type { BlockEdits } from '../document/document';
import { mayHaveRecords, outdatedRecords } from '../predict/split-roles/decided';
import { Revision } from '../rewrite/change';
import { removeItem } from '../rewrite/layout';
import type { TextEdit } from '../text/edits';

/** The edits, and the removal of each `::decided` line that is false after them. */
export function withoutOutdatedRecords(edits: BlockEdits): BlockEdits {
  return new Map(Array.from(edits, ([block, own]) => [block, mayHaveRecords(block.text) ? tidied(block, own) : own]));
}

function tidied(block: Block, edits: readonly TextEdit[]): readonly TextEdit[] {
  const revision = new Revision(block.sentence).apply(edits);
  const removals = outdatedRecords(revision.sentence).map((line) => removeItem(revision.sentence, line));
  return removals.length ? revision.apply(removals).edits : edits;
}
