import { isIdentity } from '../../document/related-sentences';
import type { Triple } from '../../graph/triples';
import type { Chain, Discourse } from '../discourse/discourse';
import { probabilities, type Lessons, type Options, type Weights } from '../discourse/log-linear';
import type { Mention } from '../discourse/mentions';
import { bucket } from '../discourse/network';

/** A chain that a mention may belong to. */
export interface Antecedent {
  readonly chain: Chain;
  readonly probability?: number | undefined;
  /** For a rule's answer: what it rests on, if that is a guess. */
  readonly doubt?: string | undefined;
}

/** Every mention of so many sentences is a candidate for a bare one. */
const NEAR = 3;
/** So far back, a chain with several mentions still is. */
const FAR = 15;
const MOST_CANDIDATES = 40;

/** Ranks chains from the sentence graphs alone, in any language. What is left of the probability is for a new chain. */
export function antecedentsByGraph(mention: Mention, discourse: Discourse, weights: Weights): Antecedent[] {
  const { chains, options } = choicesFor(mention, discourse);
  const shares = probabilities(weights, options);
  return chains.map((chain, at) => ({ chain, probability: shares[at + 1]! }));
}

/** Speakers are settled before the "I" of their words, and arguments before their events. */
export function inLinkingOrder(mentions: readonly Mention[]): Mention[] {
  const turnOf = ({ isEventLike, speech }: Mention): number => (isEventLike ? 2 : speech ? 1 : 0);
  return mentions.toSorted((a, b) => turnOf(a) - turnOf(b));
}

/** Goes through the current sentence's mentions as drafting would, with the annotator's answers. */
export function learnCoreference(discourse: Discourse, triples: readonly Triple[], lessons: Lessons): void {
  const links = triples.filter(([, role]) => isIdentity({ role }));
  for (const mention of inLinkingOrder(discourse.current)) {
    const group = new Set([mention.variable]);
    for (const member of group)
      for (const [source, , target] of links) if (source === member || target === member) group.add(source).add(target);
    const earlier = [...group].filter(
      (variable) => (discourse.mention(variable)?.sentence ?? Infinity) < mention.sentence,
    );
    const { chains, options } = choicesFor(mention, discourse);
    const right = chains.map((chain) => earlier.some((variable) => discourse.referentOf(variable) === chain));
    lessons.add(options, [!right.includes(true), ...right]);
    for (const variable of earlier) discourse.corefer([variable, identityOf(mention), mention.variable]);
  }
}

export function identityOf({ isEventLike }: Mention): string {
  return isEventLike ? ':same-event' : ':same-entity';
}

/** A chain's last mention before this one's sentence. */
export function latestBefore({ members }: Chain, { sentence }: Mention): Mention | undefined {
  let at = members.length - 1;
  while (at >= 0 && members[at]!.sentence >= sentence) at--;
  return members[at];
}

/** The nearest first. */
function candidatesFor(mention: Mention, discourse: Discourse): Chain[] {
  const { sentence, isBare, isEventLike } = mention;
  const isInReach = (other: Mention): boolean =>
    isBare
      ? sentence - other.sentence <= NEAR || discourse.chainOf(other).members.length > 1
      : other.isBare || resemblance(mention, other, discourse.chainOf(other)) !== 'none';
  const found = new Set<Chain>();
  for (const other of discourse.namesakesOf(mention))
    if (other.isEventLike === isEventLike) found.add(discourse.chainOf(other));
  for (const others of discourse.sentences.slice(Math.max(0, sentence - (isBare ? FAR : 2)), sentence).reverse())
    for (const other of others.toReversed())
      if (other.isEventLike === isEventLike && isInReach(other)) found.add(discourse.chainOf(other));
  return [...found]
    .filter((chain) => !clashes(mention, latestBefore(chain, mention)!))
    .slice(0, MOST_CANDIDATES)
    .sort((a, b) => latestBefore(b, mention)!.sentence - latestBefore(a, mention)!.sentence);
}

/** The first option is a new chain. */
function choicesFor(mention: Mention, discourse: Discourse): { chains: Chain[]; options: Options } {
  const chains = candidatesFor(mention, discourse);
  const nearer = new Map<string, number>();
  const rank = (group: string): number => Math.min(3, nearer.set(group, (nearer.get(group) ?? -1) + 1).get(group)!);
  const linked = chains.map((chain) => featuresOf(mention, chain, discourse, rank));
  const kind = kindOf(mention);
  const alone = [
    `new ${kind}`,
    `new ${sortOf(mention)}`,
    `new ${kind} ${mention.role}`,
    `new ${kind} ${mention.concept}`,
    `new ${kind} branches ${Math.min(2, mention.branches.length)}`,
    ...mention.branches.slice(0, 3).map((branch) => `new ${kind} ${branch.split(' ')[0]}`),
  ];
  return { chains, options: [alone, ...linked] };
}

/** A singular is no plural, and outside reported speech "I" is nobody else. Few examples would leave that to chance. */
function clashes(mention: Mention, other: Mention): boolean {
  const showsPerson = [mention, other].every(({ person, isBare, speech }) => !speech && (person || !isBare));
  const isOtherPerson = showsPerson && (personOf(mention) === '1st') !== (personOf(other) === '1st');
  return isOtherPerson || agreement(mention.number, other.number) === 'clash';
}

function featuresOf(mention: Mention, chain: Chain, discourse: Discourse, rank: (group: string) => number): string[] {
  const other = latestBefore(chain, mention)!;
  const kind = kindOf(mention);
  const distance = bucket(mention.sentence - other.sentence);
  const likeness = resemblance(mention, other, chain);
  const numbers = agreement(mention.number, chain.number);
  // A mention that does not say its person has that of its chain.
  const marked = other.isBare ? (chain.members.slice(-4).findLast(({ person }) => person) ?? other) : other;
  const persons = `${personOf(mention)} ${personOf(marked)}`;
  const chainOf = (variable: string | undefined): unknown => variable && discourse.referentOf(variable);
  const [own, others] = [mention.speech, other.speech];
  const voices = own && others ? `both ${chainOf(own.speaker) === chainOf(others.speaker)}` : `${!!own} ${!!others}`;
  const party = !own
    ? ''
    : chainOf(own.speaker) === chain
      ? 'speaker'
      : chainOf(own.hearer) === chain
        ? 'hearer'
        : 'no';
  const fits = numbers !== 'clash' && (personOf(mention) === personOf(marked) || !mention.person);
  const shared = mention.branches.filter((branch) => other.branches.includes(branch)).length;
  const parents = [mention, other].map(({ parent }) => discourse.mention(parent));
  const features = [
    `${kind} distance ${distance}`,
    `${kind} ${likeness}`,
    `${kind} ${likeness} distance ${Math.min(distance, 5)}`,
    `${kind} ${kindOf(other)}`,
    `${kind} number ${numbers}`,
    `${kind} persons ${persons} ${voices}`,
    `${kind} agrees ${personOf(mention) === personOf(marked)} ${numbers} ${voices}`,
    `${kind} party ${personOf(mention)} ${party}`,
    `sorts ${sortOf(mention)} ${sortOf(other)}`,
    `${kind} concepts ${mention.concept === other.concept} ${isPerson(mention)} ${isPerson(other)}`,
    `${kind} rank ${fits && rank(`${likeness} ${mention.concept === other.concept}`)}`,
    `${kind} role ${mention.role === other.role} ${distance === 1}`,
    `${kind} roles ${mention.role} ${other.role}`,
    `${kind} under ${other.role}`,
    `${kind} parents ${parents[0] && parents[0].concept === parents[1]?.concept} ${mention.role === other.role}`,
    `${kind} depth ${other.parent === undefined} ${parents[1]?.parent === undefined}`,
    `${kind} fits ${fits} ${isPerson(mention) === chain.members.slice(-4).some(isPerson)} ${Math.min(distance, 3)}`,
    `${kind} taken ${chain.members.at(-1)!.sentence === mention.sentence}`,
    `${kind} branches ${Math.min(2, shared)} ${Math.min(1, mention.branches.length - shared)} ${likeness === 'same'}`,
  ];
  // If size counted for a speaker, whose chains are long, none would ever get started.
  if (kind !== 'participant') features.push(`${kind} size ${Math.min(4, chain.members.length) >> 1}`);
  if (mention.isEventLike) {
    const { length } = mention.arguments.filter((each) =>
      other.arguments.some((its) => chainOf(its) === chainOf(each)),
    );
    features.push(
      `${kind} arguments ${Math.min(2, length)} ${likeness === 'same'}`,
      `${kind} unshared ${Math.min(2, mention.arguments.length - length)}`,
    );
  }
  if (likeness === 'same') features.push(`again ${mention.key}`);
  if (mention.isBare) features.push(`${mention.concept} for ${other.concept}`);
  return features;
}

function kindOf(mention: Mention): string {
  const { isBare, isEventLike, name, kind } = mention;
  if (isEventLike) return isBare ? 'bare event' : 'event';
  if (isBare) return !mention.person ? 'bare' : personOf(mention) === '3rd' ? 'third' : 'participant';
  return name ? 'name' : kind;
}

function sortOf(mention: Mention): string {
  return mention.isBare
    ? `${isPerson(mention) ? 'person' : mention.concept} ${mention.person && personOf(mention)} ${mention.number}`
    : kindOf(mention);
}

function isPerson({ concept }: Mention): boolean {
  return concept.endsWith('person');
}

/** Inclusive and exclusive count as first person, and a noun as third. */
export function personOf({ person }: Mention): string {
  return person.startsWith('1st') || person.includes('cl') ? '1st' : person || '3rd';
}

function agreement(a: string, b: string): string {
  return a && b ? (a === b ? 'same' : 'clash') : `${a === 'plural'} ${b === 'plural'}`;
}

function resemblance({ isBare, key, meaning, name, wiki }: Mention, other: Mention, chain: Chain): string {
  if (isBare) return 'none';
  if (wiki && chain.wiki) return wiki === chain.wiki ? 'same' : 'other';
  if (chain.keys.has(key) || chain.keys.has(meaning)) return 'same';
  if (other.isBare) return 'none';
  const isPart = key.includes(other.key) || other.key.includes(key);
  if (name && other.name) return isPart ? 'part' : name.some((word) => other.name!.includes(word)) ? 'word' : 'other';
  return isPart && Math.min(key.length, other.key.length) > 1 ? 'part' : 'none';
}
