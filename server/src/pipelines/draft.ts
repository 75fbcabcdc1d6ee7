import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { STEP } from '../format/block';
import type { Sentence } from '../graph/sentence';
import { TextRefused } from '../language/parser';
import { wordsOf } from '../predict/words';
import { reviewNotes } from '../proposals/notes';
import { statusOf } from '../proposals/status';
import { indentStep } from '../rewrite/layout';
import type { Layout } from '../syntax/print';
import type { TextEdit } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { draftSentence, fill, lacksGraph } from './draft-sentence';
import type { DraftContext } from './drafters';
import type { Fault, Progress } from './progress';

export interface Drafted {
  /** One entry for each sentence that was drafted. */
  readonly edits: BlockEdits;
  /** How many review notes they bring. */
  readonly unsure: number;
  /** The sentences that stay empty, other than those whose draft the annotator has rejected. */
  readonly refused: readonly Fault[];
}

/** Drafts a graph for each sentence that has none. The document itself is left as it is. */
export async function draftDocument(
  document: Document,
  context: DraftContext,
  onProgress?: Progress,
): Promise<Drafted> {
  const [blocks, layout] = [[...document.blocks], layoutOf(document)];
  const edits = new Map<Block, readonly TextEdit[]>();
  const refused: Fault[] = [];
  let [line, unsure] = [1, 0];
  for (const [done, block] of blocks.entries()) {
    await onProgress?.(done, blocks.length);
    const { sentence } = block;
    const words = lacksGraph(sentence) && statusOf(sentence) !== 'rejected' ? countedWords(sentence) : [];
    try {
      const filled = words.length > 0 && fill(sentence, await draftSentence({ sentence, words }, context, layout), 0);
      if (filled) edits.set(block, filled.edits);
      unsure += filled ? reviewNotes(filled.sentence).length : 0;
    } catch (error) {
      if (!(error instanceof TextRefused)) throw error;
      refused.push({ line, name: sentence.id ?? `snt${sentence.number ?? done + 1}`, reason: error.message });
    }
    line += block.breakCount;
  }
  await onProgress?.(blocks.length, blocks.length);
  return { edits, unsure, refused };
}

/** UMR aligns to the words as the file has them. AMR's running text has to be split first. */
export function countedWords(sentence: Sentence): readonly string[] {
  return sentence.dialect === 'umr' ? sentence.words : wordsOf(sentence);
}

/** A new graph is indented like the first ones of its file. */
export function layoutOf({ blocks, dialect }: Document): Layout {
  const steps = blocks.slice(0, 5).map((block) => indentStep(block.sentence));
  return { step: steps.find(Boolean) ?? STEP[dialect], lineBreak: lineBreakOf(blocks[0]!.text) };
}
