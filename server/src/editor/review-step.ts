import type { Range } from '../document/document';
import type { Position } from '../text/lines';

/** What the review mode shows at one time: a decision, or a sentence that is left to accept. */
export interface ReviewStep {
  /** Tells it from the file's other steps, and outlasts their being settled. */
  readonly key: string;
  readonly label: string;
  readonly reason: string;
  /** The first one leaves the graph as it is. */
  readonly options: readonly { readonly label: string; readonly share: string }[];
  readonly range: Range;
  readonly sentence: {
    readonly label: string;
    readonly start: Position;
    readonly words: readonly { readonly text: string; readonly isMarked: boolean }[];
  };
  /** Where the words that it is about stand in the file. */
  readonly marks: readonly Range[];
}

export interface ReviewState {
  /** None when all that is left has been skipped. */
  readonly step: ReviewStep | undefined;
  readonly left: number;
}

/** The index of one of a step's options, or its whole sentence as it stands. */
export type ReviewAnswer = number | 'sentence';
