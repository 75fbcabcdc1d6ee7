import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { Revision, type Change } from '../rewrite/change';
import { splitBlocks } from '../syntax/split';
import { applyEdits, type TextEdit } from '../text/edits';
import type { Runner } from './runner';

/** One fix can uncover another, but never many times over. */
const MAX_ROUNDS = 20;

/** A sentence is left alone if, once fixed, it would take in the lines that follow it. */
export function safeEditsOf(document: Document, editsOf: (block: Block) => readonly TextEdit[]): BlockEdits {
  const accepted: [Block, readonly TextEdit[]][] = [];
  let following = '';
  for (const block of document.blocks.toReversed()) {
    const edits = editsOf(block);
    const fixed = applyEdits(block.text, edits);
    const isAccepted = edits.length > 0 && (!block.sentence.isSentence || splitBlocks(fixed + following)[0] === fixed);
    if (isAccepted) accepted.push([block, edits]);
    following = isAccepted ? fixed : block.text;
  }
  return new Map(accepted.reverse());
}

/** Applies a block's safe fixes, or those of one check, until none is left. */
export function safeEdits(block: Block, runner: Runner, code?: string): readonly TextEdit[] {
  const revision = new Revision(block.sentence);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const changes = runner
      .inSentence(block, revision.sentence, 'fix')
      .filter((finding) => code === undefined || finding.code === code)
      .flatMap((finding) => finding.fixes?.().find(({ safety }) => safety === 'safe') ?? []);
    const edits = compatibleEdits(changes, revision.sentence.source.length);
    // Text that would then be read as two sentences is too damaged for any fix to be safe.
    if (!edits.length || splitBlocks(applyEdits(revision.sentence.source, edits)).length > 1) break;
    const before = { edits: revision.edits, slips: revision.sentence.syntax.problems.length };
    if (revision.apply(edits).sentence.syntax.problems.length > before.slips) return before.edits;
  }
  return revision.edits;
}

/** A change that touches an earlier one waits for the next round. */
function compatibleEdits(changes: readonly Change[], length: number): TextEdit[] {
  const isTouched = new Uint8Array(length + 1);
  return changes.flatMap(({ edits }) => {
    if (edits.some(({ start, end }) => isTouched.subarray(start, end + 1).includes(1))) return [];
    for (const { start, end } of edits) isTouched.fill(1, start, end + 1);
    return edits;
  });
}
