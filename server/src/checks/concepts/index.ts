import type { Family } from '../check';
import { invalidConcept } from './invalid-concept';
import { invalidDate } from './invalid-date';
import { invalidQuantity } from './invalid-quantity';
import { unknownArgument } from './unknown-argument';
import { unknownRoleset } from './unknown-roleset';

export const concepts: Family = {
  title: 'Concepts, frames, dates and quantities',
  checks: [invalidConcept, invalidDate, invalidQuantity, unknownArgument, unknownRoleset],
};
