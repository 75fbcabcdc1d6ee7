import type { AspectModel } from '../predict/aspect/judge';
import type { Node, Sentence } from '../graph/sentence';
import { couldBeEnglish } from '../language/english';
import type { Inference } from '../language/inference';
import { siteOf, type Doubt, type Option } from '../proposals/doubt';
import { Revision } from '../rewrite/change';
import { variablesLost } from '../rewrite/delete';
import type { TextEdit } from '../text/edits';
import { alignGraph, type Alignment } from '../predict/alignment/aligner';
import { givenAlignment } from '../predict/alignment/given';
import { plain } from '../predict/alignment/spelling';
import { RULES } from './rules';
import { wordsOf, type ParsedText } from '../predict/words';

export interface ConversionOptions {
  /** Whether another sentence mentions a variable. Its node is then never removed. */
  readonly isMentionedElsewhere?: ((variable: string) => boolean) | undefined;
  /** The variable of the only node to convert. */
  readonly only?: string | undefined;
  /** Whether the sentence is about to leave its AMR file. */
  readonly isLeavingAmr?: boolean;
}

/** What the models have to say about a sentence. The stages work without any of it. */
export interface Insight {
  readonly isForeign?: boolean;
  readonly inference?: Inference | undefined;
  readonly parsed?: ParsedText | undefined;
  readonly aspectModel?: AspectModel | undefined;
  /** By variable, for pronouns that leave it open. */
  readonly animacy?: ReadonlyMap<string, boolean>;
}

const LEAST_OFFERED = 0.05;
const MOST_OPTIONS = 4;

/** One sentence on its way through the stages. Nodes are followed by their variables, since each step reads it afresh. */
export class Conversion extends Revision {
  readonly words: readonly string[];
  readonly plainWords: readonly string[];

  insight: Insight = {};
  private readonly unsure: Doubt[] = [];
  private known: Alignment | undefined;
  private looksForeign: boolean | undefined;
  /** The variables of removed nodes. A new node may be given one of them. */
  private readonly freed = new Set<string>();

  constructor(
    private readonly source: Sentence,
    readonly options: ConversionOptions = {},
  ) {
    super(source);
    this.words = wordsOf(source);
    this.plainWords = this.words.map(plain);
  }

  /** The models know English words better than the test that stands in for them. */
  get isForeign(): boolean {
    return this.insight.isForeign ?? (this.looksForeign ??= this.words.length > 0 && !couldBeEnglish(this.words, []));
  }

  /** The nodes that a stage may convert. */
  get nodes(): readonly Node[] {
    const { only } = this.options;
    return only === undefined ? this.sentence.nodes : this.sentence.nodes.filter(({ variable }) => variable === only);
  }

  /** The source is aligned first, while its pronouns and modals still show. A new node is aligned when it appears. */
  get alignment(): Alignment {
    if (!this.known) {
      this.known = alignGraph(this.source, this.words, givenAlignment(this.source));
      for (const variable of this.freed) this.known.delete(variable);
    }
    const { known } = this;
    if (this.sentence.nodes.some(({ variable }) => !known.has(variable))) {
      this.known = alignGraph(this.sentence, this.words, known);
    }
    return this.known;
  }

  /** The unsure decisions. A role is followed if one of its ends has since given way to another node. */
  get doubts(): Doubt[] {
    return this.unsure.map((doubt) => {
      if (!doubt.target || siteOf(this.sentence, doubt)) return doubt;
      const [moved, rival] = this.sentence.edges.filter(
        ({ source, role, target }) =>
          role === doubt.options[0]!.value && (source.variable === doubt.variable || target?.variable === doubt.target),
      );
      return moved?.target && !rival
        ? { ...doubt, variable: moved.source.variable, target: moved.target.variable }
        : doubt;
    });
  }

  override apply(edits: readonly TextEdit[]): this {
    const before = this.sentence;
    super.apply(edits);
    for (const variable of edits.length ? variablesLost(before, this.sentence) : []) {
      this.freed.add(variable);
      this.known?.delete(variable);
    }
    return this;
  }

  positionsOf(node: Node): readonly number[] {
    return this.alignment.get(node.variable) ?? [];
  }

  /** The words of each node that had no alignment line in the source, or none that counts. */
  openAlignments(): Alignment {
    const given = givenAlignment(this.source);
    const isOpen = ({ variable }: Node): boolean =>
      this.freed.has(variable) || !given.has(variable) || !this.source.alignments.has(variable);
    return new Map(this.sentence.nodes.filter(isOpen).map((node) => [node.variable, this.positionsOf(node)]));
  }

  /** Whether a word that matches the pattern stands for the node, or for none of the others with its concept. */
  hasOwnWord(node: Node, pattern: string): boolean {
    const own = new RegExp(`^(?:${pattern})$`);
    const found = [...this.plainWords.keys()].filter((position) => own.test(this.plainWords[position]!));
    if (!found.length) return false;
    const twins = this.sentence.nodes.filter((other) => other !== node && other.concept === node.concept);
    return found.some((position) => !twins.some((twin) => this.positionsOf(twin).includes(position)));
  }

  /** Whether a document graph, here or in another sentence, needs the node. */
  isLinked({ variable }: Node): boolean {
    if (this.sentence.relations.some(({ source, target }) => source === variable || target === variable)) return true;
    return this.options.isMentionedElsewhere?.(variable) ?? false;
  }

  /** Gives the best option, and remembers the decision for review if it is unsure. */
  decide(about: Omit<Doubt, 'options'>, options: readonly Option[]): string {
    const [best, ...others] = options;
    if (best!.probability < RULES.reviewBelow) {
      const offered = others.filter(({ probability }, rank) => rank === 0 || probability >= LEAST_OFFERED);
      this.unsure.push({ ...about, options: [best!, ...offered].slice(0, MOST_OPTIONS) });
    }
    return best!.value;
  }
}

/** For a rule that lists answers without knowing which is right: the first counts half as much again as each other. */
export function inOrderOfPreference(values: readonly string[]): Option[] {
  const total = values.length + 0.5;
  return values.map((value, rank) => ({ value, probability: (rank ? 1 : 1.5) / total }));
}
