import { printRelation } from '../graph/relations';
import type { Sentence } from '../graph/sentence';
import type { Triple } from '../graph/triples';
import { commentAboveGraph, commentsOf, NOTE_LABEL } from '../rewrite/note-lines';
import { RELATION_NOTE } from '../rewrite/relation-lines';
import type { RelationGroupName } from '../rewrite/relations';
import type { Lexeme } from '../syntax/tree';
import type { TextEdit } from '../text/edits';
import { printOption } from './note-format';
import type { Proposal } from './proposal';

/** A guess about the document graph. `variable` is the relation's target, and each option is a source and a role. */
export interface RelationProposal extends Proposal {
  readonly group: RelationGroupName;
}

export interface RelationNote {
  readonly comment: Lexeme;
  readonly proposal: RelationProposal;
  /** The relation that was written. */
  readonly relation: string;
}

const MOST_OPTIONS = 3;
const OPTION = /^\s*(\S+)\s+(:\S+)(?:\s+[<>]?(\d{1,3})%)?\s*$/;

export function proposedTriple({ variable, options }: RelationProposal, option = options[0]!): Triple {
  const [source = '', role = ''] = option.value.split(' ');
  return [source, role, variable];
}

export function recordRelationProposals(sentence: Sentence, proposals: readonly RelationProposal[]): TextEdit[] {
  const notes = proposals
    .filter(({ needsReview }) => needsReview)
    .map(({ group, options, variable, reason }) => {
      const listed = `[${options.slice(0, MOST_OPTIONS).map(printOption).join(' | ')}]`;
      return [NOTE_LABEL, group, listed, variable, ...(reason ? [`(${reason})`] : [])].join(' ');
    });
  return commentAboveGraph(sentence, notes);
}

export function readRelationNotes(sentence: Sentence): RelationNote[] {
  if (!sentence.source.includes('review:')) return [];
  return commentsOf(sentence).flatMap((comment) => {
    const { group, options = '', target = '', reason } = RELATION_NOTE.exec(sentence.nameOf(comment))?.groups ?? {};
    const parts = options.split('|').map((option) => OPTION.exec(option));
    if ((group !== ':coref' && group !== ':temporal' && group !== ':modal') || !parts.every((part) => part !== null))
      return [];
    const read = parts.map(([, source, role, share]) => ({
      value: `${source} ${role}`,
      probability: share ? Number(share) / 100 : undefined,
    }));
    const proposal: RelationProposal = { group, variable: target, options: read, reason };
    const [source, role] = proposedTriple(proposal);
    return [{ comment, proposal, relation: printRelation({ source, role, target }) }];
  });
}
