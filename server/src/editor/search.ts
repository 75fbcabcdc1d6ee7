import type { Block } from '../document/block';
import type { Document, Range } from '../document/document';
import type { GraphPattern } from '../graph/pattern';
import { textOf } from '../text/span';
import { headOf } from './cursor';

export interface Precedent {
  readonly range: Range;
  /** The id, else the number. */
  readonly sentence: string;
  readonly text: string;
  readonly variable: string;
  /** The matching node, on one line. */
  readonly graph: string;
}

export function findPrecedents(document: Document, pattern: GraphPattern): Precedent[] {
  return document.blocks.flatMap((block) => precedentsIn(document, block, pattern));
}

export function precedentsIn(document: Document, block: Block, pattern: GraphPattern): Precedent[] {
  if (!pattern.mayMatch(block.text)) return [];
  const { sentence } = block;
  const nodes = pattern.findIn(sentence);
  const text = (nodes.length && sentence.text) || '';
  return nodes.map((node) => ({
    range: document.rangeOf(block, headOf(node)),
    sentence: sentence.id ?? String(sentence.number ?? block.index + Number(document.blocks[0]!.sentence.isSentence)),
    text,
    variable: node.variable,
    graph: textOf(block.text, node.tree).replace(/\s+/g, ' '),
  }));
}
