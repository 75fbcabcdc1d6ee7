import type { z } from 'zod';
import type { conceptsSchema, documentRelationsSchema, rolesetsSchema, rolesSchema } from './vocabulary-schema';

type Named<Table extends Record<string, object>> = Readonly<Table[string] & { name: string }>;

export type RolesFile = z.infer<typeof rolesSchema>;
export type ConceptsFile = z.infer<typeof conceptsSchema>;
export type RolesetsFile = z.infer<typeof rolesetsSchema>;
export type DocumentRelationsFile = z.infer<typeof documentRelationsSchema>;

export type Role = Named<RolesFile['roles']>;
export type Dialect = Role['dialects'][number];
export type Reification = NonNullable<NonNullable<Role['reification']>['amr']>;
export type Concept = Named<ConceptsFile['concepts']>;
/** Its name is written as in a graph: `bark-01`. */
export type Roleset = Named<RolesetsFile['rolesets']>;
export type Keyword = Named<DocumentRelationsFile['keywords']>;

export interface DocumentRelation {
  readonly name: string;
  readonly group: string;
  readonly meaning: string;
  readonly example: string;
}

export interface RelationGroup {
  readonly name: string;
  readonly meaning: string;
  readonly relations: ReadonlyMap<string, DocumentRelation>;
}

/** A map, so that a word such as "constructor" finds nothing. */
export function byName<Entry extends object>(table: Record<string, Entry>): Map<string, Entry & { name: string }> {
  return new Map(Object.entries(table).map(([name, entry]) => [name, { ...entry, name }]));
}
