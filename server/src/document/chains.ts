import type { Document } from './document';
import { isIdentity, type Endpoint, type RelatedSentences, type ResolvedRelation } from './related-sentences';
import { IDENTITY_ROLES, summaryOf } from './summary';
import { variableIndexOf } from './variable-index';

/** Coreference chains: the nodes that are known to be the same. Each chain is known by the id of one of them. */
export class Chains {
  private readonly parents: number[];

  constructor({ endpoints }: RelatedSentences) {
    this.parents = endpoints.map(({ id }) => id);
  }

  static of(sentences: RelatedSentences): Chains {
    const chains = new Chains(sentences);
    for (const relation of sentences.relations) if (isIdentity(relation)) chains.join(relation);
    return chains;
  }

  find({ id }: Endpoint): number {
    let root = id;
    while (this.parents[root] !== root) root = this.parents[root] = this.parents[this.parents[root]!]!;
    return root;
  }

  /** The source's chain takes in the target's. */
  join({ source, target }: ResolvedRelation): void {
    this.parents[this.find(target)] = this.find(source);
  }
}

/** The other variables that coreference relations join to this one, at any remove. */
export function coreferents(document: Document, variable: string): string[] {
  const index = variableIndexOf(document);
  const chain = new Set([variable]);
  for (const member of chain) {
    for (const block of [...index.defining(member), ...index.mentioning(member)]) {
      for (const { source, role, target } of summaryOf(block).relations) {
        if (IDENTITY_ROLES.has(role) && (source === member || target === member)) chain.add(source).add(target);
      }
    }
  }
  return [...chain].slice(1);
}
