import { respelt } from '../../schema/spellings';
import type { RoleUse } from '../role-uses';

export const NUMBER = /^[-+]?\d+(?:[.:/]\d+)*(?:[eE][-+]?\d+)?$/;

/** The keyword of the role that the edge's value is a spelling of. */
export function keywordFor({ keywords, edge: { value } }: RoleUse): string | undefined {
  if (!keywords || value === undefined) return undefined;
  if (keywords.includes(value)) return value;
  const current = respelt('values', value);
  return keywords.includes(current) ? current : undefined;
}

export function isQuoted(value: string): boolean {
  return value[0] === '"';
}

/** A word with no quotes, as opposed to a string, a number or a sign. */
export function isBareWord(value: string): boolean {
  return !isQuoted(value) && value !== '-' && value !== '+' && !NUMBER.test(value);
}

export function isNameWord({ edge, entry }: RoleUse): boolean {
  return entry?.name === ':opN' && edge.source.concept === 'name';
}
