import { eventEvidence } from '../graph/events';
import type { Sentence } from '../graph/sentence';
import { reviewNotes, type ReviewNote } from '../proposals/notes';
import { SURE } from '../proposals/proposal';
import { hasDraftedRelations, relationStatusLine } from '../proposals/relation-status';
import { awaitsAcceptance, statusLine } from '../proposals/status';
import type { Span } from '../text/span';

const CLAIM_ATTRIBUTES = new Set([':polarity', ':modal-strength']);

/** Spares the reading of a block that has nothing to review. */
export function mayNeedReview(text: string): boolean {
  return /review:|status:|relations:/.test(text);
}

/** Those that change what the sentence claims come first, and then the least sure. */
export function openDecisions(sentence: Sentence): ReviewNote[] {
  const rank = (note: ReviewNote): number => (changesMeaning(sentence, note) ? 0 : 1);
  return reviewNotes(sentence).sort((a, b) => rank(a) - rank(b) || surenessOf(a) - surenessOf(b));
}

/** The line which says that the sentence is still to be accepted. */
export function openStatus(sentence: Sentence): { status: string; span: Span } | undefined {
  const line = awaitsAcceptance(sentence)
    ? statusLine(sentence)
    : hasDraftedRelations(sentence) && relationStatusLine(sentence);
  return line ? { status: line.status, span: { start: line.comment.start, end: line.comment.end } } : undefined;
}

function changesMeaning({ variables }: Sentence, { proposal }: ReviewNote): boolean {
  if (!proposal) return false;
  if (proposal.attribute) return CLAIM_ATTRIBUTES.has(proposal.attribute);
  if ('group' in proposal) return proposal.group === ':modal';
  return [proposal.variable, proposal.target].every((variable = '') => {
    const node = variables.get(variable);
    return node && eventEvidence(node);
  });
}

function surenessOf({ proposal }: ReviewNote): number {
  return proposal ? (proposal.options[0]!.probability ?? SURE) : 0;
}
