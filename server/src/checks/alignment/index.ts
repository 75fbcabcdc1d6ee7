import type { Family } from '../check';
import { crossSentenceAlignment } from './cross-sentence-alignment';
import { duplicateAlignment } from './duplicate-alignment';
import { invalidTokenIndex } from './invalid-token-index';
import { invalidTokenRange } from './invalid-token-range';
import { missingAlignment } from './missing-alignment';
import { overlappingAlignment } from './overlapping-alignment';
import { unalignedToken } from './unaligned-token';

export const alignment: Family = {
  title: 'Alignment',
  checks: [
    crossSentenceAlignment,
    duplicateAlignment,
    invalidTokenIndex,
    invalidTokenRange,
    missingAlignment,
    overlappingAlignment,
    unalignedToken,
  ],
};
