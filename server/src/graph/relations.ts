import { respelt } from '../schema/spellings';
import type { Relation, Sentence } from './sentence';
import type { Triple } from './triples';

export const DOCUMENT_TIME = 'document-creation-time';

/** A relation in today's spelling, so that `(DCT :Before s1r)` counts like any other. */
export function tripleOf({ source, role, target }: Pick<Relation, 'source' | 'role' | 'target'>): Triple {
  const end = (name: string): string => (/^s\d/.test(name) ? name : respelt('keywords', name));
  return [end(source), respelt('relations', role), end(target)];
}

export function groupOf({ group }: Relation): string {
  return group.role.text.toLowerCase();
}

export function triplesIn({ relations }: Sentence, group: string): Triple[] {
  return relations.filter((relation) => groupOf(relation) === group).map(tripleOf);
}

/** `(s1p :same-entity s2p)` */
export function printRelation({ source, role, target }: Pick<Relation, 'source' | 'role' | 'target'>): string {
  return `(${source} ${role} ${target})`;
}
