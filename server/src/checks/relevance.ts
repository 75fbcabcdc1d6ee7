import type { Dialect, Sentence } from '../graph/sentence';
import type { Vocabulary } from '../schema/vocabulary';
import type { Check } from './check';
import { resolveRole, useOf, type ResolvedRole, type RoleUse } from './role-uses';

export interface Relevance {
  readonly uses: readonly RoleUse[];
  /** A set of checks, as the sum of their `bitOf`: those whose `forRoles` or `forConcepts` fits the sentence. */
  readonly relevant: number;
}

/** Half-typed words would otherwise pile up over a long sitting. */
const MAX_REMEMBERED = 50_000;
/** As many as have a bit in a small integer. */
const MAX_SKIPPABLE = 30;

/** Looks each role and concept up once for all checks, and so finds which checks a sentence can do without. */
export class RelevanceFilter {
  private readonly skippable: readonly Check[];
  private readonly roles = new Map<string, { resolved: ResolvedRole; relevant: number }>();
  private readonly concepts = new Map<string, number>();

  constructor(
    checks: readonly Check[],
    private readonly vocabulary: Vocabulary,
    private readonly dialect: Dialect,
    private readonly strict: boolean,
  ) {
    this.skippable = checks.filter((check) => check.forRoles ?? check.forConcepts).slice(0, MAX_SKIPPABLE);
  }

  /** 0 for a check that always runs. */
  bitOf(check: Check): number {
    return this.skippable.includes(check) ? 1 << this.skippable.indexOf(check) : 0;
  }

  relevanceOf({ edges, nodes }: Sentence): Relevance {
    for (const memory of [this.roles, this.concepts]) if (memory.size > MAX_REMEMBERED) memory.clear();
    const uses: RoleUse[] = [];
    let relevant = 0;
    for (const edge of edges) {
      const known = this.roles.get(edge.role) ?? this.lookUpRole(edge.role);
      uses.push(useOf(edge, known.resolved));
      relevant |= known.relevant;
    }
    for (const { concept } of nodes) relevant |= this.concepts.get(concept) ?? this.lookUpConcept(concept);
    return { uses, relevant };
  }

  private lookUpRole(role: string): { resolved: ResolvedRole; relevant: number } {
    const resolved = resolveRole(role, this.vocabulary, this.dialect);
    const known = { resolved, relevant: this.bitsOf((check) => check.forRoles?.(resolved, this.strict)) };
    this.roles.set(role, known);
    return known;
  }

  private lookUpConcept(concept: string): number {
    const relevant = this.bitsOf((check) => check.forConcepts?.(concept));
    this.concepts.set(concept, relevant);
    return relevant;
  }

  private bitsOf(wants: (check: Check) => boolean | undefined): number {
    return this.skippable.reduce((bits, check, at) => (wants(check) ? bits | (1 << at) : bits), 0);
  }
}
