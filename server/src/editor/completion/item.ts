import type { TextEdit } from '../../text/edits';
import type { Span } from '../../text/span';
import type { Cursor } from '../cursor';

export interface Completion {
  readonly label: string;
  readonly kind: 'role' | 'value' | 'variable' | 'word' | 'concept';
  readonly description?: string | undefined;
  /** Markdown. */
  readonly documentation?: string | undefined;
  /** What the typed letters are matched against, if not the label. */
  readonly filter?: string;
  /** What is inserted before and after the cursor. By default, the label before it. */
  readonly text?: readonly [before: string, after: string];
  readonly otherEdits?: readonly TextEdit[];
  /** Something has to follow, so the next list opens at once. */
  readonly leadsOn?: boolean;
}

/** Best first. Each takes the place of `span`. */
export interface Completions {
  readonly span: Span;
  readonly items: readonly Completion[];
}

/** The word that is being typed, and the text before it without the blanks in between. */
export interface Typing extends Cursor {
  readonly word: Span;
  readonly typed: string;
  readonly before: string;
}

export interface ConceptOption {
  readonly concept: string;
  /** The positions of the words that it stands for. */
  readonly words?: readonly number[];
  /** The words of its name, for a named entity. */
  readonly name?: readonly string[] | undefined;
  readonly description?: string | undefined;
  readonly documentation?: string | undefined;
}
