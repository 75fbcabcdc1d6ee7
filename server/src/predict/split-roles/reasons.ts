import { argumentOf, firstConjunct, isUnknown } from '../../graph/neighbours';
import { isRoleset, lemmaOf, nameWords } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { likeness } from '../alignment/spelling';
import { CLASS_PHRASES, PRONOUNS, ROLE_FRAMES } from './animacy/lexicon';
import { isAlive, listedWord, type Evidence } from './evidence';
import { cuesFor, ruleFor } from './rules';
import type { Condition } from './split-roles-schema';

const UNSAID = 'what is left unsaid';
/** A modal frame is named by the event that it is about. */
const MODAL_ARGUMENTS = new Map([
  ['possible-01', ':ARG1'],
  ['likely-01', ':ARG1'],
  ['permit-01', ':ARG1'],
  ['recommend-01', ':ARG1'],
  ['obligate-01', ':ARG2'],
]);

/** One line on what speaks for the candidate at this index: a rule that is sure of it, else a cue, else its meaning. */
export function reasonFor(evidence: Evidence, index: number): string {
  const candidate = evidence.decision.split.candidates[index];
  if (!candidate) return '';
  const rule = ruleFor(evidence);
  const cue = cuesFor(evidence).find(({ role }) => role === candidate.role);
  const ruleIsSure = (rule?.weights[candidate.role] ?? 0) >= 0.9 && isAlive(evidence.tail);
  const ruleIsFinal = rule?.weights[candidate.role] === 1;
  const chosen = ruleIsSure ? rule : (cue ?? (ruleIsFinal ? rule : undefined));
  return fillIn(chosen?.reason ?? candidate.reason, chosen?.when ?? {}, evidence);
}

function fillIn(template: string, condition: Condition, evidence: Evidence): string {
  const values: Record<string, string | undefined> = {
    head: evidence.head ? nameOf(evidence.head, evidence) : UNSAID,
    tail: tailName(evidence),
    word: condition.sentenceHas && listedWord(condition.sentenceHas, evidence),
    animacy: describeTail(evidence),
  };
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => values[name] ?? placeholder);
}

function describeTail(evidence: Evidence): string {
  const { tail, participant } = evidence;
  const name = tailName(evidence);
  if (participant && isAlive(participant) && !isAlive(tail))
    return `${name} involves ${CLASS_PHRASES[participant.class]}`;
  if (tail?.class === name) return `the ${name} is ${isAlive(tail) ? 'animate' : 'inanimate'}`;
  return `${name} is ${tail ? CLASS_PHRASES[tail.class] : 'not an entity'}`;
}

function tailName(evidence: Evidence): string {
  const { tail, decision } = evidence;
  const constant = decision.shape === 'edge' ? decision.edge.value : undefined;
  return tail ? nameOf(tail.node, evidence) : (constant ?? UNSAID);
}

/** A verb or a pronoun is quoted, since it cannot stand where a noun would. */
function nameOf(node: Node, { words }: Evidence): string {
  if (isUnknown(node)) return 'the thing asked about';
  const event = firstConjunct(argumentOf(node, MODAL_ARGUMENTS.get(node.concept) ?? '') ?? node);
  if (isRoleset(event.concept) || PRONOUNS.has(event.concept)) return `"${lemmaOf(event.concept)}"`;
  return nameWords(event).join(' ') || (roleNoun(event, words) ?? (event.concept || event.variable));
}

/** "sister" or "teacher", for a `person` that a predicate describes. */
function roleNoun(node: Node, words: readonly string[]): string | undefined {
  const predicate = node.edges.find((edge) => /^:ARG\d-of$/.test(edge.role))?.target;
  if (node.concept !== 'person' || !predicate) return undefined;
  if (ROLE_FRAMES.has(predicate.concept)) {
    return argumentOf(predicate, predicate.concept.endsWith('-92') ? ':ARG3' : ':ARG2')?.concept;
  }
  return words.find((word) => /(?:er|or|ist|ant|ent)s?$/.test(word) && likeness(word, lemmaOf(predicate.concept)) > 0);
}
