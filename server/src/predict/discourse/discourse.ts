import { isIdentity } from '../../document/related-sentences';
import { Timeline } from '../../document/timeline';
import { triplesIn } from '../../graph/relations';
import type { Sentence } from '../../graph/sentence';
import type { Triple } from '../../graph/triples';
import { mentionsOf, type Mention } from './mentions';

/** The mentions that are known to be of one thing. */
export interface Chain {
  /** In the order of the text. */
  readonly members: Mention[];
  readonly keys: Set<string>;
  /** The relation that joins them, once there are two. */
  role: string | undefined;
  wiki: string | undefined;
  number: string;
  /** The chains and keywords that a temporal relation already ties it to. */
  readonly placed: Set<Chain | string>;
  /** The other mentions that `:subset-of` ties it to. */
  readonly overlapping: Set<Mention>;
}

/** A way to link a mention: the relation's source, which is a mention's variable or a keyword, and its role. */
export interface Candidate {
  readonly source: string;
  readonly role: string;
  /** None where a rule has found it. */
  readonly probability?: number | undefined;
}

const NAMESAKES = 4;

/** A text up to the sentence in hand: its mentions, their chains, and what is known of their order in time. */
export class Discourse {
  /** The mentions of each sentence. */
  readonly sentences: (readonly Mention[])[] = [];
  readonly timeline = new Timeline();
  /** The temporal relations so far. */
  readonly placements: Triple[] = [];
  private readonly variables = new Map<string, Mention>();
  private readonly chains = new Map<Mention, Chain>();
  private readonly namesakes = new Map<string, Mention[]>();

  get current(): readonly Mention[] {
    return this.sentences.at(-1) ?? [];
  }

  /** Takes in the next sentence's mentions, but not its relations. */
  enter(sentence: Sentence): void {
    for (const mention of this.current) {
      for (const key of lookUpKeys(mention))
        this.namesakes.set(key, [...(this.namesakes.get(key) ?? []).slice(1 - NAMESAKES), mention]);
    }
    this.sentences.push(mentionsOf(sentence, this.sentences.length));
    for (const mention of this.current) {
      const { variable, key, meaning, isBare, wiki, number } = mention;
      this.variables.set(variable, mention);
      const ties = { placed: new Set<string>(), overlapping: new Set<Mention>() };
      this.chains.set(mention, {
        members: [mention],
        keys: new Set(isBare ? [] : [key, meaning]),
        role: undefined,
        wiki,
        number,
        ...ties,
      });
    }
  }

  /** Takes in the relations that the sentence has already. */
  adopt(sentence: Sentence): void {
    for (const triple of triplesIn(sentence, ':coref')) this.corefer(triple);
    for (const triple of triplesIn(sentence, ':temporal')) this.place(triple);
  }

  mention(variable: string | undefined): Mention | undefined {
    return this.variables.get(variable ?? '');
  }

  chainOf(mention: Mention): Chain {
    return this.chains.get(mention)!;
  }

  /** The chain of a variable, or else the name itself, as for a keyword. */
  referentOf(name: string): Chain | string {
    const mention = this.mention(name);
    return mention ? this.chainOf(mention) : name;
  }

  /** The latest mentions in earlier sentences that are called alike, or have the same person and number. */
  namesakesOf(mention: Mention): Mention[] {
    return lookUpKeys(mention).flatMap((key) => this.namesakes.get(key) ?? []);
  }

  corefer(triple: Triple): void {
    const [a, b] = [this.mention(triple[0]), this.mention(triple[2])];
    if (!a || !b) return;
    const [ofA, ofB] = [this.chainOf(a), this.chainOf(b)];
    if (!isIdentity({ role: triple[1] })) {
      ofA.overlapping.add(b);
      ofB.overlapping.add(a);
    }
    if (!isIdentity({ role: triple[1] }) || ofA === ofB) return;
    this.timeline.add(triple, true);
    const [large, small] = ofA.members.length < ofB.members.length ? [ofB, ofA] : [ofA, ofB];
    for (const member of small.members) {
      large.members.splice(large.members.findLastIndex(({ sentence }) => sentence <= member.sentence) + 1, 0, member);
      this.chains.set(member, large);
    }
    for (const key of small.keys) large.keys.add(key);
    for (const other of small.overlapping) large.overlapping.add(other);
    for (const other of small.placed) {
      large.placed.add(other);
      if (typeof other !== 'string') other.placed.add(large);
    }
    large.role = triple[1];
    large.wiki ??= small.wiki;
    large.number = b.number || large.number || small.number;
  }

  place(triple: Triple): void {
    this.timeline.add(triple);
    this.placements.push(triple);
    const [a, b] = [this.referentOf(triple[0]), this.referentOf(triple[2])];
    if (typeof a !== 'string') a.placed.add(b);
    if (typeof b !== 'string') b.placed.add(a);
  }
}

function lookUpKeys({ isBare, person, number, key, meaning, name, wiki }: Mention): string[] {
  if (isBare) return [`${key} ${person} ${number}`];
  return [...new Set([key, meaning, ...(name ?? []), ...(wiki ? [wiki] : [])])];
}
