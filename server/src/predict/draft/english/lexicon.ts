/** models/concepts.json: what English words become in a graph, beyond their PropBank senses. */
export interface ConceptLexicon {
  /** The noun that an adjective pertains to: `atom` for "atomic", and `Peru` for "Peruvian". */
  readonly pertainyms: Readonly<Record<string, string>>;
  /** The type of each well-known name, in lower case. */
  readonly nameTypes: Readonly<Record<string, string>>;
  /** A noun as a predicate, or as one of its arguments: `person :ARG0-of teach-01` for "teacher". */
  readonly verbalisations: Readonly<Record<string, string>>;
  /** The adjective that a prefix negates: `happy` for "unhappy". */
  readonly negations: Readonly<Record<string, string>>;
  readonly offices: readonly string[];
  readonly relatives: readonly string[];
  readonly bodyParts: readonly string[];
}
