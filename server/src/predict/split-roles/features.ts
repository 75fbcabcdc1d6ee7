import { argumentOf, isUnknown } from '../../graph/neighbours';
import { isRoleset, lemmaOf } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { isInverse } from '../../graph/triples';
import type { Scored } from '../../language/scored';
import { hasRelation, lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import { headWordOf } from './animacy/entity';
import { wordnetNoun, wordnetVerb } from './animacy/lexicon';
import { conceptAlone } from './concepts';
import type { RoleDecision } from './decisions';
import { isAlive, rolesOf, type Evidence } from './evidence';
import type { ModelReading } from './reading';
import { cuesFor, ruleProbabilities, ruleWeights } from './rules';
import { unitVector } from './vectors';

/** What the role network is told about a decision. Nothing here depends on which UMR role the graph has. */
export interface Features {
  /** Named signs, such as `tail:class=place`, with their strengths. */
  readonly signs: Readonly<Record<string, number>>;
  readonly vectors: Readonly<Record<VectorName, Float32Array>>;
}

export type VectorName = 'headConcept' | 'tailConcept' | 'marker';

const CONNECTIVES = new Set(
  'because so since as for why reason due therefore thus then make makes made result from by of with that'.split(' '),
);
/** Roles that AMR and UMR write alike. */
const SHARED_ROLES = /^:(?:ARG[0-4]|polarity|mode|quant|name|degree|direction|path|manner|purpose|op1)$/;

export async function featuresOf(evidence: Evidence, reading: ModelReading): Promise<Features> {
  const { decision, head, words } = evidence;
  const tail = evidence.tail?.node;
  const [headWord, tailWord] = [reading.wordOf(head), reading.wordOf(tail)];
  const marker = reading.analysis && tailWord && markerOf(reading.analysis.tree, tailWord);

  const names = [
    `text=${reading.text === 'used'}`,
    `marker=${marker ? lowerForm(marker) : 'none'}`,
    `order=${headWord && tailWord ? Math.sign(tailWord.index - headWord.index) : 'unknown'}`,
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
    ...(await encoderSigns('head', head, reading)),
    ...(await encoderSigns('tail', tail, reading)),
    ...signsOf('argument', headWord?.predicate?.arguments.find(({ word }) => word === tailWord?.index)?.roles),
  ]);
  const alone = async (node: Node | undefined): Promise<Float32Array> =>
    unitVector(node && (await conceptAlone(reading.inference, node))?.spelling);
  const vectors = {
    headConcept: await alone(head),
    tailConcept: await alone(tail),
    marker: unitVector(marker && reading.analysis?.meanings[marker.index]),
  };
  return { signs, vectors };
}

/** The preposition or subordinator of a word, or of the first of its conjuncts. */
function markerOf(tree: Tree, word: Word): Word | undefined {
  const first = hasRelation(word, 'conj') ? tree.head(word) : undefined;
  return tree.child(word, 'case', 'mark') ?? (first && markerOf(tree, first));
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

async function encoderSigns(end: string, node: Node | undefined, reading: ModelReading): Promise<[string, number][]> {
  if (!node) return [];
  return isRoleset(node.concept)
    ? signsOf(`${end}:aspect`, reading.wordOf(node)?.event?.aspects)
    : signsOf(`${end}:likely`, await reading.classesOf(node));
}

function signsOf(name: string, answers: readonly Scored[] = []): [string, number][] {
  return answers.map(({ value, probability }) => [`${name}=${value}`, probability]);
}
