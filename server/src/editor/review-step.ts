import type { Range } from '../document/document';
import type { Position } from '../text/lines';

/** What an annotator is asked at one time: a decision, or a sentence that is left to accept. */
export interface ReviewStep {
  /** Tells it from the file's other steps, and outlasts their being settled. */
  readonly key: string;
  readonly label: string;
  readonly reason: string;
  /** The first one is what the graph has, or the best guess for a split role. */
  readonly options: readonly ReviewOption[];
  readonly range: Range;
  readonly sentence: QuotedSentence & { readonly start: Position };
  /** The other sentences in which its relations begin. */
  readonly context: readonly QuotedSentence[];
  /** Where the words that it is about stand in the file. */
  readonly marks: readonly Range[];
}

export interface ReviewOption {
  readonly label: string;
  readonly share: string;
  readonly meaning: string;
}

export interface QuotedSentence {
  readonly label: string;
  readonly words: readonly { readonly text: string; readonly isMarked: boolean }[];
}

export interface ReviewState {
  /** None when all that is left has been skipped. */
  readonly step: ReviewStep | undefined;
  readonly left: number;
}

/** The index of one of a step's options, or its whole sentence. */
export type ReviewAnswer = number | 'sentence';
