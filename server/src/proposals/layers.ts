import type { Sentence } from '../graph/sentence';
import { reviewNotes } from './notes';
import { relationNotes } from './relation-notes';
import { hasDraftedRelations, relationStatusLine } from './relation-status';
import { awaitsAcceptance } from './status';

/** The four blocks of a sentence. */
export const LAYERS = ['words', 'graph', 'alignment', 'document'] as const;
export type Layer = (typeof LAYERS)[number];

/** What was annotated by hand counts as accepted. */
export type LayerState = 'empty' | 'drafted' | 'accepted';

export function layerStates(sentence: Sentence): Record<Layer, LayerState> {
  const doubtedRelations = relationNotes(sentence).length;
  // A file that an earlier release converted has notes, and no status.
  const isDraft = awaitsAcceptance(sentence) || reviewNotes(sentence).length > doubtedRelations;
  // A conversion writes relations too, which are accepted with their graph.
  const hasOpenRelations =
    hasDraftedRelations(sentence) || doubtedRelations > 0 || (isDraft && !relationStatusLine(sentence));
  const isAligned = sentence.syntax.alignments.some(({ ranges }) => ranges.some(({ first }) => first > 0));
  const state = (isThere: boolean, isOpen: boolean): LayerState =>
    !isThere ? 'empty' : isOpen ? 'drafted' : 'accepted';
  return {
    words: state(sentence.words.length > 0, false),
    graph: state(sentence.top !== undefined, isDraft),
    alignment: state(isAligned, isDraft),
    document: state(sentence.relations.length > 0, hasOpenRelations),
  };
}
