import type { Block } from '../document/block';
import { Draft, type Change } from '../rewrite/change';
import { splitBlocks } from '../syntax/split';
import { applyEdits, type TextEdit } from '../text/edits';
import { meets } from '../text/span';
import type { Runner } from './runner';

/** One fix can uncover another, but never many times over. */
const MAX_ROUNDS = 20;

/** Applies a block's safe fixes, or those of one check, until none is left. */
export function safeEdits(block: Block, runner: Runner, code?: string): readonly TextEdit[] {
  const draft = new Draft(block.sentence);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const changes = runner
      .inSentence(block, draft.sentence, 'fix')
      .filter((finding) => code === undefined || finding.code === code)
      .flatMap((finding) => finding.fixes?.().find(({ safety }) => safety === 'safe') ?? []);
    const edits = compatibleEdits(changes);
    // Text that would then be read as two sentences is too damaged for any fix to be safe.
    if (!edits.length || splitBlocks(applyEdits(draft.sentence.source, edits)).length > 1) break;
    draft.apply(edits);
  }
  return draft.edits;
}

/** A change that touches an earlier one waits for the next round. */
function compatibleEdits(changes: readonly Change[]): TextEdit[] {
  const taken: TextEdit[] = [];
  for (const { edits } of changes) {
    if (!edits.some((edit) => taken.some((other) => meets(edit, other)))) taken.push(...edits);
  }
  return taken;
}
