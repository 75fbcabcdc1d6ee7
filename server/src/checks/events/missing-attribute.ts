import { addBranches } from '../../rewrite/branches';
import { review, type Check } from '../check';
import { conceptSpan } from '../places';
import { eventsOf } from './events';

const USUAL_ASPECTS = ['performance', 'state', 'activity', 'habitual', 'process', 'endeavor'];

export const missingAttribute: Check = {
  code: 'missing-attribute',
  summary: 'An event has no :aspect.',
  reason:
    'Full UMR gives one to every event: a node with numbered arguments, a -91 roleset, or a :same-event relation.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Offers the usual values.',
  example: {
    wrong: '(s1m / mend-01 :ARG1 (s1n / net))',
    right: '(s1m / mend-01 :ARG1 (s1n / net) :aspect performance)',
  },
  inSentence({ sentence }, report) {
    for (const event of eventsOf(sentence)) {
      if (event.edges.some(({ role }) => role.toLowerCase() === ':aspect')) continue;
      report(conceptSpan(event), `The event "${event.concept}" has no :aspect.`, {
        fixes: () =>
          USUAL_ASPECTS.map((aspect) =>
            review(`Add :aspect ${aspect}`, addBranches(sentence, event, [[':aspect', aspect]])),
          ),
      });
    }
  },
};
