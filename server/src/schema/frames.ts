import type { Roleset } from './entries';

/** A folder of frame files, cut down to what hovers and checks need. It is what the cache holds. */
export interface FrameIndex {
  /** By the name used in graphs: `bark-01`, `take-off-04`. */
  readonly rolesets: Record<string, Pick<Roleset, 'meaning' | 'arguments'>>;
  /** The rolesets of each lemma or alias, with hyphens between its words. */
  readonly senses: Record<string, string[]>;
}

/** The rolesets of one language. */
export class Frames {
  constructor(private readonly index: FrameIndex) {}

  roleset(name: string): Roleset | undefined {
    const { rolesets } = this.index;
    return Object.hasOwn(rolesets, name) ? { ...rolesets[name]!, name, dialects: ['amr', 'umr'] } : undefined;
  }

  senses(lemma: string): Roleset[] {
    const { senses } = this.index;
    return Object.hasOwn(senses, lemma) ? senses[lemma]!.map((name) => this.roleset(name)!) : [];
  }

  get names(): string[] {
    return Object.keys(this.index.rolesets);
  }
}
