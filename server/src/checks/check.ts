import type { Block } from '../document/block';
import type { Document } from '../document/document';
import type { VariableIndex } from '../document/variable-index';
import type { Dialect, Sentence } from '../graph/sentence';
import type { Change } from '../rewrite/change';
import type { Vocabulary } from '../schema/vocabulary';
import type { TextEdit } from '../text/edits';
import type { Span } from '../text/span';
import type { ResolvedRole, RoleUse } from './role-uses';
import type { RelatedSentences } from '../document/related-sentences';

export type Severity = 'error' | 'warning' | 'info' | 'hint';
export type Level = Severity | 'off';

/** One kind of fault: how it is found and mended, and its entry in the manual. */
export interface Check {
  readonly code: string;
  readonly summary: string;
  readonly reason: string;
  readonly level: Level;
  /** Its level under the strict profile, if that differs. */
  readonly strictLevel?: Level;
  /** The only dialect to which it applies. */
  readonly dialect?: Dialect;
  /** A habit of a whole file, which the default profile reports once. */
  readonly oncePerFile?: boolean;
  /** A slip in the brackets would make it misfire, so it waits until that is mended. */
  readonly needsSoundGraph?: boolean;
  /** It reports what the reader had to get past, so it is skipped for a block without slips. */
  readonly reportsSlips?: boolean;
  /** Test ids of the official validator that it covers besides its own code, each with the reason. */
  readonly covers?: Readonly<Record<string, string>>;
  /** What its fixes do. */
  readonly fix?: string;
  /** The tests run these. With a `fix`, the first one offered must turn `wrong` into `right`. */
  readonly example: { readonly wrong: string; readonly right: string; readonly dialect?: Dialect };

  /** `inSentence` is skipped unless the sentence has such a role. It is asked once for each distinct role. */
  readonly forRoles?: (role: ResolvedRole, strict: boolean) => boolean;
  /** The same for concepts. */
  readonly forConcepts?: (concept: string) => boolean;

  /** Looks at one block alone. */
  inSentence?(context: SentenceContext, report: Report): void;
  /** Looks a block's summary up in the index. Reading the block itself is slow, so that is left for a finding. */
  acrossSentences?(context: IndexContext, report: Report): void;
  /** Looks at sentences that are joined by temporal or coreference relations. */
  inRelatedSentences?(context: RelatedContext, reportIn: (block: Block) => Report): void;
}

export interface Family {
  readonly title: string;
  readonly checks: readonly Check[];
}

export interface SentenceContext {
  readonly sentence: Sentence;
  /** One for each of the sentence's edges. */
  readonly uses: readonly RoleUse[];
  readonly vocabulary: Vocabulary;
  readonly strict: boolean;
  /** For building fixes only: a finding is kept for as long as its own block is unchanged. */
  readonly document: Document;
  readonly block: Block;
}

export interface IndexContext {
  readonly block: Block;
  readonly index: VariableIndex;
  readonly strict: boolean;
}

export interface RelatedContext {
  readonly sentences: RelatedSentences;
  readonly strict: boolean;
}

export type Report = (span: Span, message: string, details?: Details) => void;

export interface Details {
  /** Best first. They are built only when asked for. */
  readonly fixes?: (() => readonly Change[]) | undefined;
  readonly related?: readonly Related[] | undefined;
  /** It is not shown, but its safe fix is made with all the others. */
  readonly isQuiet?: boolean;
  /** For a milder case than the check's usual one. */
  readonly atMost?: Severity | undefined;
}

export interface Related {
  /** Left out for the finding's own block. */
  readonly block?: Block;
  readonly span: Span;
  readonly message: string;
}

/** A fix that keeps the meaning and leaves nothing to choose. It is applied on save and by `umr fix`. */
export function safe(title: string, ...edits: TextEdit[]): Change {
  return { title, safety: 'safe', edits };
}

export function review(title: string, ...edits: TextEdit[]): Change {
  return { title, safety: 'review', edits };
}
