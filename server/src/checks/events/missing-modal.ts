import { hasSoundDocumentGraph } from '../../rewrite/relations';
import type { Check } from '../check';
import { withRelations } from '../examples';
import { conceptSpan } from '../places';
import { eventsOf, relatedIn } from './events';

export const missingModal: Check = {
  code: 'missing-modal',
  summary: 'An event has no modality.',
  reason: 'Full UMR says who presents each event, and as how certain.',
  level: 'off',
  strictLevel: 'warning',
  dialect: 'umr',
  needsSoundGraph: true,
  example: {
    wrong: '(s1s / snow-01 :aspect process)',
    right: withRelations('(s1s / snow-01 :aspect process)', ':modal ((author :full-affirmative s1s))'),
  },
  inSentence({ sentence, uses }, report) {
    if (!hasSoundDocumentGraph(sentence)) return;
    const marked = new Set(
      uses.filter(({ spelling }) => spelling.startsWith(':modal-')).map(({ edge }) => edge.source),
    );
    const related = relatedIn(sentence, ':modal');
    for (const event of eventsOf(sentence)) {
      if (marked.has(event) || related.has(event.variable)) continue;
      report(conceptSpan(event), `The event "${event.concept}" has no :modal relation in the document graph.`);
    }
  },
};
