import { probabilityOf } from '../../../language/answers';
import type { Scored } from '../../../language/scored';
import type { EntityClass } from './animacy-schema';

/** The kinds of entity that the encoder gives, which are GUM's, in each class. */
const KINDS: readonly (readonly [EntityClass, ...string[]])[] = [
  ['person', 'person'],
  ['animal', 'animal'],
  ['group', 'organization'],
  ['place', 'place'],
  ['substance', 'substance'],
  ['object', 'object', 'plant'],
  ['event', 'event'],
  ['abstract', 'abstract', 'time'],
];

export function classesOfKinds(answers: readonly Scored[]): Scored<EntityClass>[] {
  return KINDS.map(([value, ...kinds]) => ({
    value,
    probability: kinds.reduce((sum, kind) => sum + probabilityOf(answers, kind), 0),
  }))
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.probability - a.probability);
}
