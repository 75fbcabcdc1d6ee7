import type { Inference } from '../../language/inference';
import { hasRelation } from '../../language/tree';
import type { Word } from '../../language/word';
import type { Chain, Discourse } from '../discourse/discourse';
import { describersOf, type Mention } from '../discourse/mentions';
import { answer } from '../discourse/network';
import type { Parsed } from '../discourse/parsed';
import { AntecedentFinder } from './antecedents';
import type { Antecedent } from './by-graph';
import { loadGenders } from './genders';
import { isReflexive, type Phrase } from './phrases';
import type { Turn } from './quotations';
import { Speakers } from './speakers';

interface Link {
  readonly other: Phrase;
  readonly probability: number;
}

/** A chain's name and gender are looked for in so many of its latest mentions. */
const RECALLED = 30;

/** Coreference in English: the network links words, and this carries its answers over to the nodes that they express. */
export class WordCoreference {
  private readonly finder = new AntecedentFinder();
  private readonly speakers = new Speakers();
  /** A phrase without a node of its own, such as a pronoun that is a reentrancy, stands for its antecedent's. */
  private readonly nodes = new WeakMap<Phrase, Mention>();
  private readonly traits = new WeakMap<Mention, { gender: string; turn: Turn | undefined }>();
  private current = new Map<Mention, { phrase: Phrase; links: readonly Link[] }>();
  /** The person who is the subject of the last sentence, if that was narration. */
  private actor: Mention | undefined;

  async read({ sentence, analysis, grammar }: Parsed, discourse: Discourse, inference: Inference): Promise<void> {
    const { phrases, questions, turns, speaker, addressee } = this.finder.read(analysis, await loadGenders(inference));
    const phraseOf = (word: Word | undefined): Phrase | undefined =>
      word &&
      (phrases.find((each) => each.word === word) ??
        (hasRelation(word, 'flat') ? phraseOf(analysis.tree.head(word)) : undefined));
    // Of two nodes with one word, the outer is the thing that the word refers to.
    for (const node of sentence.nodes.toReversed()) {
      const mention = discourse.mention(node.variable);
      const phrase = [node, ...describersOf(node)].map((each) => phraseOf(grammar.wordOf(each))).find(Boolean);
      if (phrase && mention && discourse.current.includes(mention)) this.nodes.set(phrase, mention);
    }

    this.current = new Map();
    const answers = await answer(inference, 'coreference', questions);
    for (const [at, { token: phrase, pairings }] of questions.entries()) {
      const links = pairings.map(({ other }, rank) => ({ other, probability: answers[at]![rank]![0]! })).slice(1);
      const mention = this.nodes.get(phrase);
      const best = links.reduce<Link | undefined>((a, b) => (a && a.probability >= b.probability ? a : b), undefined);
      const isLinked = links.reduce((sum, { probability }) => sum + probability, 0) > 0.5;
      const antecedent = best && isLinked ? this.nodes.get(best.other) : undefined;
      const isSaidOfIt =
        mention && antecedent && phrase.kind !== 'pronoun' && isEquated(mention, antecedent, discourse);
      if (antecedent && (!mention || isSaidOfIt)) this.nodes.set(phrase, antecedent);
      const known = !mention && antecedent && this.traits.get(antecedent);
      // In "Ana lost her way", it is the pronoun that tells the node's gender.
      if (known && phrase.kind === 'pronoun' && !isCertain(known.gender)) known.gender = phrase.gender;
      if (!mention) continue;
      this.current.set(mention, { phrase, links: isSaidOfIt ? [] : links });
      this.traits.set(mention, { gender: phrase.gender, turn: phrase.turn });
    }
    const [speaking, hearing] = [speaker, addressee].map(phraseOf).map((phrase) => phrase && this.nodes.get(phrase));
    const turn = turns.find(Boolean);
    if (turn)
      this.speakers.note(turn, discourse.sentences.length - 1, {
        speaker: speaking,
        addressee: hearing,
        actor: this.actor,
      });
    const subject = turn
      ? undefined
      : phrases.find(({ word }) => word.relation === 'nsubj' && analysis.tree.head(word)?.relation === 'root');
    this.actor =
      subject && (subject.entity === 'person' || /^(?:i|s?he)$/.test(subject.sort))
        ? this.nodes.get(subject)
        : undefined;
  }

  /** A link to a word is easier to check than one to an unspoken node, such as the "you" of a command. */
  latestSpoken({ members }: Chain, { sentence }: Mention): Mention | undefined {
    return members.findLast((member) => member.sentence < sentence && this.traits.has(member));
  }

  /** The quotation that the mention's word is in. */
  turnOf(mention: Mention): Turn | undefined {
    return this.traits.get(mention)?.turn;
  }

  /** Nothing for a mention of the current sentence that is no noun phrase. */
  antecedentsOf(mention: Mention, discourse: Discourse): Antecedent[] | undefined {
    const { phrase, links = [] } = this.current.get(mention) ?? {};
    if (!phrase) return undefined;
    if (phrase.determiner === 'another') return [];
    const party = phrase.sort === 'i' || phrase.sort === 'you' ? phrase.sort : undefined;
    const ruled = party && phrase.turn ? this.speakers.antecedentsOf(mention, party, phrase.turn, discourse) : [];
    if (ruled.length) return ruled;

    const shares = new Map<Chain, number>();
    // Nobody speaks of themselves as "he".
    const speaker = phrase.turn && /^s?he$/.test(phrase.sort) && this.speakers.speakerOf(phrase.turn, discourse);
    const fellows = isReflexive(phrase.word) ? [] : fellowArguments(mention, discourse);
    const others = new Set([...(speaker ? [speaker] : []), ...fellows].map((each) => discourse.chainOf(each)));
    let denied = 0;
    for (const { other, probability } of links) {
      const node = this.nodes.get(other);
      if (!node || node === mention) continue;
      const chain = discourse.chainOf(wholeMeant(phrase, other, node, discourse));
      const isOtherSpeaker = party === 'i' && other.sort === 'i' && phrase.turn?.label !== other.turn?.label;
      // The narrator's "he" does not take up a speaker's.
      const isOtherVoice = /^s?he$/.test(other.sort) && other.turn && !other.turn.label && !phrase.turn;
      if (
        isOtherSpeaker ||
        isOtherVoice ||
        others.has(chain) ||
        isOtherwiseNamed(mention, chain) ||
        this.clashes(phrase, chain)
      )
        denied += probability;
      else shares.set(chain, (shares.get(chain) ?? 0) + probability);
    }
    return Array.from(shares, ([chain, share]) => ({ chain, probability: share / Math.max(1 - denied, 0.2) }));
  }

  /** "He" is not somebody who was last called "she". */
  private clashes({ gender }: Phrase, { members }: Chain): boolean {
    const known = members.slice(-RECALLED).map((member) => this.traits.get(member)?.gender);
    const last = known.findLast(isCertain);
    return isCertain(gender) && last !== undefined && last !== gender;
  }
}

/** Two people's names that have no word in common, nor the beginning of one. */
function isOtherwiseNamed({ concept, name }: Mention, { members }: Chain): boolean {
  const names = members.slice(-RECALLED).flatMap((member) => member.name ?? []);
  if (concept !== 'person' || !name || !names.length) return false;
  return !name.some((word) => names.some((other) => other.slice(0, 3) === word.slice(0, 3)));
}

function isCertain(gender: string | undefined): boolean {
  return gender === 'Masc' || gender === 'Fem' || gender === 'Neut';
}

/** In "he told her" the two are different people. An abstract predicate, though, may say that its arguments are one. */
function fellowArguments({ parent, role }: Mention, discourse: Discourse): Mention[] {
  if (!/^:ARG\d$/.test(role) || /-9\d$/.test(discourse.mention(parent)?.concept ?? '')) return [];
  return discourse.current.filter((each) => each.parent === parent && each.role !== role && /^:ARG\d$/.test(each.role));
}

/** Whether the sentence graph says itself that the two are one, as for "Nora is a doctor". */
function isEquated(a: Mention, b: Mention, discourse: Discourse): boolean {
  if (a.sentence !== b.sentence) return false;
  const frames = [a, b].map(({ parent }) => discourse.mention(parent));
  const isUnder = (inner: Mention, frame: Mention | undefined, outer: Mention): boolean =>
    inner.parent === outer.variable ||
    (/-9\d$/.test(frame?.concept ?? '') && frame!.arguments.includes(outer.variable));
  return isUnder(a, frames[0], b) || isUnder(b, frames[1], a);
}

/** The first word of "Ana and Li" stands for both where "they" refers to it. */
function wholeMeant(phrase: Phrase, other: Phrase, node: Mention, discourse: Discourse): Mention {
  if (phrase.number !== 'Plur' || other.number === 'Plur' || !other.isCoordinated) return node;
  const both = discourse.sentences[node.sentence]!.find(
    (each) => each.concept === 'and' && each.arguments.includes(node.variable),
  );
  return both ?? node;
}
