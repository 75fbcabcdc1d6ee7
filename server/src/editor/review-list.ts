import { perBlock, type Block } from '../document/block';
import type { Document, Range } from '../document/document';
import { sentenceLabel } from '../document/summary';
import type { ReviewNote } from '../proposals/notes';
import { percent } from '../text/percent';
import type { Span } from '../text/span';
import { mayNeedReview, openDecisions } from './open-decisions';

export interface ReviewItem {
  readonly label: string;
  readonly description: string;
  readonly sentence: string;
  readonly range: Range;
}

export interface ReviewList {
  /** By sentence: its decisions in the order of their review. */
  readonly items: readonly ReviewItem[];
  readonly total: number;
}

const MOST_LISTED = 500;

const itemsOf = perBlock((block: Block): (Omit<ReviewItem, 'range'> & { block: Block; span: Span })[] => {
  if (!mayNeedReview(block.text)) return [];
  const { sentence } = block;
  const common = { block, sentence: `${sentenceLabel(block)}: ${sentence.text ?? ''}` };
  // To count the split roles too would mean reading every graph of an AMR file.
  return openDecisions(block).flatMap((decision) => {
    if (decision.kind === 'role') return [];
    const description = decision.kind === 'note' ? describe(decision.note) : decision.status;
    return [{ ...common, label: decision.label, description, span: decision.span }];
  });
});

export function reviewList(document: Document): ReviewList {
  const all = document.blocks.flatMap(itemsOf);
  const items = all
    .slice(0, MOST_LISTED)
    .map(({ block, span, ...item }) => ({ ...item, range: document.rangeOf(block, span) }));
  return { items, total: all.length };
}

function describe({ proposal, alternatives, isStale }: ReviewNote): string {
  if (isStale) return 'edited since';
  const probability = proposal?.options[0]!.probability;
  const others = alternatives.length ? [`or ${alternatives.join(', ')}`] : [];
  return [...(probability === undefined ? [] : [percent(probability)]), ...others].join(', ');
}
