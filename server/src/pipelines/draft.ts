import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { STEP } from '../format/block';
import type { Sentence } from '../graph/sentence';
import { TextRefused } from '../language/parser';
import { wordsOf } from '../predict/words';
import { reviewNotes } from '../proposals/notes';
import { statusOf } from '../proposals/status';
import { Revision } from '../rewrite/change';
import { indentStep } from '../rewrite/layout';
import type { Layout } from '../syntax/print';
import type { TextEdit } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { counted, listed } from '../text/wording';
import { readersOf, unlinkedIn, writeRelations } from './document-graph';
import { draftSentence, fill, lacksGraph } from './draft-sentence';
import type { DraftContext } from './drafters';
import { overlapping } from './overlap';
import type { Fault, Progress } from './progress';

export interface Drafted {
  /** One entry for each sentence that got a graph, a document graph or both. */
  readonly edits: BlockEdits;
  /** The sentence graphs alone. A document graph needs the nodes of other sentences, but these need nothing. */
  readonly graphs: BlockEdits;
  readonly documentGraphs: number;
  /** How many review notes they bring. */
  readonly unsure: number;
  /** The sentences that stay empty, other than those whose draft the annotator has rejected. */
  readonly refused: readonly Fault[];
}

/**
 * Drafts each sentence graph that is missing, and then each document graph. The document itself is left as it is.
 * Both are done in one pass, so that a sentence is parsed once.
 */
export async function draftDocument(
  document: Document,
  context: DraftContext,
  onProgress?: Progress,
): Promise<Drafted> {
  const [blocks, layout] = [[...document.blocks], layoutOf(document)];
  const unlinked = unlinkedIn(document);
  const readers = await readersOf(document, context, (block) => unlinked.has(block));
  const [edits, graphs] = [new Map<Block, readonly TextEdit[]>(), new Map<Block, readonly TextEdit[]>()];
  const refused: Fault[] = [];
  const drafts = overlapping(blocks, context.inference, async (block) => {
    const { sentence } = block;
    await readers.get(block)?.prepare(block);
    return { block, sentence, ...(await withGraph(sentence, context, layout)) };
  });
  let [done, line, unsure, documentGraphs] = [0, 1, 0, 0];
  for await (const { block, sentence, revision, refusal } of drafts) {
    await onProgress?.(done++, blocks.length);
    if (revision.edits.length) graphs.set(block, revision.edits);
    if (refusal) refused.push({ line, name: sentence.id ?? `snt${sentence.number ?? done}`, reason: refusal });
    const reader = readers.get(block);
    if ((await reader?.enter(block, revision.sentence)) && unlinked.has(block)) {
      const relations = writeRelations(revision.sentence, reader!.draft(revision.sentence));
      if (relations.length) documentGraphs++;
      revision.apply(relations);
    }
    if (revision.edits.length) {
      edits.set(block, revision.edits);
      unsure += reviewNotes(revision.sentence).length - (graphs.has(block) ? 0 : reviewNotes(sentence).length);
    }
    line += block.breakCount;
  }
  await onProgress?.(blocks.length, blocks.length);
  return { edits, graphs, documentGraphs, unsure, refused };
}

/** The sentence with a drafted graph, if it is due one. */
async function withGraph(
  sentence: Sentence,
  context: DraftContext,
  layout: Layout,
): Promise<{ revision: Revision; refusal?: string }> {
  const words = lacksGraph(sentence) && statusOf(sentence) !== 'rejected' ? countedWords(sentence) : [];
  if (!words.length) return { revision: new Revision(sentence) };
  try {
    return { revision: fill(sentence, await draftSentence({ sentence, words }, context, layout), 0) };
  } catch (error) {
    if (!(error instanceof TextRefused)) throw error;
    return { revision: new Revision(sentence), refusal: error.message };
  }
}

/** `3 sentences and 5 document graphs` */
export function whatWasDrafted({ graphs, documentGraphs }: Pick<Drafted, 'graphs' | 'documentGraphs'>): string {
  const sentences = graphs.size || !documentGraphs ? [counted(graphs.size, 'sentence')] : [];
  return listed([...sentences, ...(documentGraphs ? [counted(documentGraphs, 'document graph')] : [])]);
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
