import type { Dialect, Sentence } from '../graph/sentence';
import type { Vocabulary } from '../schema/vocabulary';
import type { Check } from './check';
import { readRole, useOf, type RoleReading, type RoleUse } from './role-uses';

export interface Survey {
  readonly uses: readonly RoleUse[];
  /** The bits of the gated checks that have something to look at. */
  readonly wanted: number;
}

/** Half-typed words would otherwise pile up over a long sitting. */
const MAX_REMEMBERED = 50_000;
const MAX_GATES = 30;

/** Looks each role and concept up once for all checks, and so finds which checks a sentence can do without. */
export class Surveyor {
  private readonly gated: readonly Check[];
  private readonly roles = new Map<string, { reading: RoleReading; wanted: number }>();
  private readonly concepts = new Map<string, number>();

  constructor(
    checks: readonly Check[],
    private readonly vocabulary: Vocabulary,
    private readonly dialect: Dialect,
    private readonly strict: boolean,
  ) {
    this.gated = checks.filter((check) => check.forRoles ?? check.forConcepts).slice(0, MAX_GATES);
  }

  /** 0 for a check that always runs. */
  bitOf(check: Check): number {
    return this.gated.includes(check) ? 1 << this.gated.indexOf(check) : 0;
  }

  survey({ edges, nodes }: Sentence): Survey {
    for (const memory of [this.roles, this.concepts]) if (memory.size > MAX_REMEMBERED) memory.clear();
    const uses: RoleUse[] = [];
    let wanted = 0;
    for (const edge of edges) {
      const known = this.roles.get(edge.role) ?? this.learnRole(edge.role);
      uses.push(useOf(edge, known.reading));
      wanted |= known.wanted;
    }
    for (const { concept } of nodes) wanted |= this.concepts.get(concept) ?? this.learnConcept(concept);
    return { uses, wanted };
  }

  private learnRole(role: string): { reading: RoleReading; wanted: number } {
    const reading = readRole(role, this.vocabulary, this.dialect);
    const known = { reading, wanted: this.bitsOf((check) => check.forRoles?.(reading, this.strict)) };
    this.roles.set(role, known);
    return known;
  }

  private learnConcept(concept: string): number {
    const wanted = this.bitsOf((check) => check.forConcepts?.(concept));
    this.concepts.set(concept, wanted);
    return wanted;
  }

  private bitsOf(wants: (check: Check) => boolean | undefined): number {
    return this.gated.reduce((bits, check, at) => (wants(check) ? bits | (1 << at) : bits), 0);
  }
}
