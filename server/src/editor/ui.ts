import type { BlockEdits } from '../document/document';
import type { Location } from './cursor';

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly description?: string | undefined;
  readonly detail?: string | undefined;
  readonly picked?: boolean;
}

/** A stretch of inserted text, and the same with tab stops, for editors that have snippets. */
export interface Snippet {
  readonly text: string;
  readonly withStops: string;
}

export interface Progress {
  /** Lets other requests through. It rejects once the user has cancelled, so that nothing is left half done. */
  report(done: number, total: number): Promise<void>;
}

/** What a command can ask of the editor. A question that the user dismisses ends the command, by a rejection. */
export interface Ui {
  pick<T>(title: string, choices: readonly Choice<T>[]): Promise<T>;
  pickMany<T>(title: string, choices: readonly Choice<T>[]): Promise<T[]>;
  /** Offers the suggestions, and takes any other text too. */
  ask(title: string, suggestions?: readonly Omit<Choice<never>, 'value'>[]): Promise<string>;
  tell(message: string): void;
  reveal(location: Location): Promise<void>;
  withProgress<T>(title: string, work: (progress: Progress) => Promise<T>): Promise<T>;
  /** One step for undo. It is refused if any of the blocks has changed in the meantime. */
  apply(title: string, edits: BlockEdits, snippet?: Snippet): Promise<void>;
  /** Opens a new, unsaved file beside this one. */
  show(text: string, language: string): Promise<void>;
}
