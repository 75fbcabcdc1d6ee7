import type { Discourse } from '../discourse/discourse';
import type { Mention } from '../discourse/mentions';
import type { Antecedent } from './by-graph';
import type { Turn } from './quotations';

interface Parties {
  /** Those whom the text names as speaking and as spoken to. */
  speaker?: Mention | undefined;
  addressee?: Mention | undefined;
  /** The first "I" and "you" in the turn. */
  i?: Mention | undefined;
  you?: Mention | undefined;
  /** Who did something in the sentence before the turn, as in: Ana smiled. "I know." */
  actor?: Mention | undefined;
  sentence: number;
}

/** Somebody who has not spoken for so many sentences has left the conversation. */
const MEMORY = 8;

/** Who "I" and "you" are in each turn of a dialogue. */
export class Speakers {
  private readonly parties = new WeakMap<Turn, Parties>();
  /** The latest last. */
  private turns: Turn[] = [];

  note(turn: Turn, sentence: number, { speaker, addressee, actor }: Omit<Parties, 'sentence'>): void {
    const known = this.parties.get(turn);
    const named = { speaker: speaker ?? known?.speaker, addressee: addressee ?? known?.addressee };
    this.parties.set(turn, { actor, ...known, ...named, sentence });
    this.turns = [...this.turns.filter((each) => each !== turn).slice(-MEMORY), turn];
  }

  /** Each of the chains that the pronoun is known to belong to. */
  antecedentsOf(pronoun: Mention, party: 'i' | 'you', turn: Turn, discourse: Discourse): Antecedent[] {
    const parties = this.parties.get(turn)!;
    const known = [party === 'i' ? parties.speaker : parties.addressee, parties[party]].filter(
      (each): each is Mention => each !== undefined && each !== pronoun,
    );
    parties[party] ??= pronoun;
    if (known.length) return known.map((mention) => ({ chain: discourse.chainOf(mention) }));
    const guess = party === 'i' ? this.speakerOf(turn, discourse) : this.partnerOf(turn, discourse);
    return guess
      ? [
          {
            chain: discourse.chainOf(guess),
            doubt: turn.label ? undefined : 'the text does not say who speaks to whom',
          },
        ]
      : [];
  }

  /** Who the text says or suggests is speaking. */
  speakerOf(turn: Turn, discourse: Discourse): Mention | undefined {
    const { speaker, i, actor, sentence } = this.parties.get(turn)!;
    const own = speaker ?? (i && i.sentence < discourse.sentences.length - 1 ? i : actor);
    const answered = turn.answers && this.turns.includes(turn.answers) ? this.parties.get(turn.answers) : undefined;
    if (own || !answered || sentence - answered.sentence > MEMORY) return own;
    return answered.addressee ?? answered.you ?? this.partnerOf(turn.answers!, discourse) ?? answered.speaker;
  }

  /** The last other person to speak before this turn. */
  private partnerOf(turn: Turn, discourse: Discourse): Mention | undefined {
    const { sentence } = this.parties.get(turn)!;
    const own = this.speakerOf(turn, discourse);
    return this.turns
      .slice(0, this.turns.indexOf(turn))
      .map((earlier) => this.parties.get(earlier)!)
      .filter((earlier) => sentence - earlier.sentence <= MEMORY)
      .map(({ speaker, i, actor }) => speaker ?? i ?? actor)
      .findLast((other) => other && (!own || discourse.chainOf(other) !== discourse.chainOf(own)));
  }
}
