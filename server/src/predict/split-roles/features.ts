import { isRoleset, lemmaOf } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { isInverse } from '../../graph/triples';
import { headWordOf } from './animacy/entity';
import { ENTITY_CLASSES, wordnetNoun, wordnetVerb } from './animacy/lexicon';
import type { RoleDecision } from './decisions';
import { cuesFor, ruleProbabilities, ruleWeights } from './rules';
import { isAlive, rolesOf, type Evidence } from './evidence';
import { argumentOf, isUnknown } from '../../graph/neighbours';
import type { ModelReading } from './reading';
import { direction, NO_VECTOR } from './vectors';

/** What the role network is told about a decision. Nothing here depends on which UMR role the graph has. */
export interface Features {
  /** Named signs, such as `tail:class=place`, with their strengths. */
  readonly signs: Readonly<Record<string, number>>;
  readonly vectors: Readonly<Record<VectorName, Float32Array>>;
}

export type VectorName = 'headConcept' | 'tailConcept' | 'headWord' | 'tailWord' | 'marker' | 'sentence';

const PREPOSITIONS = new Set(
  'from out off of to into onto on in at for with by toward towards over through'.split(' '),
);
const CONNECTIVES = new Set(
  'because so since as for why reason due therefore thus then make makes made result from by of with that'.split(' '),
);
/** How many words before the tail its preposition can stand. */
const MARKER_REACH = 6;
/** Roles that AMR and UMR write alike. */
const SHARED_ROLES = /^:(?:ARG[0-4]|polarity|mode|quant|name|degree|direction|path|manner|purpose|op1)$/;

export async function featuresOf(evidence: Evidence, reading: ModelReading): Promise<Features> {
  const { decision, head, words } = evidence;
  const tail = evidence.tail?.node;
  const headAt = head && (await reading.positionOf(head));
  const tailAt = tail && (await reading.positionOf(tail, headAt));
  const markerAt = markerBefore(words, tailAt);

  const names = [
    `text=${reading.text === 'used'}`,
    `marker=${words[markerAt ?? -1] ?? 'none'}`,
    `order=${headAt === undefined || tailAt === undefined ? 'unknown' : Math.sign(tailAt - headAt)}`,
    ...words.filter((word) => CONNECTIVES.has(word) || word === '?').map((word) => `has=${word}`),
    ...shapeSigns(decision),
    ...graphSigns(evidence),
    ...cuesFor(evidence).map(({ when }) => `cue=${Object.values(when).join('+')}`),
    ...nodeSigns(head).map((sign) => `head:${sign}`),
    ...nodeSigns(tail).map((sign) => `tail:${sign}`),
  ];
  const signs = Object.fromEntries([
    ...names.map((name) => [name, 1] as const),
    ...ruleWeights(evidence).map((weight, index) => [`rule=${index}`, weight] as const),
    ...ruleProbabilities(evidence).map((share, index) => [`prior=${index}`, Math.log(share)] as const),
    ...(await classSigns('head', head, reading)),
    ...(await classSigns('tail', tail, reading)),
  ]);
  const vectors = {
    headConcept: head ? await reading.conceptVector(head) : NO_VECTOR,
    tailConcept: tail ? await reading.conceptVector(tail) : NO_VECTOR,
    headWord: reading.vectorAt(headAt),
    tailWord: reading.vectorAt(tailAt),
    marker: reading.vectorAt(markerAt),
    sentence: direction(reading.vectors),
  };
  return { signs, vectors };
}

function markerBefore(words: readonly string[], position: number | undefined): number | undefined {
  if (position === undefined) return undefined;
  for (let at = position - 1; at >= Math.max(0, position - MARKER_REACH); at--) {
    const word = words[at] ?? '';
    if (PREPOSITIONS.has(word) || CONNECTIVES.has(word)) return at;
  }
  return undefined;
}

function shapeSigns(decision: RoleDecision): string[] {
  if (decision.shape === 'edge') return [isInverse(decision.label) ? 'shape=under-tail' : 'shape=under-head'];
  const above = decision.node.parent?.source;
  if (!above) return ['shape=top'];
  if (above === decision.head) return ['shape=under-head'];
  return [above === decision.tail ? 'shape=under-tail' : 'shape=argument'];
}

function graphSigns({ decision, head, actor, tail, participant }: Evidence): string[] {
  const patient = head && argumentOf(head, ':ARG1');
  return [
    `actor=${actor?.class ?? 'none'}`,
    `tail:class=${tail?.class ?? 'none'}`,
    `tail:animate=${isAlive(tail)}`,
    `actor:animate=${isAlive(actor)}`,
    `participant=${participant?.class ?? 'none'}`,
    `patient=${patient ? (isRoleset(patient.concept) ? 'event' : (wordnetNoun(headWordOf(patient)) ?? 'other')) : 'none'}`,
    ...(decision.tail === tail?.node ? [] : ['tail:coordinated']),
  ];
}

function nodeSigns(node: Node | undefined): string[] {
  if (!node) return ['missing'];
  if (isUnknown(node)) return ['unknown'];
  const word = headWordOf(node);
  const kind = isRoleset(node.concept)
    ? ['predicate', `frame=${node.concept}`, `verb=${wordnetVerb(word) ?? 'other'}`]
    : [`noun=${wordnetNoun(word) ?? 'other'}`];
  const roles = rolesOf(node).filter((role) => SHARED_ROLES.test(role));
  return [`lemma=${lemmaOf(node.concept)}`, ...kind, ...roles.map((role) => `role=${role}`)];
}

async function classSigns(end: string, node: Node | undefined, reading: ModelReading): Promise<[string, number][]> {
  if (!node || isRoleset(node.concept)) return [];
  const probabilities = await reading.classProbabilities(node);
  return ENTITY_CLASSES.map((name, index) => [`${end}:likely=${name}`, probabilities[index] ?? 0]);
}
