import type { Sentence } from '../graph/sentence';
import type { Triple } from '../graph/triples';

/** Words one annotation's differences. It waits for the whole document, as a relation can reach any sentence. */
export class Wording {
  private readonly sentences: { concepts: Map<string, string>; triples: readonly Triple[]; worded: string[] }[] = [];

  /** The list that `finish` fills with what `triples` then holds. */
  add({ nodes }: Sentence, triples: readonly Triple[]): string[] {
    const worded: string[] = [];
    this.sentences.push({ concepts: new Map(nodes.map((node) => [node.variable, node.concept])), triples, worded });
    return worded;
  }

  finish(): void {
    const everywhere = new Map(this.sentences.flatMap(({ concepts }) => [...concepts]));
    for (const { concepts, triples, worded } of this.sentences) {
      const name = (variable: string): string => concepts.get(variable) ?? everywhere.get(variable) ?? variable;
      for (const [source, role, target] of triples) {
        if (role === ':instance') worded.push(target);
        else worded.push(role === ':top' ? `${name(source)} is the top` : `${name(source)} ${role} ${name(target)}`);
      }
    }
  }
}
