import type { Choice } from '../graph/draft';
import type { Node, Sentence } from '../graph/sentence';
import type { Analysis } from '../language/analysis';
import type { Inference } from '../language/inference';
import { alignGraph, type Alignment } from '../predict/alignment/aligner';
import { givenAlignment } from '../predict/alignment/given';
import { plain } from '../predict/alignment/spelling';
import type { AspectModel } from '../predict/aspect/judge';
import type { Lexicon } from '../predict/draft/english/lexicon';
import { Grammar } from '../predict/grammar';
import { wordsOf } from '../predict/words';
import type { Proposal, Subject } from '../proposals/proposal';
import { Revision } from '../rewrite/change';
import { variablesLost } from '../rewrite/delete';
import type { TextEdit } from '../text/edits';

export interface ConversionOptions {
  /** The document's language is not English, so nothing is read from its words. */
  readonly isForeign?: boolean | undefined;
  /** Whether another sentence mentions a variable. Its node is then never removed. */
  readonly isMentionedElsewhere?: ((variable: string) => boolean) | undefined;
  /** The variable of the only node to convert. */
  readonly only?: string | undefined;
  /** Whether the sentence is about to leave its AMR file. */
  readonly isLeavingAmr?: boolean;
  /** Whether the graph is only the links between clauses, so that nothing is added to it. */
  readonly isBare?: boolean | undefined;
  /** The project's choice: whether singular nouns are marked as well as plural ones. */
  readonly singular?: boolean | undefined;
}

/** What the models have to say about a sentence. The stages work without any of it. */
export interface Insight {
  readonly inference?: Inference | undefined;
  readonly analysis?: Analysis | undefined;
  readonly aspectModel?: AspectModel | undefined;
  readonly lexicon?: Lexicon | undefined;
  /** By variable, for pronouns that leave it open. */
  readonly animacy?: ReadonlyMap<string, boolean>;
}

/** One sentence on its way through the stages. Nodes are followed by their variables, since each step reads it afresh. */
export class Conversion extends Revision {
  readonly words: readonly string[];
  readonly plainWords: readonly string[];
  readonly isForeign: boolean;
  insight: Insight = {};
  /** As they were made. `currentProposals` finds them in the graph as it has since become. */
  readonly proposals: Proposal[] = [];
  /** By variable, the node that has taken a node's place, or been put around it. */
  readonly successors = new Map<string, string>();

  private known: Alignment | undefined;
  /** The variables of removed nodes. A new node may be given one of them. */
  private readonly freed = new Set<string>();

  constructor(
    readonly source: Sentence,
    readonly options: ConversionOptions = {},
  ) {
    super(source);
    this.words = wordsOf(source);
    this.plainWords = this.words.map(plain);
    this.isForeign = options.isForeign ?? false;
  }

  /** The nodes that a stage may convert. */
  get nodes(): readonly Node[] {
    const { only } = this.options;
    return only === undefined ? this.sentence.nodes : this.sentence.nodes.filter(({ variable }) => variable === only);
  }

  get grammar(): Grammar {
    return new Grammar(this.insight.analysis, (node) => this.positionsOf(node));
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

  /** The source is aligned first, while its pronouns and modals still show. A new node is aligned when it appears. */
  positionsOf({ variable }: Node): readonly number[] {
    if (!this.known) {
      this.known = alignGraph(this.source, this.words, givenAlignment(this.source));
      for (const freed of this.freed) this.known.delete(freed);
    }
    if (!this.known.has(variable)) this.known = alignGraph(this.sentence, this.words, this.known);
    return this.known.get(variable) ?? [];
  }

  /** For a stage that knows the words of a node that it has added. */
  align(node: Node, positions: readonly number[]): void {
    this.positionsOf(node);
    this.known!.set(node.variable, positions);
  }

  /** The words of each node that had no alignment line in the source, or none that counts. */
  openAlignments(): Alignment {
    const given = givenAlignment(this.source);
    const isOpen = ({ variable }: Node): boolean =>
      this.freed.has(variable) || !given.has(variable) || !this.source.alignments.has(variable);
    return new Map(this.sentence.nodes.filter(isOpen).map((node) => [node.variable, this.positionsOf(node)]));
  }

  /** Whether a word that matches the pattern stands for the node, or for none of the others with its concept. */
  hasOwnWord(node: Node, pattern: string | undefined): boolean {
    if (pattern === undefined) return false;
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

  /** Remembers a guess, and gives the value to write. */
  propose(subject: Subject, choice: Choice): string {
    if (choice.options.length > 1) this.proposals.push({ ...subject, ...choice });
    return choice.options[0]!.value;
  }
}
