// A project's later texts are often glossed only by the word. Its analysed words tell how those are likely to divide.
import type { GlossedWord, Morpheme } from '../../../graph/interlinear';
import { isContentWord } from '../../../language/english/words';
import { perVersion } from '../../../project/precedents';
import { bare } from '../../../project/spelling';
import { abbreviationsOf, lexicalGloss, meaningOf, stemOf } from '../../../project/stems';

const MOST_READ = 1000;
/** Fewer words with affixes say nothing of a language's morphology. */
const LEAST_WORDS = 10;
const LONGEST_WORD = 60;
/** The logarithms of chances: that of each letter of a new stem, and the gain or loss by a known stem's gloss. */
const NEW_LETTER = -3;
const SAME_GLOSS = 3;
const OTHER_GLOSS = -3;
const SHORTEST_NEW_STEM = 2;

type Place = 'start' | 'prefix' | 'stem' | 'suffix' | 'end';
const MAY_FOLLOW: Readonly<Record<Place, readonly Place[]>> = {
  start: ['prefix', 'stem'],
  prefix: ['prefix', 'stem'],
  stem: ['suffix', 'end'],
  suffix: ['suffix', 'end'],
  end: [],
};

/** A state of a hidden Markov model: one affix, or all the stems of one category. */
interface State {
  readonly place: Place;
  readonly category: string | undefined;
  count: number;
  /** How many different morphemes it has. */
  variety: number;
  readonly next: Map<State, number>;
}

interface Entry {
  readonly morpheme: Morpheme;
  readonly state: State;
  count: number;
  /** How the words of its glosses begin, and those of the words that it was the stem of. */
  readonly hints: Set<string>;
}

interface Path {
  readonly score: number;
  readonly morphemes: readonly Morpheme[];
}

export const segmenterOf = perVersion(
  ({ all }) =>
    new Segmenter(
      [...all]
        .filter(({ words }) => words.some(({ morphemes }) => morphemes.length))
        .slice(-MOST_READ)
        .flatMap(({ words }) => words),
    ),
);

export class Segmenter {
  private readonly states = new Map<string, State>();
  private readonly entries = new Map<string, Entry[]>();
  private readonly analysed = new Map<string, GlossedWord>();
  private readonly start = this.stateOf('start');
  private readonly end = this.stateOf('end');
  private total = 0;
  private complex = 0;

  constructor(words: readonly GlossedWord[]) {
    for (const word of words) if (word.morphemes.some(({ gloss }) => gloss)) this.add(word);
  }

  /** The word itself if it has morphemes, or if nothing is to be said of them. */
  analyse(word: GlossedWord): GlossedWord {
    // The gloss of a grammatical word says all that there is to say.
    const isGrammar = word.gloss && (abbreviationsOf(word).length || !meaningOf(word).split(' ').some(isContentWord));
    if (word.morphemes.length || isGrammar) return word;
    const form = bare(word.form);
    const isDivisible = this.complex >= LEAST_WORDS && form.length <= LONGEST_WORD && /\p{L}/u.test(form);
    const morphemes = this.analysed.get(form)?.morphemes ?? (isDivisible ? this.divide(form, word.gloss) : []);
    return morphemes.length ? { ...word, morphemes } : word;
  }

  private add(word: GlossedWord): void {
    this.analysed.set(bare(word.form), word);
    this.complex += Number(word.morphemes.length > 1);
    const core = word.morphemes.indexOf(stemOf(word)!);
    const states = word.morphemes.map((morpheme, at) => {
      const [form, place] = [bare(morpheme.form), at < core ? 'prefix' : at > core ? 'suffix' : 'stem'] as const;
      const state =
        place === 'stem'
          ? this.stateOf(place, morpheme.category)
          : this.stateOf(place, undefined, `${form} ${morpheme.gloss}`);
      if (!this.entries.has(form)) this.entries.set(form, []);
      const namesakes = this.entries.get(form)!;
      let entry = namesakes.find((each) => each.state === state && each.morpheme.gloss === morpheme.gloss);
      if (!entry) {
        namesakes.push((entry = { morpheme, state, count: 0, hints: new Set() }));
        state.variety++;
      }
      entry.count++;
      if (place === 'stem') for (const hint of hintsOf(`${morpheme.gloss} ${word.gloss ?? ''}`)) entry.hints.add(hint);
      return state;
    });
    [this.start, ...states, this.end].forEach((state, at, all) => {
      const next = all[at + 1];
      if (next) state.next.set(next, (state.next.get(next) ?? 0) + 1);
      state.count++;
      this.total++;
    });
  }

  /** The likeliest run of known affixes around one stem, which may be new. */
  private divide(form: string, gloss: string | undefined): readonly Morpheme[] {
    const hints = hintsOf(gloss ?? '');
    const stems = [...this.states.values()].filter(({ place }) => place === 'stem');
    const best = Array.from({ length: form.length + 1 }, () => new Map<State, Path>());
    best[0]!.set(this.start, { score: 0, morphemes: [] });
    const extend = (from: number, to: number, state: State, merit: number, ...morpheme: Morpheme[]): void => {
      for (const [previous, { score, morphemes }] of [...best[from]!]) {
        const sum = score + merit + this.transition(previous, state);
        if (sum > (best[to]!.get(state)?.score ?? -Infinity))
          best[to]!.set(state, { score: sum, morphemes: [...morphemes, ...morpheme] });
      }
    };
    for (let from = 0; from < form.length; from++) {
      for (let to = from + 1; best[from]!.size && to <= form.length; to++) {
        const part = form.slice(from, to);
        for (const { morpheme, state, count, hints: own } of this.entries.get(part) ?? []) {
          const isStem = state.place === 'stem';
          const fit = !hints.length ? 0 : hints.some((hint) => own.has(hint)) ? SAME_GLOSS : OTHER_GLOSS;
          extend(from, to, state, isStem ? Math.log(count / (state.count + state.variety)) + fit : 0, morpheme);
        }
        for (const state of part.length < SHORTEST_NEW_STEM ? [] : stems) {
          const merit = Math.log(state.variety / (state.count + state.variety)) + NEW_LETTER * part.length;
          extend(from, to, state, merit, { form: part, gloss, category: state.category });
        }
      }
    }
    extend(form.length, form.length, this.end, 0);
    return best[form.length]!.get(this.end)?.morphemes ?? [];
  }

  /** Smoothed by Witten and Bell's method. */
  private transition(from: State, to: State): number {
    if (!MAY_FOLLOW[from.place].includes(to.place)) return -Infinity;
    const { size } = from.next;
    return Math.log(((from.next.get(to) ?? 0) + (size * to.count) / this.total) / (from.count + size));
  }

  private stateOf(place: Place, category?: string, affix = ''): State {
    const key = `${place} ${category} ${affix}`;
    if (!this.states.has(key)) this.states.set(key, { place, category, count: 0, variety: 0, next: new Map() });
    return this.states.get(key)!;
  }
}

/** Forms of one word in the language of the glosses mostly begin alike. */
function hintsOf(gloss: string): string[] {
  const words = lexicalGloss(gloss.replaceAll('/', ' ')).normalize('NFD').replace(/\p{M}/gu, '').split(' ');
  return words.filter(({ length }) => length > 2).map((word) => word.slice(0, 3));
}
