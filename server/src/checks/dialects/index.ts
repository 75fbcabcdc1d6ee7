import type { Family } from '../check';
import { amrConcept } from './amr-concept';
import { amrRole } from './amr-role';
import { outdatedDecision } from './outdated-decision';
import { review } from './review';
import { splitRole } from './split-role';

export const dialects: Family = {
  title: 'From AMR to UMR',
  checks: [amrConcept, amrRole, outdatedDecision, review, splitRole],
};
