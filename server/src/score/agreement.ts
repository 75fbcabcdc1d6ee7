import { alignedWords, edgeOf } from '../graph/nodes';
import { Sentence, type Node } from '../graph/sentence';
import type { Triple } from '../graph/triples';
import { pairSentences, type Annotated } from './pairing';
import { smatch } from './smatch';
import { scoreOf, tallyOf, type Score, type Tally } from './tally';

export interface SentenceAgreement extends Score {
  /** The id, else the number. */
  readonly sentence: string;
  readonly text: string | undefined;
  /** Set when only one of the annotations has the sentence. */
  readonly missingFrom: 'A' | 'B' | undefined;
  readonly onlyInA: readonly Triple[];
  readonly onlyInB: readonly Triple[];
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

export function compareAnnotations(
  a: readonly Annotated[],
  b: readonly Annotated[],
  ignoredRoles: readonly string[] = [],
): Agreement {
  const absent = new Sentence('', 'amr');
  const sentences: SentenceAgreement[] = [];
  const aspects: Tally[] = [];
  const alignments: Tally[] = [];
  const relations: [Triple[], Triple[]] = [[], []];
  const namesInB = new Map<string, string>();
  const warnings: string[] = [];

  for (const [itemA, itemB] of pairSentences(a, b)) {
    const [first, second] = [itemA?.sentence ?? absent, itemB?.sentence ?? absent];
    const { mapping, onlyInA, onlyInB, ...tally } = smatch(first, second, ignoredRoles);
    const shown = itemA ? first : second;
    const sentence = shown.id ?? String(shown.number ?? sentences.length + 1);
    const missingFrom = itemA ? (itemB ? undefined : 'B') : 'A';
    sentences.push({ sentence, text: shown.text, missingFrom, ...scoreOf([tally]), onlyInA, onlyInB });

    if (missingFrom) warnings.push(`Sentence ${sentence} is missing from ${missingFrom}.`);
    if (!first.isWellFormed || !second.isWellFormed) {
      warnings.push(`Sentence ${sentence} has a syntax error in ${first.isWellFormed ? 'B' : 'A'}.`);
    }
    aspects.push(agreementOn(first, second, mapping, (_, node) => edgeOf(node, ':aspect')?.value?.toLowerCase()));
    alignments.push(agreementOn(first, second, mapping, (owner, node) => alignedWords(owner, node).join()));
    for (const node of first.nodes) namesInB.set(node.variable, mapping.get(node)?.variable ?? `A's ${node.variable}`);
    [first, second].forEach((side, index) => {
      for (const { source, role, target } of side.relations) relations[index]!.push([source, role, target]);
    });
  }

  const inB = (name: string): string => namesInB.get(name) ?? name;
  const relationsA = relations[0].map(([source, role, target]) => relationKey([inB(source), role, inB(target)]));
  return {
    smatch: scoreOf(sentences),
    aspect: scoreOf(aspects),
    alignment: scoreOf(alignments),
    documentRelations: scoreOf([tallyOf(relationsA, relations[1].map(relationKey))]),
    sentences: sentences.sort((x, y) => x.f1 - y.f1),
    warnings,
  };
}

/** Compares one property of the nodes that Smatch has paired. */
function agreementOn(
  a: Sentence,
  b: Sentence,
  mapping: ReadonlyMap<Node, Node>,
  property: (sentence: Sentence, node: Node) => string | undefined,
): Tally {
  const values = (sentence: Sentence, nameOf: (node: Node) => string | undefined): string[] =>
    sentence.nodes.flatMap((node) => {
      const value = property(sentence, node);
      return value ? [`${nameOf(node) ?? `A's ${node.variable}`} ${value}`] : [];
    });
  return tallyOf(
    values(a, (node) => mapping.get(node)?.variable),
    values(b, (node) => node.variable),
  );
}

const SYMMETRIC = new Set([':same-entity', ':same-event', ':overlap']);

/** The same key for the two ways in which a relation can be written. */
function relationKey([source, role, target]: Triple): string {
  if (role === ':after') return `${target} :before ${source}`;
  return (SYMMETRIC.has(role) && target < source ? [target, role, source] : [source, role, target]).join(' ');
}
