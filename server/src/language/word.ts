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
  readonly entity?: string | undefined;
  /** Where the word names a PropBank predicate: a verb, or a noun or adjective such as "decision" or "afraid". */
  readonly predicate?: Predicate | undefined;
  /** For the head of a name, the types of named entity that it may have, as AMR calls them. */
  readonly nameTypes?: readonly Scored[] | undefined;
  /** For a noun, name or pronoun, the kinds of thing that it may stand for. */
  readonly entities?: readonly Scored[] | undefined;
  /** The roles by which a graph may hang this word's node under its head's, as AMR spells them: `:mod`, `:ARG1-of`. */
  readonly graphRoles?: readonly Scored[] | undefined;
  /** For a word that has rolesets, the probability that a graph uses one of them, and not the plain word. */
  readonly rolesetInGraph?: number | undefined;
  /** The probability that the word is an event as UMR counts them, and its aspects if it is one. */
  readonly event?: { readonly probability: number; readonly aspects: readonly Scored[] } | undefined;
  /** If the word heads an adverbial clause, how that clause may bear on its matrix, such as `cause` or `time`. */
  readonly clauseRelations?: readonly Scored[] | undefined;
  /** For a pronoun, the earlier words of its sentence that may stand for the same thing. */
  readonly antecedents?: readonly Scored<number>[] | undefined;
}

export interface Parse {
  readonly words: readonly Word[];
  /** Each word in its context, as the parser sees it. Small classifiers read these. */
  readonly vectors: readonly Float32Array[];
  /** The same, as the semantic network sees it. */
  readonly meanings: readonly Float32Array[];
  /** Each word out of context: the sum of its pieces' embeddings. */
  readonly spellings: readonly Float32Array[];
}

export interface Predicate {
  /** That PropBank would take the word for a predicate here. */
  readonly probability: number;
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
