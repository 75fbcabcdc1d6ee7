import table from '../../../rules/document-relations.json';
import { byName, type DocumentRelation, type DocumentRelationsFile, type Keyword, type RelationGroup } from './entries';

const { groups, keywords } = table as DocumentRelationsFile;

/** `:temporal`, `:modal` and `:coref`. */
export const RELATION_GROUPS: ReadonlyMap<string, RelationGroup> = new Map(
  Object.entries(groups).map(([group, { meaning, relations }]) => {
    const entries = Object.entries(relations).map(([name, entry]) => [name, { ...entry, name, group }] as const);
    return [group, { name: group, meaning, relations: new Map(entries) }];
  }),
);

/** The fixed nodes of the document graph, such as `author`. */
export const KEYWORDS: ReadonlyMap<string, Keyword> = byName(keywords);

/** The relation in the given group, or else in the first group that has it. */
export function documentRelation(name: string, group = ''): DocumentRelation | undefined {
  const candidates = [RELATION_GROUPS.get(group), ...RELATION_GROUPS.values()];
  return candidates.find((each) => each?.relations.has(name))?.relations.get(name);
}
