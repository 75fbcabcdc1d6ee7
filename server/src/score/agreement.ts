import { alignedWords, edgeOf } from '../graph/nodes';
import { Sentence, type Node } from '../graph/sentence';
import type { Triple } from '../graph/triples';
import { printRanges } from '../syntax/print';
import { pairSentences, wordingOf, type Annotated } from './pairing';
import { smatch } from './smatch';
import { scoreOf, type Score, type Tally } from './tally';

export interface SentenceAgreement extends Score {
  /** The id, else the number. */
  readonly sentence: string;
  readonly text: string | undefined;
  /** Set when only one of the annotations has the sentence. */
  readonly missingFrom: 'A' | 'B' | undefined;
  /** The graph's triples, then alignments, with the role `:words`, then document relations. */
  readonly onlyInA: Triple[];
  readonly onlyInB: Triple[];
}

export interface Agreement {
  readonly smatch: Score;
  readonly aspect: Score;
  readonly alignment: Score;
  readonly documentRelations: Score;
  /** Worst first. */
  readonly sentences: readonly SentenceAgreement[];
  /** Why the figures may not mean what they seem to. */
  readonly warnings: readonly string[];
}

/** A triple, with the list that it joins if the other annotation lacks it. */
type Item = readonly [triple: Triple, differences?: Triple[]];
type Sides = readonly [Item[], Item[]];

export function compareAnnotations(
  a: readonly Annotated[],
  b: readonly Annotated[],
  ignoredRoles: readonly string[] = [],
): Agreement {
  const absent = new Sentence('', 'amr');
  const sentences: SentenceAgreement[] = [];
  const aspects: Tally[] = [];
  const alignments: Tally[] = [];
  const relations: Sides = [[], []];
  const namesInB = new Map<string, string>();
  const inB = ([source, role, target]: Triple): Triple => [
    namesInB.get(source) ?? source,
    role,
    namesInB.get(target) ?? target,
  ];
  const warnings: string[] = [];

  for (const [itemA, itemB] of pairSentences(a, b)) {
    const [first, second] = [itemA?.item.sentence ?? absent, itemB?.item.sentence ?? absent];
    const { mapping, onlyInA, onlyInB, ...tally } = smatch(first, second, ignoredRoles);
    const shown = itemA ? first : second;
    const sentence = shown.id ?? String(shown.number ?? (itemA ?? itemB)!.place);
    const missingFrom = itemA ? (itemB ? undefined : 'B') : 'A';
    sentences.push({ sentence, text: shown.text, missingFrom, ...scoreOf([tally]), onlyInA, onlyInB });
    const doubt = missingFrom ? `is missing from ${missingFrom}` : doubtAbout(first, second);
    if (doubt) warnings.push(`Sentence ${sentence} ${doubt}.`);

    for (const node of first.nodes) namesInB.set(node.variable, mapping.get(node)?.variable ?? `A's ${node.variable}`);
    // An annotation that has no alignments or relations at all would only fill the list.
    const bothAlign = first.alignments.size > 0 && second.alignments.size > 0;
    aspects.push(tallyOf([itemsOf(first, aspectOf), itemsOf(second, aspectOf)], inB));
    alignments.push(
      tallyOf([itemsOf(first, wordsOf, bothAlign && onlyInA), itemsOf(second, wordsOf, bothAlign && onlyInB)], inB),
    );
    for (const { source, role, target } of first.relations) relations[0].push([[source, role, target], onlyInA]);
    for (const { source, role, target } of second.relations) relations[1].push([[source, role, target], onlyInB]);
  }

  return {
    smatch: scoreOf(sentences),
    aspect: scoreOf(aspects),
    alignment: scoreOf(alignments),
    documentRelations: scoreOf([tallyOf(relations, inB)]),
    sentences: sentences.sort((x, y) => x.f1 - y.f1),
    warnings,
  };
}

function doubtAbout(a: Sentence, b: Sentence): string | undefined {
  if (a.syntax.problems.length || b.syntax.problems.length)
    return `has a syntax error in ${a.syntax.problems.length ? 'A' : 'B'}`;
  if (a.text && b.text && a.text !== b.text && wordingOf(a) !== wordingOf(b)) return 'has other words in A than in B';
  const isSplitOtherwise = a.alignments.size > 0 && b.alignments.size > 0 && a.words.length !== b.words.length;
  return isSplitOtherwise
    ? `has ${a.words.length} words in A and ${b.words.length} in B, so its alignments differ`
    : undefined;
}

function aspectOf(_: Sentence, node: Node): Triple | undefined {
  const value = edgeOf(node, ':aspect')?.value;
  return value ? [node.variable, ':aspect', value.toLowerCase()] : undefined;
}

function wordsOf(sentence: Sentence, node: Node): Triple | undefined {
  const words = alignedWords(sentence, node);
  return words.length ? [node.variable, ':words', printRanges(words)] : undefined;
}

function itemsOf(sentence: Sentence, tripleOf: typeof wordsOf, differences: Triple[] | false = false): Item[] {
  const items: Item[] = [];
  for (const node of sentence.nodes) {
    const triple = tripleOf(sentence, node);
    if (triple) items.push([triple, differences || undefined]);
  }
  return items;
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
