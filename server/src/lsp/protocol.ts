// What the server and its own VS Code client say beyond the standard protocol. Other editors need none of it.
import type { DocumentView } from '../editor/document-view';
import type { Picture } from '../editor/picture';
import type { ProjectReport } from '../editor/reports';
import type { ReviewList } from '../editor/review-list';
import type { ReviewAnswer, ReviewState, ReviewStep } from '../editor/review-step';
import type { Precedent } from '../editor/search';
import type { SideBySide } from '../editor/side-by-side';
import type { ModelStatus } from '../host/inference/model-files';
import type { NewDocument } from '../import';
import type { LexiconEntry } from '../project/lexicon';
import type { Position } from '../text/lines';

export type {
  LexiconEntry,
  DocumentView,
  ModelStatus,
  Picture,
  Precedent,
  ProjectReport,
  ReviewAnswer,
  ReviewList,
  ReviewState,
  ReviewStep,
  SideBySide,
};

/** The argument of every `umr.*` command. */
export interface CommandTarget {
  readonly uri: string;
  readonly range: { readonly start: Position; readonly end: Position };
}

export interface PromptItem {
  readonly label: string;
  readonly description?: string | undefined;
  readonly detail?: string | undefined;
  readonly picked?: boolean | undefined;
}

export interface Prompt {
  readonly title: string;
  readonly items: readonly PromptItem[];
}

/** Set as `capabilities.experimental.umr` by a client that answers `ClientRequests`. */
export interface ExperimentalCapabilities {
  readonly umr?: boolean;
}

/** Each as its parameters and its result. A prompt that is dismissed gives null. */
export interface ClientRequests {
  'umr/pick': [Prompt, number | null];
  'umr/pickMany': [Prompt, number[] | null];
  'umr/ask': [Prompt, string | null];
  'umr/show': [{ readonly text: string; readonly language: string }, null];
}

export interface ServerRequests {
  'umr/picture': [{ readonly uri: string; readonly position: Position }, Picture | null];
  'umr/documentView': [{ readonly uri: string; readonly position: Position }, DocumentView | null];
  'umr/newDocuments': [{ readonly uri: string; readonly text: string; readonly tokenized: boolean }, NewDocument[]];
  /** Null if the user cancels it. */
  'umr/convert': [{ readonly uri: string }, { readonly text: string; readonly summary: string } | null];
  'umr/review': [{ readonly uri: string }, ReviewList | null];
  /** The first step that is not skipped, from the sentence at the position on and round to it again. */
  'umr/reviewStep': [
    { readonly uri: string; readonly position: Position; readonly skipped: readonly string[] },
    (ReviewState & { readonly version: number }) | null,
  ];
  'umr/reviewStepByKey': [
    { readonly uri: string; readonly key: string },
    { readonly step: ReviewStep; readonly version: number } | null,
  ];
  /** Refused unless the file still has the version for which the step was given. */
  'umr/reviewAnswer': [
    { readonly uri: string; readonly version: number; readonly key: string; readonly answer: ReviewAnswer },
    null,
  ];
  /** Null if the user cancels it. */
  'umr/report': [{ readonly uris: readonly string[] }, ProjectReport | null];
  'umr/downloadFrames': [object, null];
  /** Null for a file that is not open, or lies in no project. */
  'umr/lexicon': [{ readonly uri: string }, readonly LexiconEntry[] | null];
  'umr/conceptPlaces': [{ readonly uri: string; readonly concept: string }, ConceptPlace[]];
  'umr/compare': [{ readonly uri: string; readonly other: string }, SideBySide];
  'umr/merge': [{ readonly uri: string; readonly other: string }, string];
  'umr/search': [{ readonly pattern: string; readonly uris: readonly string[] }, SearchResult];
}

export interface ConceptPlace extends CommandTarget {
  readonly label: string;
}

export interface SearchResult {
  readonly found: readonly (Precedent & { readonly uri: string })[];
  readonly total: number;
  /** Why some files could not be searched. */
  readonly problems: readonly string[];
}

export const MODEL_STATUS = 'umr/modelStatus';
