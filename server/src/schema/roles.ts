import table from '../../../rules/roles.json';
import type { Dialect, Reification, Role, RolesFile } from './entries';

/** With every key present the entries have one shape, which the engine reads much faster. */
const OPTIONAL_KEYS = {
  repeats: undefined,
  becomes: undefined,
  reification: undefined,
  values: undefined,
  strict: undefined,
};

export const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries((table as RolesFile).roles).map(([name, role]) => [name, { name, ...OPTIONAL_KEYS, ...role }]),
);

const FAMILIES: readonly (readonly [family: string, members: RegExp])[] = [
  [':ARGn', /^:ARG(?:\d|1[01])$/],
  [':opN', /^:op[1-9]\d*$/],
  [':sntN', /^:snt[1-9]\d*$/],
  [':prep-x', /^:prep-[a-z-]+$/],
  [':conj-x', /^:conj-[a-z-]+$/],
];

/** Whether this is the name of a family, such as `:opN`, rather than a role that can be written. */
export function isFamily(name: string): boolean {
  return FAMILIES.some(([family]) => family === name);
}

/** The entry of a role that is not an inverse; `:op3` gives that of `:opN`. */
export function builtInRole(name: string): Role | undefined {
  const family = FAMILIES.find(([, members]) => members.test(name))?.[0];
  return family ? ROLES.get(family) : isFamily(name) ? undefined : ROLES.get(name);
}

/** What a role of one dialect can be in the other: several for a split role, and none if the other lacks it. */
export function counterparts(name: string, from: Dialect): readonly string[] {
  const role = builtInRole(name);
  if (!role) return [];
  const itself = role.dialects.length > 1 ? [name] : [];
  if (from === 'amr') return role.becomes ?? itself;
  const origins = [...ROLES.values()].filter((other) => other.becomes?.includes(name));
  return [...new Set([...itself, ...origins.map((origin) => origin.name)])];
}

export function reificationOf(name: string, dialect: Dialect): Reification | undefined {
  return ROLES.get(name)?.reification?.[dialect];
}

/** The role that a concept such as `be-located-at-91` stands for. */
export function roleReifiedBy(concept: string, dialect: Dialect): Role | undefined {
  return [...ROLES.values()].find((role) => role.reification?.[dialect]?.concept === concept);
}
