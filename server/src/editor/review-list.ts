import { perBlock, type Block } from '../document/block';
import type { Document, Range } from '../document/document';
import { sentenceLabel } from '../document/summary';
import { reviewNotes } from '../proposals/notes';
import { NOTE_LABEL } from '../rewrite/note-lines';
import { meets } from '../text/span';
import { inBlock, type Command } from './commands/command';
import { percent } from './labels';

export interface ReviewItem {
  readonly label: string;
  readonly description: string;
  readonly sentence: string;
  readonly range: Range;
}

export interface ReviewList {
  /** Least sure first. */
  readonly items: readonly ReviewItem[];
  readonly total: number;
}

const MOST_LISTED = 500;
const KEYWORD = NOTE_LABEL.replace(/^#\s*/, '');

const notesOf = perBlock((block: Block) =>
  (block.text.includes(KEYWORD) ? reviewNotes(block.sentence) : []).map(
    ({ label, probability, alternatives, isStale, span }) => ({
      block,
      label,
      probability,
      description: isStale ? 'edited since' : `${percent(probability)}, or ${alternatives.join(', ')}`,
      span: { start: span.start, end: span.end },
      sentence: `${sentenceLabel(block)}: ${block.sentence.text ?? ''}`,
    }),
  ),
);

export function reviewList(document: Document): ReviewList {
  const notes = document.blocks.flatMap(notesOf).sort((a, b) => a.probability - b.probability);
  const items = notes.slice(0, MOST_LISTED).map(({ block, span, label, description, sentence }) => ({
    label,
    description,
    sentence,
    range: document.rangeOf(block, span),
  }));
  return { items, total: notes.length };
}

export const keepDecision: Command = {
  id: 'umr.keepDecision',
  needs: 'Put the cursor on a decision that is marked for review.',
  offer(cursor) {
    const keep = reviewNotes(cursor.sentence).find(({ span }) => meets(span, cursor.selection))?.changes[0];
    return keep && { title: keep.title, edits: () => inBlock(cursor, keep.edits) };
  },
};
