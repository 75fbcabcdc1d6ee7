import type { RoleDecision } from '../../../server/src/predict/split-roles/decisions';

import type { Split } from '../data/splits';

export type Origin = 'paper' | 'release' | 'little-prince' | 'model-labelled' | 'silver';

export interface Example {
  readonly origin: Origin;
  /** Where its text is not in the training share. */
  readonly share?: Split;
  readonly decision: RoleDecision;
  /** The UMR role as the source gives it. Silver examples get theirs from the rules. */
  readonly label?: string;
  /** For the paper's rows: their test fold, and the `amr_role` that the paper's networks are given. */
  readonly fold?: number;
  readonly paperRole?: string;
}
