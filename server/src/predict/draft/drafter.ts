import type { DraftNode } from '../../graph/draft';
import type { Dialect, Sentence } from '../../graph/sentence';

/** A sentence graph as a drafter leaves it. The pipeline names its variables, prints it, and notes its doubts. */
export interface Draft {
  readonly top: DraftNode;
  /** The vocabulary that it is written in. For a UMR file, a draft in AMR's goes through the stages of conversion. */
  readonly dialect: Dialect;
  /** The positions of content words that it has no node for. Each gets a review note. */
  readonly leftOut: readonly number[];
  /** Whether those stages are to mark singular nouns. */
  readonly singular?: boolean;
}

export interface DraftRequest {
  /** The block, with whatever lines it has: glosses, a translation, a tree. */
  readonly sentence: Sentence;
  /** What the positions in a draft count. */
  readonly words: readonly string[];
}

/** Gives nothing where it has no evidence to go by, and the next drafter is asked. */
export type Drafter = (request: DraftRequest) => Promise<Draft | undefined>;
