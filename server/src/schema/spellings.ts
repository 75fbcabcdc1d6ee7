import { LRUCache } from 'lru-cache';
import table from '../../../rules/spellings.json';

type Kind = Exclude<keyof typeof table, '$schema' | 'concepts'>;

export const OLD_CONCEPTS: ReadonlyMap<string, string> = new Map(Object.entries(table.concepts));

const tables = new Map<Kind, Map<string, string>>();

/** Today's UMR spelling of something that the guidelines or UMR-Writer spell otherwise, whatever its case. */
export function renamed(kind: Kind, written: string): string | undefined {
  if (!tables.has(kind)) {
    tables.set(kind, new Map(Object.entries(table[kind]).map(([old, current]) => [old.toLowerCase(), current])));
  }
  return tables.get(kind)!.get(written.toLowerCase());
}

/** As `renamed`, and otherwise in lower case. Whether the result exists is for the caller to look up. */
export function respelt(kind: 'values' | 'relations' | 'keywords', written: string): string {
  return renamed(kind, written) ?? written.toLowerCase();
}

/** A role in lower case, apart from `:ARGn`, and for UMR under today's name. An inverse stays one. */
export function respeltRole(written: string, dialect: 'amr' | 'umr'): string {
  return respeltRoles[dialect].memo(written);
}

/** A file has few roles, and every pass over its graphs asks for them all. */
const respeltRoles = { amr: spellerFor('amr'), umr: spellerFor('umr') };

function spellerFor(dialect: 'amr' | 'umr'): LRUCache<string, string> {
  const memoMethod = (written: string): string => {
    const [, base, inverse] = /^(.*?)((?:-of)?)$/s.exec(written.toLowerCase())!;
    const current = dialect === 'umr' ? renamed('roles', base!) : undefined;
    return (current ?? base!.replace(/^:arg(?=\d)/, ':ARG')) + inverse!;
  };
  return new LRUCache({ max: 1000, memoMethod });
}
