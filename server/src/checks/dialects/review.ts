import { reviewNotes, type ReviewNote } from '../../proposals/notes';
import { NOTE_LABEL } from '../../rewrite/note-lines';
import { withShare } from '../../text/percent';
import { listed } from '../../text/wording';
import type { Check } from '../check';

export const review: Check = {
  code: 'review',
  summary: 'A guess in a drafted or converted sentence waits for an annotator.',
  reason:
    'It was unsure, so a comment above the graph has the other options. A word that a draft left out has one too.',
  level: 'info',
  needsSoundGraph: true,
  fix: 'Keeps the decision or takes another option, and removes the comment.',
  example: {
    wrong: `# sentence level graph:\n${NOTE_LABEL} s1w / walk-01 :aspect [activity 55% | performance 40%]\n(s1w / walk-01 :aspect activity)`,
    right: '# sentence level graph:\n(s1w / walk-01 :aspect activity)',
  },
  inSentence({ sentence }, report) {
    const { header, comments } = sentence.syntax;
    if (!comments.length && !header.comments.some(({ text }) => text.includes('review:'))) return;
    for (const note of reviewNotes(sentence)) {
      report(note.span, messageOf(note), { fixes: () => note.changes(), atMost: note.isStale ? 'hint' : undefined });
    }
  },
};

function messageOf({ label, proposal, alternatives, isStale, isDifference }: ReviewNote): string {
  if (isStale) return `The graph no longer has ${label}, so this note can go.`;
  if (!proposal) return `${label}.`;
  if (isDifference) return `${[label, ...alternatives].join(' | ')}${proposal.reason ? ` (${proposal.reason})` : ''}.`;
  const others = alternatives.length ? ` It could also be ${listed(alternatives, 'or')}.` : '';
  const reason = proposal.reason ? ` Why: ${proposal.reason}.` : '';
  return `Check this guess: ${withShare(label, proposal.options[0]!.probability)}.${others}${reason}`;
}
