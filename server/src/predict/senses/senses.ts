import { softmax } from '../../language/numbers';
import { own } from '../../text/tables';
import { cuesOf, slotKeys, type Slot } from './slots';

export interface WordSense {
  /** A PropBank roleset such as `give-01`, or a plain concept. */
  readonly concept: string;
  /** The numbers of its arguments, as in `012`. */
  readonly numbers?: string;
  /** The log of its share of the word's uses. */
  readonly score?: number;
  /** What each cue adds to the score. */
  readonly cues?: Readonly<Record<string, number>>;
  /** The argument that each slot was seen to hold most often. */
  readonly slots?: Readonly<Record<string, number>>;
}

/** models/senses.json, by entry key. */
export type SenseTable = Readonly<Record<string, readonly WordSense[]>>;

export interface RankedSense extends WordSense {
  readonly probability: number;
}

export function rankSenses(senses: readonly WordSense[], slots: readonly Slot[]): RankedSense[] {
  const present = cuesOf(slots);
  const scores = senses.map(({ score = 0, cues }) => present.reduce((sum, cue) => sum + (own(cues, cue) ?? 0), score));
  const probabilities = softmax(scores);
  return senses
    .map((sense, at) => ({ ...sense, probability: probabilities[at] ?? 0 }))
    .sort((a, b) => b.probability - a.probability);
}

/** For a slot that no example shows, the places in the roleset's list of arguments to try. */
const USUAL_PLACES: Readonly<Record<string, readonly number[]>> = {
  subject: [0],
  'lone subject': [0],
  object: [1, 2, 0],
  clause: [1, 2, 0],
  'open clause': [1, 2, 0],
  recipient: [2, 1],
  possessor: [0],
};

/** The numbered role of each slot that has one. No number is given twice, and what was seen goes before what is usual. */
export function numberSlots({ numbers = '', slots: seen }: WordSense, slots: readonly Slot[]): Map<Slot, string> {
  const roles = new Map<Slot, string>();
  const give = (slot: Slot, options: readonly (number | string | undefined)[]): void => {
    const taken = [...roles.values()];
    const free = options.find((number) => number !== undefined && !taken.includes(`:ARG${number}`));
    if (free !== undefined && !roles.has(slot)) roles.set(slot, `:ARG${free}`);
  };
  const usual = (slot: Slot): (string | undefined)[] => (own(USUAL_PLACES, slot.name) ?? []).map((at) => numbers[at]);

  const seenIn = (slot: Slot): number | undefined => slotKeys(slot).flatMap((key) => own(seen, key) ?? [])[0];

  // In "he seems tired" and "I want him to go", the pronoun belongs to the inner predicate alone.
  const open = slots.find(({ name }) => name === 'open clause');
  const isRaised = (slot: Slot): boolean =>
    open !== undefined && slot !== open && seenIn(slot) !== undefined && seenIn(slot) === seenIn(open);
  const kept = slots.filter((slot) => !isRaised(slot));
  const core = kept.filter((slot) => own(USUAL_PLACES, slot.name));
  for (const slot of core) give(slot, [seenIn(slot)]);
  for (const slot of core) give(slot, usual(slot));
  for (const slot of kept) give(slot, [seenIn(slot)]);
  return roles;
}
