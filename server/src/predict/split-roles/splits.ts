import json from '../../../../rules/split-roles.json' with { type: 'json' };
import type { Split, SplitRoleRules } from './split-roles-schema';

// A test holds the file to its schema, which keeps zod off the start-up path.
const rules = json as SplitRoleRules;

export const SPLITS: readonly Split[] = Object.values(rules.splits);

export const WORD_LISTS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries(rules.wordLists).map(([name, words]) => [name, new Set(words)]),
);

export const SPLIT_OF_ROLE: ReadonlyMap<string, Split> = new Map(SPLITS.map((split) => [split.amrRole, split]));

export const SPLIT_OF_CONCEPT: ReadonlyMap<string, Split> = new Map(
  SPLITS.flatMap((split) => (split.reification ? [[split.reification, split] as const] : [])),
);

/** Whether UMR has the AMR role too, as it has `:source`, so that the role alone does not show if it was decided. */
export function keepsName(split: Split): boolean {
  return split.candidates.some(({ role }) => role === split.amrRole);
}
