import { perBlock, type Block } from '../document/block';
import { sentenceLabel } from '../document/summary';
import { eventEvidence } from '../graph/events';
import type { Sentence } from '../graph/sentence';
import { identityOf } from '../predict/split-roles/changes';
import type { RoleDecision } from '../predict/split-roles/decisions';
import { reviewNotes, type ReviewNote } from '../proposals/notes';
import { SURE } from '../proposals/proposal';
import { hasDraftedRelations, relationStatusLine } from '../proposals/relation-status';
import { spanOf } from '../proposals/review-note';
import { awaitsAcceptance, statusLine } from '../proposals/status';
import { openSplitRoles } from '../stages/split-roles';
import { textOf, type Span } from '../text/span';
import { roleLabel } from './role-fixes';

/** Something that waits for an annotator: a review note, a split role, or a sentence that is still to be accepted. */
export type OpenDecision = DecisionPlace &
  (
    | { readonly kind: 'note'; readonly note: ReviewNote }
    | { readonly kind: 'role'; readonly role: RoleDecision }
    | { readonly kind: 'acceptance'; readonly status: string }
  );

/** As much of a decision as can be kept for a whole file, since it holds no tree. */
export interface DecisionPlace {
  readonly kind: 'note' | 'role' | 'acceptance';
  /** Tells it from the others in its block, and outlasts their being settled. */
  readonly name: string;
  readonly label: string;
  readonly span: Span;
}

const CLAIM_ATTRIBUTES = new Set([':polarity', ':modal-strength']);

/** Spares the reading of a block that has no note and nothing to accept. */
export function mayNeedReview(text: string): boolean {
  return /review:|status:|relations:/.test(text);
}

/** In the order of their review. */
export function openDecisions(block: Block): OpenDecision[] {
  const { sentence } = block;
  return [...notesOf(sentence), ...rolesOf(sentence), ...acceptanceOf(block)];
}

export const placesOfDecisions = perBlock((block): DecisionPlace[] =>
  openDecisions(block).map(({ kind, name, label, span }) => ({ kind, name, label, span })),
);

/** Those that change what the sentence claims come first, and the relations between its nodes and others last. */
function notesOf(sentence: Sentence): OpenDecision[] {
  const rank = (note: ReviewNote): number =>
    changesMeaning(sentence, note) ? 0 : note.proposal && 'group' in note.proposal ? 2 : 1;
  return (mayNeedReview(sentence.source) ? reviewNotes(sentence) : [])
    .sort((a, b) => rank(a) - rank(b) || surenessOf(a) - surenessOf(b))
    .map((note) => {
      const { comment, label, span } = note;
      return { kind: 'note', note, name: textOf(sentence.source, comment), label, span };
    });
}

function rolesOf(sentence: Sentence): OpenDecision[] {
  return (sentence.isWellFormed ? openSplitRoles(sentence) : []).map((role) => ({
    kind: 'role',
    role,
    name: identityOf(role),
    label: roleLabel(role),
    span: spanOf(role.span),
  }));
}

function acceptanceOf(block: Block): OpenDecision[] {
  const { sentence } = block;
  const line = awaitsAcceptance(sentence)
    ? statusLine(sentence)
    : hasDraftedRelations(sentence) && relationStatusLine(sentence);
  if (!line) return [];
  const label = `Accept ${sentenceLabel(block)}`;
  return [{ kind: 'acceptance', status: line.status, name: 'accept', label, span: spanOf(line.comment) }];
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
