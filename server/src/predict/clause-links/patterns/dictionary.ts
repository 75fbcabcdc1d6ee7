import dictionary from '../../../../../rules/constructions.json';
import type { Dialect } from '../../../graph/sentence';
import type { Pattern, PatternFile } from './patterns-schema';
import type { Relation } from './relations';

/** A relation, with the skeleton that expresses it in each dialect. */
export interface Sense extends Readonly<Record<Dialect, string>> {
  readonly relation: Relation;
}

export interface Construction {
  readonly name: string;
  readonly example: string | undefined;
  readonly patterns: readonly Pattern[];
  /** The commonest first. */
  readonly senses: readonly Sense[];
}

const BUILT_IN = dictionary as PatternFile;

export function constructionsOf(file: PatternFile): Construction[] {
  const usual = { ...BUILT_IN.skeletons, ...file.skeletons };
  return (file.constructions ?? []).map(({ name, example, patterns, senses }) => ({
    name,
    example,
    patterns: patterns ?? [{ subordinator: name.toLowerCase().trim().split(/\s+/).join(' ') }],
    senses: senses.map((sense) => {
      const {
        relation,
        amr = '',
        umr = amr,
      } = typeof sense === 'string' ? { relation: sense, ...usual[sense] } : sense;
      return { relation, amr, umr };
    }),
  }));
}

export const CONSTRUCTIONS: readonly Construction[] = constructionsOf(BUILT_IN);
