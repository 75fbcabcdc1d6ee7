import { probabilityOf } from '../../language/answers';
import { clauseOf } from './clause';
import type { Mention } from './mention';
import { aspectBySteps, isEventBySteps, verbClassOf } from './steps';

export type Features = Readonly<Record<string, number>>;

/** The encoder's odds count up to this, since annotators leave out some of the surest events. */
const SUREST = 0.99;

/** What the guidelines' steps answer, where the node stands, and whether the encoder takes its word for an event. */
export function featuresOf(mention: Mention): Features {
  const clause = clauseOf(mention);
  const { form } = clause;
  const aspect = aspectBySteps(mention, clause);
  const role = mention.role?.replace(/\d+/, '') ?? 'top';
  const names = [
    'bias',
    `step-event=${isEventBySteps(mention, clause)}`,
    `step-aspect=${aspect}`,
    `step-aspect+form=${aspect} ${form}`,
    `class=${verbClassOf(mention, clause)}`,
    `form=${form}`,
    `role=${role}`,
    `mode=${mention.mode}`,
    `negated=${mention.isNegated ?? false}`,
    `form+role=${form} ${role}`,
    `arguments=${Math.min(2, (mention.roles ?? []).filter((each) => /^:ARG\d$/.test(each)).length)}`,
    ...(/-9\d$/.test(mention.concept) ? [`concept=${mention.concept}`] : []),
  ];
  const event = Math.min(SUREST, Math.max(1 - SUREST, mention.word?.event?.probability ?? 0.5));
  return {
    ...Object.fromEntries(names.map((name) => [name, 1])),
    'event-odds': Math.log(event / (1 - event)),
    'event-entity': probabilityOf(mention.word?.entities, 'event'),
  };
}
