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
  return document.blocks
    .filter((block) => pattern.mayMatch(block.text))
    .flatMap((block) => {
      const { sentence } = block;
      return pattern.findIn(sentence).map((node) => ({
        range: document.rangeOf(block, headOf(node)),
        sentence:
          sentence.id ?? String(sentence.number ?? block.index + Number(document.blocks[0]!.sentence.isSentence)),
        text: sentence.text ?? '',
        variable: node.variable,
        graph: textOf(block.text, node.tree).replace(/\s+/g, ' '),
      }));
    });
}
