import type { Block } from '../document/block';
import type { Document, Range } from '../document/document';
import type { Hit, Query } from './queries';

export interface Precedent extends Omit<Hit, 'span'> {
  readonly range: Range;
  /** The id, else the number. */
  readonly sentence: string;
  readonly text: string;
}

export function findPrecedents(document: Document, query: Query): Precedent[] {
  return document.blocks.flatMap((block) => precedentsIn(document, block, query));
}

export function precedentsIn(document: Document, block: Block, query: Query): Precedent[] {
  const hits = query(document, block);
  if (!hits.length) return [];
  const { sentence } = block;
  const text = sentence.text ?? '';
  return hits.map(({ span, ...found }) => ({
    range: document.rangeOf(block, span),
    sentence: sentence.id ?? String(sentence.number ?? block.index + Number(document.blocks[0]!.sentence.isSentence)),
    text,
    ...found,
  }));
}
