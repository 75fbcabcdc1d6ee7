import type { Option } from '../graph/draft';
import type { Sentence } from '../graph/sentence';
import { Revision, type Change } from '../rewrite/change';
import { removeItem } from '../rewrite/layout';
import { noteLines, type NoteLine } from '../rewrite/note-lines';
import type { Lexeme } from '../syntax/tree';
import type { TextEdit } from '../text/edits';
import { withShare } from '../text/percent';
import { canChoose, choose } from './choose';
import { differenceNotes } from './difference-notes';
import { leftOutWords, type LeftOut } from './left-out';
import { readNote } from './note-format';
import { NOT_AN_EVENT, siteOf, type Proposal } from './proposal';
import { relationNotes } from './relation-notes';
import { spanOf, type ReviewNote } from './review-note';

export type { ReviewNote };

export function reviewNotes(sentence: Sentence): ReviewNote[] {
  const decisions = noteLines(sentence).flatMap((line) => {
    const read = readNote(sentence, line);
    return read ? [decisionNote(sentence, line, read.proposal, read.concept)] : [];
  });
  return [
    ...decisions,
    ...leftOutWords(sentence).map((each) => wordNote(sentence, each)),
    ...relationNotes(sentence),
    ...differenceNotes(sentence),
  ];
}

export function optionLabel(value: string): string {
  return value === NOT_AN_EVENT ? 'not an event' : value;
}

function decisionNote(sentence: Sentence, { comment }: NoteLine, proposal: Proposal, concept: string): ReviewNote {
  const written = proposal.options[0]!.value;
  const found = siteOf(sentence, proposal, written);
  const site = found?.node.concept === concept ? found : undefined;
  const tail = site?.edges.at(-1)?.target?.concept ?? proposal.target;
  const label = [concept, proposal.attribute, written !== concept && written, tail].filter(Boolean).join(' ');
  if (!site) return staleNote(sentence, comment, label);

  const others = canChoose(sentence, site) ? proposal.options.slice(1) : [];
  const change = ({ value, probability }: Option): Change => {
    const title = value === NOT_AN_EVENT ? 'Not an event' : `Change ${written} to ${value}`;
    return settling(sentence, comment, withShare(title, probability), choose(sentence, proposal, site, value));
  };
  return {
    span: spanOf(proposal.attribute ? site.edges[0]!.branch : site.span),
    comment: spanOf(comment),
    label,
    proposal,
    alternatives: others.map(({ value }) => optionLabel(value)),
    isStale: false,
    changes: () => [settling(sentence, comment, `Keep ${written}`), ...others.map(change)],
  };
}

function wordNote(sentence: Sentence, { comment, word, token }: LeftOut): ReviewNote {
  if (!token) return staleNote(sentence, comment, `a gap for “${word}”`);
  return {
    span: spanOf(token),
    comment: spanOf(comment),
    label: `“${word}” has no node`,
    alternatives: [],
    isStale: false,
    changes: () => [settling(sentence, comment, `Leave “${word}” out`)],
  };
}

function staleNote(sentence: Sentence, comment: Lexeme, label: string): ReviewNote {
  const changes = (): Change[] => [settling(sentence, comment, 'Remove the note')];
  return { span: spanOf(comment), comment: spanOf(comment), label, alternatives: [], isStale: true, changes };
}

/** The edits, and then the removal of the note, which they may have moved. */
function settling(sentence: Sentence, comment: Lexeme, title: string, edits: readonly TextEdit[] = []): Change {
  const shift = edits
    .filter(({ end }) => end <= comment.start)
    .reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  const revision = new Revision(sentence).apply(edits);
  revision.apply([removeItem(revision.sentence, { start: comment.start + shift, end: comment.end + shift })]);
  return { title, safety: 'review', edits: revision.edits };
}
