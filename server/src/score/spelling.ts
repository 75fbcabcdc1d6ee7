// Every score compares labels as these functions give them, so that case and old spellings never count.
import { OLD_CONCEPTS, respelt, respeltRole } from '../schema/spellings';
import { unquote } from '../syntax/print';

const roles = new Map<string, string>();

export function comparableRole(role: string): string {
  if (!roles.has(role)) roles.set(role, respeltRole(role, 'umr').toLowerCase());
  return roles.get(role)!;
}

export function comparableConcept(concept: string): string {
  const lower = concept.toLowerCase();
  return OLD_CONCEPTS.get(lower) ?? lower;
}

export function comparableValue(value: string): string {
  return respelt('values', unquote(value));
}
