import { numberIn } from '../../document/summary';
import { attributeOf, isRole } from '../../graph/attributes';
import { eventEvidence } from '../../graph/events';
import { glossedWords } from '../../graph/interlinear';
import { actorOf, speechOver } from '../../graph/modality';
import { argumentOf, isCoordination, linksFrom, wholesOf } from '../../graph/neighbours';
import { alignedWords, edgeOf, lemmaOf, nameWords } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import { baseRole, linksAround } from '../../graph/triples';
import { abbreviationsOf, meaningOf } from '../../project/stems';
import { CONCEPTS, isNeverEvent } from '../../schema/concepts';
import { respelt, respeltRole } from '../../schema/spellings';

/** A node, with all that the document graph's predictors read of it. It does not keep its sentence alive. */
export interface Mention {
  readonly variable: string;
  readonly concept: string;
  /** The place of its sentence in the text. */
  readonly sentence: number;
  readonly kind: 'entity' | 'event' | 'time';
  /** Whether it corefers by `:same-event`. */
  readonly isEventLike: boolean;
  /** What it is called: its name, the title of its role, or its concept without the sense. */
  readonly key: string;
  /** In an interlinear text, the gloss of its stem in quotes, which all its forms share. Else its key. */
  readonly meaning: string;
  readonly name: readonly string[] | undefined;
  readonly wiki: string | undefined;
  /** Whether it is a pronoun or an unspoken argument, and so says little of what it stands for. */
  readonly isBare: boolean;
  readonly person: string;
  readonly number: string;
  readonly aspect: string;
  /** The role that it is written under, or that its coordination is. Empty at the top. */
  readonly role: string;
  /** The variable of the nearest mention above it. */
  readonly parent: string | undefined;
  /** Its branches, each as a role and a concept or a constant. */
  readonly branches: readonly string[];
  /** The grammatical glosses of its words, such as `PST`, in an interlinear text. */
  readonly glosses: readonly string[];
  readonly arguments: readonly string[];
  /** In reported speech, the variables of the verb and of its two parties. */
  readonly speech: { verb: string; speaker: string | undefined; hearer: string | undefined } | undefined;
  /** Year, month and day, as far as a `date-entity` gives them from the year down. */
  readonly date: readonly number[];
  /** The temporal relations to it that the sentence graph itself states. */
  readonly stated: readonly { readonly anchor: string; readonly role: string }[];
}

const ROLE_FRAME = /^(?:have-(?:\w+-)?role-9\d|kinship)$/;
const HEARER_ROLES = [':recipient', ':ARG2'];
const PLACEHOLDER = /^(?:(?:individual-)?person|thing|event|place|animal|implicit-\w+)$/;
const SEQUENCE: ReadonlyMap<string, string> = new Map([
  ['before', ':before'],
  ['until', ':before'],
  ['after', ':after'],
  ['since', ':after'],
]);

/** In the order of their words. One that has none follows the node above it. */
export function mentionsOf(sentence: Sentence, index: number): Mention[] {
  const nodes = new Set([...sentence.variables.values()].filter(isMentionable));
  const places = new Map<Node | undefined, number>();
  for (const node of sentence.nodes) {
    const [first] = wordsOfMention(sentence, node);
    places.set(node, first ?? places.get(node.parent?.source) ?? -1);
  }
  const words = glossedWords(sentence);
  return [...nodes]
    .sort((a, b) => places.get(a)! - places.get(b)!)
    .map((node) => {
      const mention = mentionOf(node, index, nodes);
      const own = alignedWords(sentence, node).map((word) => words[word]!);
      const meaning = own.map(meaningOf).join(' ').trim();
      return { ...mention, glosses: own.flatMap(abbreviationsOf), meaning: meaning ? `"${meaning}"` : mention.key };
    });
}

export function wordsOfMention(sentence: Sentence, node: Node): number[] {
  return [node, ...describersOf(node)].map((each) => alignedWords(sentence, each)).find(({ length }) => length) ?? [];
}

/** The nodes that may have the words of one that has none itself: its name, its title, or a date's parts. */
export function describersOf(node: Node): Node[] {
  const parts = node.concept === 'date-entity' ? node.edges.map(({ target }) => target) : [];
  return [edgeOf(node, ':name')?.target, titleOf(node), ...parts].filter((each) => each !== undefined);
}

export function isEvent(node: Node): boolean {
  const isMarked = [':aspect', ':modal-strength', ':modal-predicate'].some((role) => attributeOf(node, role));
  return isMarked && !isCoordination(node) && !isNeverEvent(node.concept);
}

/** A project that marks no aspect has only their arguments to show for its events. */
function countsAsEvent(node: Node, all: Iterable<Node>): boolean {
  if (isEvent(node)) return true;
  const hasActor = linksFrom(node).some(({ role }) => /^:(?:actor|undergoer|experiencer|theme)$/.test(role));
  const isPredicate = (eventEvidence(node) !== undefined || hasActor) && !ROLE_FRAME.test(node.concept);
  return isPredicate && !isNeverEvent(node.concept) && ![...all].some(isEvent);
}

function isMentionable(node: Node): boolean {
  const holder = node.parent?.source;
  // Another sentence could not tell a variable without a number from one of its own.
  if (numberIn(node.variable) === undefined) return false;
  if (!holder || isEvent(node)) return true;
  const isTitle = ROLE_FRAME.test(holder.concept) && holder.parent && titleOf(holder.parent.source) === node;
  const isPart = holder.concept === 'date-entity' || /^:(?:name|unit|degree|quant)$/.test(node.parent.role);
  return !isTitle && !isPart && !ROLE_FRAME.test(node.concept) && !/^[au]mr-/.test(node.concept);
}

function titleOf(node: Node): Node | undefined {
  const frame = node.edges.find(({ role, target }) => role.endsWith('-of') && ROLE_FRAME.test(target?.concept ?? ''));
  if (!frame || !PLACEHOLDER.test(node.concept) || isEvent(frame.target!)) return undefined;
  const title = [':ARG3', ':ARG2'].map((role) => edgeOf(frame.target!, role)?.target).find(Boolean);
  return title === node ? undefined : title;
}

function mentionOf(node: Node, sentence: number, all: ReadonlySet<Node>): Omit<Mention, 'glosses' | 'meaning'> {
  const value = (role: string): string => respelt('values', attributeOf(node, role)?.value ?? '');
  const name = edgeOf(node, ':name') && nameWords(node).map((word) => word.toLowerCase());
  const described = titleOf(node) ?? node.edges.find(({ role }) => /^:ARG\d-of$/.test(role))?.target;
  const isBare = !name && (value(':refer-person') !== '' || (PLACEHOLDER.test(node.concept) && !described));
  const head = !isBare && PLACEHOLDER.test(node.concept) ? (described ?? node) : node;
  const whole = wholesOf(node).at(-1)!;
  let parent = whole.parent?.source;
  while (parent && (!all.has(parent) || isCoordination(parent))) parent = parent.parent?.source;
  const speech = speechOver(node);
  const kind = countsAsEvent(node, all) ? 'event' : isTime(node) ? 'time' : 'entity';
  const date = [':year', ':month', ':day'].map((role) => Number(edgeOf(node, role)?.value));
  return {
    variable: node.variable,
    concept: node.concept,
    sentence,
    kind,
    isEventLike: kind === 'event' || node.concept === 'event' || eventEvidence(node) !== undefined,
    key: name?.join(' ') ?? lemmaOf(head.concept),
    name,
    wiki: edgeOf(node, ':wiki')?.value?.replace(/^"?-"?$/, '') || undefined,
    isBare,
    person: value(':refer-person'),
    number: value(':refer-number'),
    aspect: value(':aspect'),
    role: whole.parent ? respeltRole(whole.parent.role, 'umr') : '',
    parent: parent?.variable,
    branches: node.edges.flatMap(({ role, target, value: constant }) =>
      /^:(?:refer|aspect|name|wiki|modal-s)/.test(respeltRole(role, 'umr'))
        ? []
        : `${role} ${target?.concept ?? constant}`,
    ),
    arguments: linksFrom(node).flatMap(({ tail }) => (tail && all.has(tail) ? tail.variable : [])),
    speech: speech && {
      verb: speech.variable,
      speaker: actorOf(speech)?.variable,
      hearer: HEARER_ROLES.map((role) => argumentOf(speech, role)).find(Boolean)?.variable,
    },
    date: node.concept === 'date-entity' ? date.slice(0, [...date, NaN].findIndex(Number.isNaN)) : [],
    stated: kind === 'event' ? statedFor(node) : [],
  };
}

function isTime(node: Node): boolean {
  if (/^date-(?:entity|interval)$/.test(node.concept)) return true;
  const isTemporal = wholesOf(node).some(({ parent }) => parent && isRole(baseRole(parent.role), ':temporal'));
  // "After the war" is no time of its own, but "three days ago" is.
  const isBound = SEQUENCE.has(node.concept) && !edgeOf(node, ':quant');
  return isTemporal && !isBound && !isCoordination(node) && CONCEPTS.get(node.concept)?.kind !== 'discourse';
}

/** Section 4-2-2 of the guidelines: a time holds its event, and a purpose or an effect comes after. */
function statedFor(event: Node): Mention['stated'] {
  const links = wholesOf(event).flatMap((whole) => linksAround(whole).map((link) => ({ ...link, whole })));
  return links.flatMap(({ head, role, tail, whole }) => {
    const on = (anchor: Node | undefined, relation: string): Mention['stated'] =>
      anchor && anchor !== event ? [{ anchor: anchor.variable, role: relation }] : [];
    if (!tail) return [];
    if (head !== whole) return role === ':purpose' && isEvent(head) ? on(head, ':after') : [];
    if (role === ':cause') return isEvent(tail) ? on(tail, ':after') : [];
    if (!isRole(role, ':temporal')) return [];
    if (isEvent(tail)) return on(tail, ':overlap');
    if (isTime(tail)) return on(tail, ':contained');
    const bound = SEQUENCE.has(tail.concept)
      ? tail.edges.find((edge) => edge.role.startsWith(':op'))?.target
      : undefined;
    return bound && (isEvent(bound) || isTime(bound)) ? on(bound, SEQUENCE.get(tail.concept)!) : [];
  });
}
