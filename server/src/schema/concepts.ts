import conceptTable from '../../../rules/concepts.json';
import rolesetTable from '../../../rules/rolesets.json';
import { byName, type Concept, type ConceptsFile, type Roleset, type RolesetsFile } from './entries';

const { concepts, entityTypes } = conceptTable as ConceptsFile;

/** The types that a named entity can have. */
export const ENTITY_TYPES = byName(entityTypes);

/** Abstract concepts and entity types. */
export const CONCEPTS: ReadonlyMap<string, Concept> = new Map([
  ...Array.from(ENTITY_TYPES, ([name, { category, ...rest }]): [string, Concept] => [
    name,
    { ...rest, kind: 'entity', meaning: `A type of named entity (${category}).`, roles: [':wiki', ':name'] },
  ]),
  ...byName(concepts),
]);

/** The -91 and -92 rolesets, which belong to AMR and UMR rather than to a language. */
export const ROLESETS: ReadonlyMap<string, Roleset> = byName((rolesetTable as RolesetsFile).rolesets);

/** In use in the English releases, though the frame files do not define them. */
export const UNFRAMED: ReadonlySet<string> = new Set(rolesetTable.unframed);

const NEVER_EVENTS = new Set([
  ...[...ROLESETS.values()].filter(({ kind }) => kind).map(({ name }) => name),
  ...[...CONCEPTS.values()].filter(({ kind }) => kind === 'discourse').map(({ name }) => name),
]);

/** Connectives and records such as `publication-91` can have arguments, but have no aspect or modality. */
export function isNeverEvent(concept: string): boolean {
  return NEVER_EVENTS.has(concept);
}
