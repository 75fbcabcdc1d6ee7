import { addBranch, branchOf, type DraftNode } from '../../../graph/draft';
import type { Scored } from '../../../language/scored';
import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { builtInRole } from '../../../schema/roles';
import type { Composer } from './composer';
import { numbersOf } from './lexicon';
import { obliqueOf } from './prepositions';
import { rank } from './ranking';
import { roleCandidates } from './roles';

const LOOSE_ROLE = /^:(?:manner|mod|degree|topic|poss)$/;

/** The roles that are still open to a dependent of the word whose node this is, the likeliest first. */
export function openRoles(composer: Composer, head: Word, node: DraftNode, word: Word): Scored[] {
  const candidates = roleCandidates(composer, head, node.concept, word);
  const reserved = composer.tree.children(head).flatMap((child) => composer.complementRoles.get(child) ?? []);
  for (const path of candidates.keys()) if (!hasRoomFor(node, path) || reserved.includes(path)) candidates.delete(path);
  return candidates.size ? rank(candidates, composer.lexicon.roles) : [{ value: ':mod', probability: 1 }];
}

/** Hangs a dependent from a node by the first of its roles. */
export function addEdge(
  composer: Composer,
  node: DraftNode,
  word: Word,
  options: readonly Scored[],
  understood?: Word,
): void {
  const inverse = LOOSE_ROLE.test(options[0]!.value) ? inverseRole(composer, word) : undefined;
  if (inverse) return composer.attach(node, inverse, word);
  const place = /^:ARG[1-6]$/.test(options[0]!.value) ? placeConcept(composer, word) : undefined;
  if (place) return composer.attach(node, `${options[0]!.value} ${place}`, word);
  const isComparable = ({ value }: Scored): boolean =>
    typeof composer.chunks.get(word)?.value !== 'string' || !value.includes(' ');
  composer.attach(
    node,
    options[0]!.value,
    word,
    { options: options.filter((option, at) => !at || isComparable(option)) },
    understood,
  );
  const denied = /^(?:without|unlike|but for)$/.test(composer.tree.preposition(word) ?? '')
    ? deniedNode(composer, node, word)
    : undefined;
  if (denied && !branchOf(denied, ':polarity')) addBranch(denied, ':polarity', '-');
}

/** "Put it under the table" keeps its "under", though the table is an argument. */
function placeConcept(composer: Composer, word: Word): string | undefined {
  const preposition = composer.tree.preposition(word);
  // One argues "over" a plan, and chooses "between" two.
  const isFigurative = /^(?:over|between|around|across|along)$/.test(preposition ?? '');
  const isPlace = preposition && (!isFigurative || /^(?:place|object|plant)$/.test(word.entity ?? ''));
  return isPlace ? /^:location (.+)/.exec(obliqueOf(composer, word).paths[0]!)?.[1] : undefined;
}

/** A modifier with a roleset may have its head as an argument: what goes slowly is the `:ARG1` of `slow-05`. */
function inverseRole(composer: Composer, word: Word): string | undefined {
  const [guess] = word.graphRoles ?? [];
  const number = /^:ARG(\d)-of$/.exec(guess?.value ?? '')?.[1] ?? (word.upos === 'ADV' ? '1' : undefined);
  if (!number || composer.chunks.has(word) || word.upos === 'VERB') return undefined;
  const node = composer.phrase(word);
  const isFree = numbersOf(composer.lexicon, node.concept).includes(number) && !branchOf(node, `:ARG${number}`);
  return isFree && composer.clauses.has(node) ? `:ARG${number}-of` : undefined;
}

function deniedNode(composer: Composer, node: DraftNode, word: Word): DraftNode | undefined {
  const link = node.branches.at(-1)?.target;
  return typeof link === 'object' && link.concept === 'resemble-01' ? link : composer.built.get(word);
}

/** Most roles may stand only once on a node. */
export function hasRoomFor(node: DraftNode, path: string): boolean {
  const [role = ''] = path.split(' ');
  return (
    (role.endsWith('-of') && role !== ':consist-of') || !branchOf(node, role) || builtInRole(role)?.repeats === true
  );
}

/** The one who does what a clause without a subject says: "him" in "she asked him to go". */
export function controllerOf(
  { tree }: Composer,
  head: Word,
  clause: Word,
  subject: Word | undefined,
): Word | undefined {
  const isOpen = hasRelation(clause, 'xcomp') || /^(?:from|into|out)$/.test(tree.child(clause, 'mark')?.lemma ?? '');
  if (isOpen && head.lemma !== 'promise') return tree.child(head, 'obj', 'iobj') ?? subject;
  return isOpen || hasRelation(clause, 'advcl') ? subject : undefined;
}
