import type { Analysis } from '../../language/analysis';
import { isSpeechVerb } from '../../language/english/modality';
import { WORDS } from '../../language/english/words';
import { hasRelation, lowerForm, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';
import { bucket, type Pairing, type Question, type Token } from '../discourse/network';

/** The labels of the network for time, in the order of its outputs. */
export const NETWORK_RELATIONS = [':before', ':after', ':overlap', ':contained'] as const;

/** An English event or time expression, known by its head word. */
export interface Moment extends Token {
  readonly word: Word;
  readonly sentence: number;
  readonly isTime: boolean;
  /** An event's tense and auxiliaries, or the kind of a time expression. */
  readonly form: string;
  readonly marker: string;
  readonly isSpeech: boolean;
}

/** The first pairing of each says "nothing". The second of `time` is the document's date. */
export interface Placing {
  readonly time: Question<Moment>;
  readonly event: Question<Moment>;
}

const EARLIER_TIMES = 6;
const EARLIER_EVENTS = 8;
const MOST_IN_SENTENCE = 12;
const FEATURES = 12;

/** Reads an English text a sentence at a time, and lists for each event the times and events that may place it. */
export class AnchorFinder {
  private times: Moment[] = [];
  private events: Moment[] = [];
  private sentences = 0;
  private timeCount = 0;
  private readonly ordinals = new WeakMap<Moment, number>();
  /** The lemmas of the events in a time's own sentence. */
  private readonly company = new WeakMap<Moment, Set<string>>();

  read(
    analysis: Analysis,
    eventWords: readonly Word[],
    timeWords: readonly Word[],
  ): { moments: Moment[]; placings: Placing[] } {
    const { tree } = analysis;
    const sentence = this.sentences++;
    const momentsOf = (words: readonly Word[], isTime: boolean): Moment[] =>
      words.toSorted((a, b) => a.index - b.index).map((word) => momentOf(word, analysis, sentence, isTime));
    const [events, times] = [momentsOf(eventWords, false), momentsOf(timeWords, true)];
    const lemmas = new Set(eventWords.map(stemOf));
    for (const time of times) {
      this.ordinals.set(time, this.timeCount++);
      this.company.set(time, lemmas);
    }
    const earlier = this.events.filter((event) => sentence - event.sentence <= 2);
    const placings = events.map((event): Placing => {
      const near = (own: readonly Moment[]): Moment[] =>
        own
          .filter((other) => other !== event)
          .sort((a, b) => Math.abs(a.word.index - event.word.index) - Math.abs(b.word.index - event.word.index))
          .slice(0, MOST_IN_SENTENCE);
      const pair = (other: Moment, rank: number): Pairing<Moment> => ({
        other,
        features: this.featuresOf(event, other, rank, tree, events, times.length),
      });
      const alone = (answer: string): Pairing<Moment> => {
        const own = [event.form, event.word.relation, Math.min(2, times.length), bucket(events.indexOf(event))];
        return { other: event, features: Array.from({ length: FEATURES }, (_, at) => `${answer} ${own[at] ?? ''}`) };
      };
      const [timeAnchors, eventAnchors] = [
        [...near(times), ...this.times.toReversed()],
        [...near(events), ...earlier.toReversed()],
      ];
      return {
        time: { token: event, pairings: [alone('no time'), alone('now'), ...timeAnchors.map(pair)] },
        event: { token: event, pairings: [alone('no event'), ...eventAnchors.map(pair)] },
      };
    });
    // The first time in a text is often that of its whole story.
    const allTimes = [...this.times, ...times];
    this.times = [...new Set([...allTimes.slice(0, 1), ...allTimes.slice(-EARLIER_TIMES)])];
    this.events = [...this.events, ...events].slice(-EARLIER_EVENTS);
    return { moments: [...events, ...times], placings };
  }

  private featuresOf(
    event: Moment,
    other: Moment,
    rank: number,
    tree: Tree,
    events: readonly Moment[],
    timesHere: number,
  ): string[] {
    const distance = bucket(event.sentence - other.sentence);
    const { isTime } = other;
    const path = distance ? 'far' : pathBetween(event.word, other.word, tree);
    const steps = distance ? rank - events.length + 1 : events.indexOf(event) - events.indexOf(other);
    const gap = distance ? 'far' : bucket(event.word.index - other.word.index) >> 1;
    const isAlike = isTime
      ? this.company.get(other)!.has(stemOf(event.word))
      : stemOf(event.word) === stemOf(other.word);
    return [
      `${isTime} ${distance}`,
      `${isTime} ${Math.sign(distance)} ${bucket(isTime ? rank : steps)}`,
      `${isTime} ${path}`,
      `${isTime} ${gap}`,
      `${event.form} ${other.form}`,
      `${isTime} ${Math.sign(distance)} ${event.marker}`,
      `${isTime} ${Math.sign(distance)} ${other.marker}`,
      `${isTime} ${Math.sign(distance)} ${event.isSpeech} ${other.isSpeech}`,
      `${isTime} ${Math.sign(distance)} ${isAlike}`,
      isTime
        ? `${Math.sign(distance)} ${Math.min(2, timesHere)} ${Math.min(2, this.ordinals.get(other)!)}`
        : `${Math.sign(distance)} ${bucket(events.indexOf(event))}`,
      `${isTime} ${Math.sign(distance)} ${event.word.relation} ${other.word.relation}`,
      distance ? 'far' : `${isTime} ${kinship(event.word, other.word, tree)}`,
    ];
  }
}

function momentOf(word: Word, { tree, vectors }: Analysis, sentence: number, isTime: boolean): Moment {
  const form = isTime ? kindOfTime(word, tree) : tenseOf(word, tree);
  const markers = tree.children(word, 'mark', 'case');
  const marker = markers[0] ? lowerForm(markers[0]) : '';
  const head = tree.head(word);
  const traits = [
    form,
    word.relation,
    marker,
    word.lemma.toLowerCase(),
    head ? `${head.lemma.toLowerCase()} ${word.relation}` : '',
    head && !isTime ? tenseOf(head, tree) : '',
    `${isTime} ${bucket(sentence)}`,
    tree.children(word, 'advmod').map(lowerForm)[0] ?? '',
  ];
  const isSpeech = isSpeechVerb(word.lemma);
  return { word, sentence, isTime, form, marker, isSpeech, traits, vector: vectors[word.index]!.slice() };
}

function tenseOf(word: Word, tree: Tree): string {
  const group = tree.verbGroup(word);
  if (!group.length) return word.upos;
  const [first] = group as [Word];
  const opening = first.xpos === 'MD' ? first.lemma : first.xpos.replace('VBZ', 'VBP');
  return `${opening}${first.lemma === 'have' && first !== word ? ' perfect' : ''}${word.xpos === 'VBG' ? ' ing' : ''}`;
}

function kindOfTime(word: Word, tree: Tree): string {
  const forms = tree.subtree(word).map(lowerForm);
  if (forms.some((form) => WORDS.weekdays.includes(form))) return 'weekday';
  if (forms.some((form) => WORDS.months.includes(form))) return 'month';
  return /^\d{4}$/.test(word.form) ? 'year' : word.upos === 'NUM' ? 'number' : word.lemma.toLowerCase();
}

function stemOf({ lemma }: Word): string {
  return lemma.toLowerCase().slice(0, 5);
}

function ancestorsOf(word: Word, tree: Tree): Word[] {
  const head = tree.head(word);
  return [word, ...(head ? ancestorsOf(head, tree) : [])];
}

/** The words on the way up from each to the lowest word that is over both. */
function waysUp(a: Word, b: Word, tree: Tree): [Word[], Word[]] {
  const [ofA, ofB] = [ancestorsOf(a, tree), ancestorsOf(b, tree)];
  return [ofA.filter((word) => !ofB.includes(word)), ofB.filter((word) => !ofA.includes(word))];
}

function pathBetween(a: Word, b: Word, tree: Tree): string {
  const ways = waysUp(a, b, tree);
  if (ways.flat().length > 3) return 'long';
  return ways.map((way) => way.map(({ relation }) => relation.split(':')[0]).join(' ')).join(' | ');
}

/** How many steps, and how many clauses, lie on each side. */
function kinship(a: Word, b: Word, tree: Tree): string {
  const clauses = (way: Word[]): number =>
    way.filter((word) => hasRelation(word, 'ccomp', 'advcl', 'acl', 'parataxis')).length;
  return waysUp(a, b, tree)
    .map((way) => `${Math.min(3, way.length)} ${Math.min(2, clauses(way))}`)
    .join(' ');
}
