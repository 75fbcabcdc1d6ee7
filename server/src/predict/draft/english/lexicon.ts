import type { Inference } from '../../../language/inference';
import type { RolesetEntry, RolesetTable } from '../../../language/rolesets';
import type { Ranker } from './ranking';

/** models/concepts.json: what English words become in a graph, beyond their PropBank senses. */
export interface ConceptTables {
  /** The noun that an adjective pertains to: `atom` for "atomic", and `Peru` for "Peruvian". */
  readonly pertainyms: Readonly<Record<string, string>>;
  /** The type of each well-known name, in lower case. */
  readonly nameTypes: Readonly<Record<string, string>>;
  /** A noun as a predicate, or as one of its arguments: `person :ARG0-of teach-01` for "teacher". */
  readonly verbalisations: Readonly<Record<string, string>>;
  /** The adjective that a prefix negates: `happy` for "unhappy". */
  readonly negations: Readonly<Record<string, string>>;
  readonly offices: readonly string[];
  /** Callings such as "doctor", which are no office in AMR. */
  readonly professions: readonly string[];
  readonly relatives: readonly string[];
  readonly bodyParts: readonly string[];
}

/** models/drafter.json: what was learnt from the shared graphs. */
export interface DrafterModel {
  /** By lemma and part of speech, how often the word stood for each fragment. */
  readonly counts: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly fragments: Ranker;
  readonly roles: Ranker;
}

export interface Lexicon extends ConceptTables, DrafterModel {
  readonly rolesets: RolesetTable;
  /** By concept. */
  readonly entries: ReadonlyMap<string, RolesetEntry>;
}

const lexicons = new WeakMap<object, Lexicon>();

export async function loadLexicon(inference: Inference): Promise<Lexicon> {
  const rolesets = (await inference.metadata('rolesets')) as RolesetTable;
  const [tables, model] = [await inference.metadata('concepts'), await inference.metadata('drafter')] as [
    ConceptTables,
    DrafterModel,
  ];
  if (!lexicons.has(rolesets)) {
    lexicons.set(rolesets, {
      ...tables,
      ...model,
      rolesets,
      entries: new Map(rolesets.rolesets.map((entry) => [entry[0], entry])),
    });
  }
  return lexicons.get(rolesets)!;
}

export function namesOffice({ offices }: ConceptTables, title: string): boolean {
  return offices.includes(title.replace(/^(?:vice|co|ex)-/, ''));
}

/** A digit for each numbered argument. A verb that PropBank lacks is taken to have the usual three. */
export function numbersOf({ entries }: Lexicon, concept: string): string {
  return entries.get(concept)?.[1] ?? (/-[0-8]\d$/.test(concept) ? '012' : '');
}
