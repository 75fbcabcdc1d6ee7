import alignment from '../../../rules/alignment.json';
import conversion from '../../../rules/conversion.json';
import type { AlignmentRules, ConversionRules } from './rules-schema';

export const RULES: ConversionRules = conversion;
export const WORD_RULES: AlignmentRules = alignment;

export const PRONOUNS = asMap(RULES.pronouns);
export const SPEECH = asMap(RULES.speech);

/** Concepts are users' text, and `constructor` is a key of every plain object. */
export function asMap<T>(table: Readonly<Record<string, T>>): ReadonlyMap<string, T> {
  return new Map(Object.entries(table));
}
