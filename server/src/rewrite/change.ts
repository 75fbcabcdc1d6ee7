import { Sentence, type Node } from '../graph/sentence';
import { MAX_NESTING } from '../syntax/parse';
import { applyEdits, composeEdits, type TextEdit } from '../text/edits';
import { Refusal } from '../text/refusal';

/** The one kind of edit: quick fixes, fix-all, conversion and the command line all apply these. */
export interface Change {
  readonly title: string;
  /** Only a safe change is ever applied unasked. A model's guess is always for review. */
  readonly safety: 'safe' | 'review';
  /** Minimal edits to the sentence's block. */
  readonly edits: readonly TextEdit[];
}

/** A text that lacks this cannot be nested too deeply. */
const MANY_NODES = new RegExp(`^(?:[^(/]*[(/]){${MAX_NESTING}}`);

/** A sentence being edited in steps. Each step sees the result of the last, read afresh. */
export class Revision {
  /** All steps so far, as edits to the original. */
  edits: readonly TextEdit[] = [];
  private text: string;
  private read: Sentence | undefined;

  constructor(private readonly original: Sentence) {
    [this.text, this.read] = [original.source, original];
  }

  /** Many callers want only the edits, so the last step's result is read on demand. */
  get sentence(): Sentence {
    return (this.read ??= new Sentence(this.text, this.original.dialect));
  }

  /** The node with this variable, as it is now. */
  node(variable: string): Node {
    return this.sentence.variables.get(variable)!;
  }

  apply(edits: readonly TextEdit[]): this {
    if (!edits.length) return this;
    this.edits = composeEdits(this.original.source, this.edits, edits);
    [this.text, this.read] = [applyEdits(this.text, edits), undefined];
    if (
      this.original.top &&
      MANY_NODES.test(this.text) &&
      this.sentence.syntax.problems.some(({ code }) => code === 'nesting-limit')
    ) {
      throw new Refusal(`The graph would be nested more than ${MAX_NESTING} levels deep, so it is left as it is.`);
    }
    return this;
  }
}
