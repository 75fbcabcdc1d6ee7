import type { Triple } from '../graph/triples';
import { printRanges } from '../syntax/print';
import { comparable, type Comparable, type ComparableNode } from './comparable';
import { counterpartsOf, warningsAbout } from './counterparts';
import { Measurements, type LayeredScore } from './measurements';
import { pairSentences, type Annotated, type Pair } from './pairing';
import { smatch, type GraphMatch } from './smatch';
import { layerScoreOf, scoreOf, type LayerScore, type Score, type Tally } from './tally';
import { Wording } from './wording';

export interface SentenceAgreement extends Score {
  /** Set when folders are compared. */
  readonly file: string | undefined;
  /** The id, else the number. */
  readonly sentence: string;
  readonly text: string | undefined;
  /** Set when only one of the annotations has the sentence. */
  readonly missingFrom: 'A' | 'B' | undefined;
  /** The graph's triples, then alignments, with the role `:words`, then document relations. */
  readonly onlyInA: Triple[];
  readonly onlyInB: Triple[];
  /** The same differences with concepts for variables, as in `cat :mod big`. */
  readonly wordedA: string[];
  readonly wordedB: string[];
}

export interface Agreement {
  readonly smatch: Score;
  /** UMR's own scores. They are null for two AMR files, and, with a warning, past their limits. */
  readonly jumatch: LayeredScore | null;
  readonly ancast: LayeredScore | null;
  readonly aspect: LayerScore;
  readonly alignment: LayerScore;
  readonly documentRelations: LayerScore;
  /** Worst first. */
  readonly sentences: readonly SentenceAgreement[];
  /** Why the figures may not mean what they seem to. */
  readonly warnings: readonly string[];
}

/** A triple as it is compared, with the list that it joins if the other annotation lacks it. */
type Item = readonly [triple: Triple, differences?: Triple[]];
type Sides = readonly [Item[], Item[]];

/** How far A agrees with the reference B, two annotations of one document. */
export function compareAnnotations(
  a: readonly Annotated[],
  b: readonly Annotated[],
  ignoredRoles: readonly string[] = [],
): Agreement {
  const comparison = new Comparison(ignoredRoles);
  comparison.addDocument(a, b);
  return comparison.result();
}

/** The agreement over several documents, in which every triple weighs the same. */
export class Comparison {
  readonly warnings: string[] = [];
  private readonly sentences: SentenceAgreement[] = [];
  private readonly aspects: Tally[] = [];
  private readonly alignments: Tally[] = [];
  private readonly relations: Tally[] = [];
  private readonly measurements = new Measurements(['jumatch', 'ancast'], this.warnings);

  /** @param onPair Is told of each pair of sentences. Its differences are complete once the document has been added. */
  constructor(
    private readonly ignoredRoles: readonly string[] = [],
    private readonly onPair?: (pair: Pair, mapping: GraphMatch['mapping'], agreement: SentenceAgreement) => void,
  ) {}

  addDocument(a: readonly Annotated[], b: readonly Annotated[], file?: string): void {
    if ([a, b].every((blocks) => blocks[0]?.sentence.dialect === 'amr')) this.measurements.dropAll();
    const relations: Sides = [[], []];
    const [wordingA, wordingB] = [new Wording(), new Wording()];
    const namesInB = new Map<string, string>();
    const inB = ([source, role, target]: Triple): Triple => [
      namesInB.get(source) ?? source,
      role,
      namesInB.get(target) ?? target,
    ];

    for (const pair of pairSentences(a, b)) {
      const both = counterpartsOf(pair);
      const { a: first, b: second, name: sentence, missingFrom } = both;
      const match = smatch(first, second, this.ignoredRoles);
      const { mapping, isBest, onlyInA, onlyInB } = match;
      this.sentences.push({
        file,
        sentence,
        text: (pair[0] ? first : second).text,
        missingFrom,
        ...scoreOf([match]),
        onlyInA,
        onlyInB,
        wordedA: wordingA.add(first, onlyInA),
        wordedB: wordingB.add(second, onlyInB),
      });
      this.onPair?.(pair, mapping, this.sentences.at(-1)!);
      this.warnings.push(...warningsAbout(both, file, isBest));

      const [ofA, ofB] = [comparable(first, this.ignoredRoles), comparable(second, this.ignoredRoles)];
      this.measurements.add(ofA, ofB);
      for (const node of first.nodes)
        namesInB.set(node.variable, mapping.get(node)?.variable ?? `A's ${node.variable}`);
      // An annotation that has no alignments or relations at all would only fill the list.
      const bothAlign = first.alignments.size > 0 && second.alignments.size > 0;
      this.aspects.push(tallyOf([itemsOf(ofA, aspectOf), itemsOf(ofB, aspectOf)], inB));
      this.alignments.push(
        tallyOf([itemsOf(ofA, wordsOf, bothAlign && onlyInA), itemsOf(ofB, wordsOf, bothAlign && onlyInB)], inB),
      );
      for (const { triple } of ofA.relations) relations[0].push([triple, onlyInA]);
      for (const { triple } of ofB.relations) relations[1].push([triple, onlyInB]);
    }
    this.relations.push(tallyOf(relations, inB));
    for (const wording of [wordingA, wordingB]) wording.finish();
    this.measurements.endDocument();
  }

  get hasGraph(): boolean {
    return this.sentences.some(({ inA, inB }) => inA + inB > 0);
  }

  result(): Agreement {
    return {
      smatch: scoreOf(this.sentences),
      jumatch: this.measurements.scoreBy('jumatch'),
      ancast: this.measurements.scoreBy('ancast'),
      aspect: layerScoreOf(this.aspects),
      alignment: layerScoreOf(this.alignments),
      documentRelations: layerScoreOf(this.relations),
      sentences: this.sentences.toSorted((x, y) => x.f1 - y.f1),
      warnings: this.warnings,
    };
  }
}

function aspectOf({ variable, branches }: ComparableNode): Triple | undefined {
  const value = branches.find(({ role }) => role === ':aspect')?.target;
  return typeof value === 'string' ? [variable, ':aspect', value] : undefined;
}

function wordsOf({ variable, words }: ComparableNode): Triple | undefined {
  return words.length ? [variable, ':words', printRanges(words)] : undefined;
}

function itemsOf({ nodes }: Comparable, tripleOf: typeof wordsOf, differences: Triple[] | false = false): Item[] {
  return nodes.map(tripleOf).flatMap((triple): Item[] => (triple ? [[triple, differences || undefined]] : []));
}

/** Compares the two sides once A's variables have the names of the nodes that Smatch has paired them with. */
function tallyOf([itemsA, itemsB]: Sides, inB: (triple: Triple) => Triple): Tally {
  const a = new Map(itemsA.map((item) => [keyOf(inB(item[0])), item]));
  const b = new Map(itemsB.map((item) => [keyOf(item[0]), item]));
  let matched = 0;
  for (const [key, [triple, differences]] of a) {
    if (b.has(key)) matched++;
    else if (b.size) differences?.push(triple);
  }
  for (const [key, [triple, differences]] of b) if (a.size && !a.has(key)) differences?.push(triple);
  return { matched, inA: a.size, inB: b.size };
}

const SYMMETRIC = new Set([':same-entity', ':same-event', ':overlap']);

/** The same key for the two ways in which a relation can be written. */
function keyOf([source, role, target]: Triple): string {
  if (role === ':after') return `${target} :before ${source}`;
  return (SYMMETRIC.has(role) && target < source ? [target, role, source] : [source, role, target]).join(' ');
}
