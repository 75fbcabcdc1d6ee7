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
}
