import type { Scored } from './scored';

/** The `head` of the word at the top of a tree. */
export const ROOT = -1;

/** A word in a Universal Dependencies tree. */
export interface Word {
  /** Position in the sentence, from 0. */
  readonly index: number;
  readonly form: string;
  readonly lemma: string;
  /** Universal part of speech, such as `VERB`. */
  readonly upos: string;
  /** Penn Treebank tag, such as `VBD`. */
  readonly xpos: string;
  /** Such as `{ Tense: "Past", VerbForm: "Fin" }`. */
  readonly features: Readonly<Record<string, string>>;
  /** The index of the word that this one depends on, or `ROOT`. */
  readonly head: number;
  /** The dependency relation with its subtype, such as `nsubj:pass`. */
  readonly relation: string;
  /** The kind of thing that a noun names, such as `person` or `place`. */
  readonly entity?: string;
  /** Where the word names a PropBank predicate: a verb, or a noun or adjective such as "decision" or "afraid". */
  readonly predicate?: Predicate;
  /** For the head of a name, the types of named entity that it may have, as AMR calls them. */
  readonly nameTypes?: readonly Scored[];
}

export interface Predicate {
  /** Rolesets as graphs spell them, such as `take-off-04`. */
  readonly senses: readonly Scored[];
  readonly arguments: readonly Argument[];
}

export interface Argument {
  /** The index of the word that heads the argument in the tree: the noun, and not its preposition. */
  readonly word: number;
  /** PropBank's labels, such as `ARG0` and `ARGM-TMP`. */
  readonly roles: readonly Scored[];
}
