import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Block } from '../../document/block';
import { Document } from '../../document/document';
import { summaryOf } from '../../document/summary';
import { triplesIn } from '../../graph/relations';
import type { Sentence } from '../../graph/sentence';
import type { Inference } from '../../language/inference';
import { pause } from '../../project/pause';
import { hasDraftedRelations } from '../../proposals/relation-status';
import { awaitsAcceptance } from '../../proposals/status';
import { MOST_NODES } from '../alignment/aligner';
import { learnCoreference } from '../coreference/by-graph';
import { learnModality, MODAL_PRIOR } from '../modality/dependencies';
import { learnTime } from '../time/by-graph';
import { Discourse } from './discourse';
import { Lessons, type Weights } from './log-linear';

/** How a project writes its document graphs. */
export interface Habits {
  readonly coreference: Weights;
  readonly time: Weights;
  readonly modality: Weights;
  readonly writesRoot: boolean;
}

/** More would take longer than an annotator cares to wait, and teach little. */
const MOST_SENTENCES = 600;
/** Weights that were fitted to many texts give way more slowly than a rule does. */
const PULL = { fitted: 3, ruled: 0.2 };

const fitted = new LRUCache<string, Promise<Habits>>({ max: 4 });

/**
 * The weights that ship, fitted on the spot to the project's files, and then to what the document has besides.
 * @param files The texts of the project's files, which may include the document as it was last saved.
 */
export async function habitsOf(document: Document, files: readonly string[], inference: Inference): Promise<Habits> {
  const known = digest(files);
  const ofProject = await once(known, async () => {
    const prior = (await inference.metadata('document')) as Record<'coreference' | 'time', Record<string, number>>;
    const [coreference, time] = [new Map(Object.entries(prior.coreference)), new Map(Object.entries(prior.time))];
    return learn({ coreference, time, modality: MODAL_PRIOR, writesRoot: true }, blocksOf(files));
  });
  const annotated = document.blocks.filter(mayBeFinished);
  const saved = files.find((text) => annotated.length && text.includes(annotated[0]!.text)) ?? '';
  const fresh = new Set(annotated.slice(0, MOST_SENTENCES).filter(({ text }) => !saved.includes(text)));
  if (!fresh.size) return ofProject;
  const key = digest([known, ...Array.from(fresh, ({ text }) => text)]);
  return once(key, () => learn(ofProject, [[...document.blocks]], (block) => fresh.has(block)));
}

/** A sentence teaches only the layers that it has, as annotators often do them one at a time. */
export async function learn(
  prior: Habits,
  documents: Iterable<readonly Block[]>,
  isWanted: (block: Block) => boolean = mayBeFinished,
): Promise<Habits> {
  const [coreference, time, modality] = [new Lessons(), new Lessons(), new Lessons()];
  let [count, rooted] = [0, 0];
  for (const blocks of wantedTexts(documents, isWanted)) {
    if (count >= MOST_SENTENCES) break;
    const discourse = new Discourse();
    const hasCoreference = blocks.some((block) => summaryOf(block).relations.some(({ group }) => group === ':coref'));
    for (const block of blocks.slice(0, blocks.findLastIndex(isWanted) + 1)) {
      if (count >= MOST_SENTENCES) break;
      const { sentence } = block;
      if (sentence.nodes.length > MOST_NODES) continue;
      discourse.enter(sentence);
      const [modal, temporal] = [triplesIn(sentence, ':modal'), triplesIn(sentence, ':temporal')];
      const hasModality = modal.some(([, role]) => role !== ':modal');
      if (isFinished(sentence) && isWanted(block)) {
        count++;
        if (hasModality) rooted += modal.some(([, role]) => role === ':modal') ? 1 : -1;
        if (hasModality) learnModality(sentence, discourse, modal, modality);
        if (hasCoreference) learnCoreference(discourse, triplesIn(sentence, ':coref'), coreference);
        for (const triple of triplesIn(sentence, ':coref')) discourse.corefer(triple);
        if (temporal.length || (hasModality && discourse.placements.length)) learnTime(discourse, temporal, time);
      } else if (isFinished(sentence)) discourse.adopt(sentence);
      await pause();
    }
  }
  return {
    coreference: await coreference.fit(prior.coreference, PULL.fitted),
    time: await time.fit(prior.time, PULL.fitted),
    modality: await modality.fit(prior.modality, PULL.ruled),
    writesRoot: rooted ? rooted > 0 : prior.writesRoot,
  };
}

/** A file's sentences. Where their numbers begin again, so does the text, and no relation reaches back over that. */
export function textsOf(blocks: readonly Block[]): Block[][] {
  const texts: Block[][] = [];
  let previous = Infinity;
  for (const block of blocks.filter((each) => summaryOf(each).isSentence)) {
    const { number } = summaryOf(block);
    if (!texts.length || (number === 1 && previous >= 1)) texts.push([]);
    texts.at(-1)!.push(block);
    previous = number ?? previous;
  }
  return texts;
}

function isFinished(sentence: Sentence): boolean {
  const isSound = sentence.relations.length > 0 && !sentence.syntax.problems.length;
  return isSound && !hasDraftedRelations(sentence) && !awaitsAcceptance(sentence);
}

/** A quick test, which spares reading the sentences of a long draft. */
function mayBeFinished({ text }: Block): boolean {
  return /:(?:temporal|modal|coref)\s*\(\s*\(/i.test(text) && !text.includes('# relations: drafted');
}

// These two are lazy, as a project may have thousands of files, of which the first few are enough.
function* blocksOf(files: readonly string[]): Generator<readonly Block[]> {
  for (const text of files) yield new Document(text, 'umr').blocks;
}

function* wantedTexts(documents: Iterable<readonly Block[]>, isWanted: (block: Block) => boolean): Generator<Block[]> {
  for (const blocks of documents) if (blocks.some(isWanted)) yield* textsOf(blocks);
}

function once(key: string, fit: () => Promise<Habits>): Promise<Habits> {
  if (!fitted.has(key)) fitted.set(key, fit());
  const habits = fitted.get(key)!;
  habits.catch(() => fitted.delete(key));
  return habits;
}

function digest(texts: readonly string[]): string {
  return texts.reduce((hash, text) => hash.update(text).update('\0'), createHash('sha1')).digest('base64');
}
