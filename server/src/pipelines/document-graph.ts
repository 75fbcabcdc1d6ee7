import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import type { Sentence } from '../graph/sentence';
import { ENGLISH } from '../language/identify';
import { habitsOf, textsOf } from '../predict/discourse/habits';
import { Reader, type ReaderOptions } from '../predict/discourse/reader';
import { DATELINE_REACH } from '../predict/time/dates';
import { proposedTriple, recordRelationProposals, type RelationProposal } from '../proposals/relation-proposal';
import { relationStatusLine, setRelationStatus } from '../proposals/relation-status';
import { Revision } from '../rewrite/change';
import { addRelations, hasSoundDocumentGraph } from '../rewrite/relations';
import type { TextEdit } from '../text/edits';
import type { DraftContext } from './drafters';
import { overlapping } from './overlap';
import type { Progress } from './progress';

export interface LinkContext extends Pick<DraftContext, 'inference' | 'language' | 'tokenized'> {
  readonly project?: { documentsIn(language: string): readonly string[] } | undefined;
}

/** How many sentences back the links of a single sentence are sought, so that its cost does not grow with the file. */
export const LINK_REACH = 500;

/** `(root :modal author)` by itself says nothing, and some tools write it into every sentence. */
export function lacksRelations(sentence: Sentence): boolean {
  const isSound = sentence.isWellFormed && hasSoundDocumentGraph(sentence);
  return sentence.dialect === 'umr' && isSound && sentence.relations.every(({ role }) => role === ':modal');
}

/** The sentences whose document graph is empty, and has not been drafted before. */
export function unlinkedIn({ blocks }: Document): Set<Block> {
  return new Set(blocks.filter(({ sentence }) => lacksRelations(sentence) && !relationStatusLine(sentence)));
}

/** Drafts the document graph of each sentence that has a graph and no relations. */
export async function draftDocumentGraphs(
  document: Document,
  context: LinkContext,
  onProgress?: Progress,
): Promise<BlockEdits> {
  const unlinked = unlinkedIn(document);
  const readers = await readersOf(document, context, (block) => unlinked.has(block));
  const edits = new Map<Block, readonly TextEdit[]>();
  let done = 0;
  for await (const [block, reader] of prepared(readers, context)) {
    await onProgress?.(done++, readers.size);
    const { sentence } = block;
    const isDue = (await reader.enter(block)) && unlinked.has(block);
    const relations = isDue ? writeRelations(sentence, reader.draft(sentence)) : [];
    if (relations.length) edits.set(block, relations);
  }
  return edits;
}

/** For each sentence of a text that has a wanted one, the reader of that text. */
export async function readersOf(
  document: Document,
  context: LinkContext,
  wanted: (block: Block) => boolean,
): Promise<Map<Block, Reader>> {
  const texts = textsOf(document.blocks).filter((text) => text.some(wanted));
  if (!texts.length) return new Map();
  const { inference, language, tokenized, project } = context;
  const habits = await habitsOf(document, project?.documentsIn(language) ?? [], inference);
  const options: ReaderOptions = { inference, habits, isEnglish: language === ENGLISH, tokenized };
  return new Map(
    texts.flatMap((text) => {
      const reader = new Reader(text, wanted, options);
      return text.slice(0, text.findLastIndex(wanted) + 1).map((block) => [block, reader] as const);
    }),
  );
}

/** A reader that has come as far as the block. Nothing if its sentence cannot be linked. */
export async function readUpTo(document: Document, block: Block, context: LinkContext): Promise<Reader | undefined> {
  let isRead = false;
  const readers = await readersOf(document, context, (each) => each === block);
  const inReach = [...readers].filter((_, at) => at < DATELINE_REACH || at >= readers.size - 1 - LINK_REACH);
  for await (const [each, reader] of prepared(inReach, context)) isRead = await reader.enter(each);
  return isRead ? readers.get(block) : undefined;
}

function prepared(
  readers: Iterable<[Block, Reader]>,
  { inference }: LinkContext,
): AsyncIterable<readonly [Block, Reader]> {
  return overlapping(readers, inference, async ([block, reader]) => {
    await reader.prepare(block);
    return [block, reader] as const;
  });
}

/** Writes a drafted document graph, with its mark and its doubts. */
export function writeRelations(sentence: Sentence, proposals: readonly RelationProposal[]): readonly TextEdit[] {
  if (!proposals.length) return [];
  const revision = new Revision(sentence);
  for (const name of [':temporal', ':modal', ':coref'] as const) {
    const triples = proposals.filter(({ group }) => group === name).map((proposal) => proposedTriple(proposal));
    revision.apply(addRelations(revision.sentence, name, triples));
  }
  revision.apply(setRelationStatus(revision.sentence, 'drafted'));
  return revision.apply(recordRelationProposals(revision.sentence, proposals)).edits;
}
