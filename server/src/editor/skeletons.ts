import type { Document } from '../document/document';
import { STEP } from '../format/block';
import type { Sentence } from '../graph/sentence';
import { Revision } from '../rewrite/change';
import { indentStep } from '../rewrite/layout';
import { appendToSection } from '../rewrite/sections';
import { variableMentions, variablePrefix } from '../rewrite/variables';
import { analyse, draftSkeleton, type Analysis, type Picks, type Skeleton } from '../skeleton';
import type { Layout } from '../syntax/print';
import { lineBreakOf } from '../text/lines';
import type { Advisor, Priority } from './advisor';

export interface Suggestion {
  readonly analysis: Analysis;
  readonly picks: Picks;
  readonly skeleton: Skeleton;
  /** Its alignment lines, as the sentence counts its words; none if the text was not taken from those. */
  readonly alignments: readonly string[];
}

export interface Request {
  /** The sentence whose dialect, number and variables the skeleton must fit. */
  readonly sentence: Sentence;
  readonly text: string;
  /** Where the text begins among the sentence's words, if it is a run of them. */
  readonly firstWord?: number | undefined;
  readonly layout: Layout;
  readonly picks?: Picks;
  readonly priority?: Priority;
}

/** A new graph is indented like the first ones of its file. */
export function layoutOf({ blocks, dialect }: Document): Layout {
  const steps = blocks.slice(0, 5).map((block) => indentStep(block.sentence));
  return { step: steps.find(Boolean) ?? STEP[dialect], lineBreak: lineBreakOf(blocks[0]!.text) };
}

/** UMR aligns to the `Words:` line, so there the words are read, and not the sentence as it was written. */
export function wholeSentence(sentence: Sentence, layout: Layout): Request | undefined {
  if (sentence.dialect === 'umr' && sentence.words.length)
    return { sentence, layout, text: sentence.words.join(' '), firstWord: 0 };
  return sentence.text ? { sentence, layout, text: sentence.text } : undefined;
}

/** @throws TextRefused where the text is too long or not English. */
export async function suggest(advisor: Advisor, request: Request): Promise<Suggestion> {
  const { sentence, text, firstWord, picks = new Map(), priority = 'cursor' } = request;
  const { bare, constructions } = await advisor.skeletonSettings();
  const inference = advisor.inference(priority);
  const analysis = await analyse(text, inference, { constructions });
  const skeleton = await draftSkeleton(analysis, inference, {
    dialect: sentence.dialect,
    variablePrefix: variablePrefix(sentence),
    avoid: variableMentions(sentence).map((mention) => sentence.nameOf(mention)),
    alignTo: 'words',
    layout: request.layout,
    bare,
    picks,
  });
  const placed = (number: string): string =>
    firstWord === undefined || number === '0' ? '0' : `${Number(number) + firstWord}`;
  const alignments = skeleton.alignments.map((line) => line.replace(/(?<=: [\d,-]*)\d+/g, placed));
  return { analysis, picks, skeleton, alignments: sentence.dialect === 'umr' ? alignments : [] };
}

/** Puts a skeleton into a sentence that has no graph. */
export function fill(sentence: Sentence, suggestion: Suggestion): Revision {
  return withAlignments(
    new Revision(sentence).apply([appendToSection(sentence, 'graph', [suggestion.skeleton.graph])]),
    suggestion,
  );
}

export function withAlignments(draft: Revision, { alignments }: Suggestion): Revision {
  return alignments.length ? draft.apply([appendToSection(draft.sentence, 'alignment', alignments)]) : draft;
}

export function lacksGraph(sentence: Sentence): boolean {
  return sentence.isSentence && !sentence.top && sentence.isWellFormed;
}
