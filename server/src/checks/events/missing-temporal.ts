import { addRelations, hasSoundDocumentGraph } from '../../rewrite/relations';
import { review, type Check } from '../check';
import { withRelations } from '../examples';
import { conceptSpan } from '../places';
import { eventsOf, relatedIn } from './events';

const TIMES = { ':before': 'past', ':overlap': 'present', ':after': 'future' };

export const missingTemporal: Check = {
  code: 'missing-temporal',
  summary: 'An event has no temporal relation in its own sentence.',
  reason: 'Full UMR places every event in time, if only in relation to the time of writing.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Offers past, present and future.',
  example: {
    wrong: withRelations('(s1s / snow-01 :aspect process)', ':modal ((author :full-affirmative s1s))'),
    right: withRelations(
      '(s1s / snow-01 :aspect process)',
      ':modal ((author :full-affirmative s1s))\n    :temporal ((document-creation-time :before s1s))',
    ),
  },
  inSentence({ sentence }, report) {
    if (!hasSoundDocumentGraph(sentence)) return;
    const related = relatedIn(sentence, ':temporal');
    for (const event of eventsOf(sentence)) {
      if (related.has(event.variable)) continue;
      report(conceptSpan(event), `The event "${event.concept}" has no :temporal relation in the document graph.`, {
        fixes: () =>
          Object.entries(TIMES).map(([role, time]) =>
            review(
              `Place it in the ${time}`,
              ...addRelations(sentence, ':temporal', [['document-creation-time', role, event.variable]]),
            ),
          ),
      });
    }
  },
};
