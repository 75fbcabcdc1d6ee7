import type { Change } from '../rewrite/change';
import type { Span } from '../text/span';
import type { Proposal } from './proposal';

/** A comment that waits for an annotator. */
export interface ReviewNote {
  /** The concept, role, attribute or word that it is about; for a stale note, its comment. */
  readonly span: Span;
  readonly comment: Span;
  /** Such as `walk-01 :aspect activity`. */
  readonly label: string;
  /** None for a word that was left out. */
  readonly proposal?: Proposal;
  readonly alternatives: readonly string[];
  /** The graph has been edited since, so the note can only be removed. */
  readonly isStale: boolean;
  /** It comes from a merge, and is no guess. */
  readonly isDifference?: boolean;
  /** The ends of all that a merge's two sides say, in this sentence or another. */
  readonly mentioned?: readonly string[];
  /** "Keep" first, then the alternatives. Each of them removes the comment. */
  readonly changes: () => Change[];
}

/** A lexeme would keep its whole tree alive. */
export function spanOf({ start, end }: Span): Span {
  return { start, end };
}
