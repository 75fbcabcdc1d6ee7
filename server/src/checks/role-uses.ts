import type { Dialect, Edge } from '../graph/sentence';
import { baseRole, isInverse } from '../graph/triples';
import type { Role } from '../schema/entries';
import { respeltRole } from '../schema/spellings';
import type { Vocabulary } from '../schema/vocabulary';

/** What a role, as it is written, is taken to be. */
export interface ResolvedRole {
  readonly written: string;
  /** The role as it should be spelt; as it is written, if no spelling of it is known. */
  readonly spelling: string;
  /** That spelling with any inverse turned round. */
  readonly base: string;
  readonly isInverse: boolean;
  readonly entry: Role | undefined;
  readonly keywords: readonly string[] | undefined;
}

export interface RoleUse extends ResolvedRole {
  readonly edge: Edge;
}

export function resolveRole(written: string, vocabulary: Vocabulary, dialect: Dialect): ResolvedRole {
  const candidates = [written, respeltRole(written, dialect), respeltRole(written, 'umr')].map((spelling) => {
    const base = baseRole(spelling);
    const entry = vocabulary.role(base);
    return {
      written,
      spelling,
      base,
      isInverse: isInverse(spelling),
      entry,
      keywords: entry?.values && Object.keys(entry.values),
    };
  });
  const native = candidates.find(({ entry }) => entry?.dialects.includes(dialect));
  return native ?? candidates.find(({ entry }) => entry) ?? candidates[0]!;
}

export function useOf(edge: Edge, { written, spelling, base, isInverse, entry, keywords }: ResolvedRole): RoleUse {
  return { edge, written, spelling, base, isInverse, entry, keywords };
}
