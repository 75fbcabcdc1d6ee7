import type { Family } from '../check';
import { crossSentenceReference } from './cross-sentence-reference';
import { invalidVariable } from './invalid-variable';
import { mistypedVariable } from './mistyped-variable';
import { nonUniqueNodeId } from './non-unique-node-id';
import { unknownNodeId } from './unknown-node-id';
import { wrongSentenceNumber } from './wrong-sentence-number';

export const variables: Family = {
  title: 'Variables',
  checks: [
    crossSentenceReference,
    invalidVariable,
    mistypedVariable,
    nonUniqueNodeId,
    unknownNodeId,
    wrongSentenceNumber,
  ],
};
