import { reviewNotes } from '../../proposals/notes';
import { NOTE_LABEL } from '../../rewrite/note-lines';
import type { Check } from '../check';
import { listed } from '../../text/wording';

export const review: Check = {
  code: 'review',
  summary: 'A decision of the conversion waits for an annotator.',
  reason: 'The model was unsure, and left a comment above the graph with the other options.',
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
    for (const { span, label, probability, alternatives, isStale, changes } of reviewNotes(sentence)) {
      const others = alternatives.length ? ` It could also be ${listed(alternatives, 'or')}.` : '';
      const message = isStale
        ? `The graph no longer has ${label}, so this note can go.`
        : `Check this guess: ${label} (${Math.round(100 * probability)}%).${others}`;
      report(span, message, { fixes: () => changes, atMost: isStale ? 'hint' : undefined });
    }
  },
};
