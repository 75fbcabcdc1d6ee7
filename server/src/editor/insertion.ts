import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { printEmptySentence } from '../format/new-block';
import { wordsOf } from '../import/words';
import { ENGLISH } from '../language/identify';
import { numberedBlocks, Reordering } from '../rewrite/reordering';
import { missingGap } from '../rewrite/sentences';
import { kindOfLine } from '../syntax/line-kinds';
import { applyEdits, composeEdits, insert, remove } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import type { Span } from '../text/span';

export interface Insertion {
  /** The new sentence, without a graph. */
  readonly text: string;
  /** Puts that text, or a filled-in version of it, in place. `moved` is where the sentence had been typed. */
  edits(text: string, moved?: Span): BlockEdits;
}

export function planInsertion(document: Document, block: Block, text: string, language = ENGLISH): Insertion {
  // The raw text at the end of a UMR-Writer export has to stay last.
  const after = kindOfLine(block.text, 0) === 'source-text' ? (document.blocks[block.index - 1] ?? block) : block;
  const lineBreak = lineBreakOf(document.blocks[0]!.text);
  const order: (Block | 'new')[] = numberedBlocks(document);
  order.splice(order.filter((each) => each !== 'new' && each.index <= after.index).length, 0, 'new');
  const plan = new Reordering(document, order);
  const oneLine = text.trim().replace(/\s+/g, ' ').normalize();
  const label = order.length > 1 ? `# :: snt${plan.numberOf('new')}` : '# ::snt';
  const empty =
    document.dialect === 'amr'
      ? `${label} ${oneLine}${lineBreak}${lineBreak}`
      : printEmptySentence(plan.numberOf('new')!, { words: wordsOf(oneLine, language), text: oneLine }, lineBreak);
  return {
    text: empty,
    edits(filled, moved) {
      const edits = plan.finish();
      const removal = moved && after === block ? [remove(moved)] : [];
      const added = insert(after.text.length, missingGap(applyEdits(after.text, removal), after, lineBreak) + filled);
      return edits.set(after, composeEdits(after.text, [], [...(edits.get(after) ?? []), ...removal, added]));
    },
  };
}
