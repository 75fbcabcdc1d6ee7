import { perBlock, type Block } from '../document/block';
import type { Document, Range } from '../document/document';
import { sentenceLabel } from '../document/summary';
import { reviewNotes, type ReviewNote } from '../proposals/notes';
import { SURE } from '../proposals/proposal';
import { hasDraftedRelations, relationStatusLine } from '../proposals/relation-status';
import { awaitsAcceptance, statusLine } from '../proposals/status';
import { percent } from '../text/percent';
import type { Span } from '../text/span';

export interface ReviewItem {
  readonly label: string;
  readonly description: string;
  readonly sentence: string;
  readonly range: Range;
}

export interface ReviewList {
  /** By sentence: its decisions with the least sure first, and then the sentence itself, to accept. */
  readonly items: readonly ReviewItem[];
  readonly total: number;
}

const MOST_LISTED = 500;

const itemsOf = perBlock((block: Block): (Omit<ReviewItem, 'range'> & { block: Block; span: Span })[] => {
  if (!/review:|status:|relations:/.test(block.text)) return [];
  const { sentence } = block;
  const common = { block, sentence: `${sentenceLabel(block)}: ${sentence.text ?? ''}` };
  const items = reviewNotes(sentence)
    .sort((a, b) => surenessOf(a) - surenessOf(b))
    .map((note) => ({ ...common, label: note.label, description: describe(note), span: note.span }));
  const line = awaitsAcceptance(sentence)
    ? statusLine(sentence)
    : hasDraftedRelations(sentence) && relationStatusLine(sentence);
  if (!line) return items;
  const span = { start: line.comment.start, end: line.comment.end };
  return [
    ...items,
    { ...common, label: `Accept ${sentenceLabel(block)}`, description: `${line.status}: ${sentence.text ?? ''}`, span },
  ];
});

export function reviewList(document: Document): ReviewList {
  const all = document.blocks.flatMap(itemsOf);
  const items = all
    .slice(0, MOST_LISTED)
    .map(({ block, span, ...item }) => ({ ...item, range: document.rangeOf(block, span) }));
  return { items, total: all.length };
}

function surenessOf({ proposal }: ReviewNote): number {
  return proposal ? (proposal.options[0]!.probability ?? SURE) : 0;
}

function describe({ proposal, alternatives, isStale }: ReviewNote): string {
  if (isStale) return 'edited since';
  const probability = proposal?.options[0]!.probability;
  const others = alternatives.length ? [`or ${alternatives.join(', ')}`] : [];
  return [...(probability === undefined ? [] : [percent(probability)]), ...others].join(', ');
}
