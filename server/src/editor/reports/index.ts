import type { Inconsistency } from './inconsistencies';
import type { FileProgress, Tally } from './progress';

/** What a team's lead sees of a project. */
export interface ProjectReport {
  readonly files: readonly FileProgress[];
  readonly total: Tally;
  readonly inconsistencies: readonly Inconsistency[];
  /** Why some files or settings could not be read. */
  readonly problems: readonly string[];
}
