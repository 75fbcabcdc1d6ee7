// What a node hangs from. Every pair of items is a candidate, so their features are put together from hashes.
import type { Evidence } from '../evidence';
import { NONE, type Item } from '../items';
import { crossed, hashOf, type Candidate } from '../learners';
import { headInTranslation } from '../rules';
import { isPause, usually } from './traits';

/** How many items away a head is looked for; twice as many for an event. */
const REACH = 8;
const OUT_OF_REACH: Candidate = { merit: -100, features: [] };

/** What is known of an item, whichever other it is paired with. */
interface Profile {
  readonly item: Item;
  readonly isEvent: boolean;
  /** How many events and pauses come before it. */
  readonly events: number;
  readonly pauses: number;
  readonly kind: number;
  /** These count together with the other item's. */
  readonly classes: readonly number[];
  readonly traits: readonly number[];
  /** The words without a node between it and the next item. */
  readonly gap: readonly number[];
  readonly before: number;
  readonly after: number;
  readonly asTop: readonly string[];
}

/** For each item, the choice of no head at all, and then each item as its head. */
export function headCandidates(evidence: Evidence, items: readonly Item[]): Candidate[][] {
  const profiles = profilesOf(evidence, items);
  return profiles.map((own, at) => {
    const englishHead = headInTranslation(evidence, items, own.item);
    const asTop: Candidate = {
      merit: (own.isEvent ? 1 + Number(!own.events) / 2 : -2) + (englishHead === 'top' ? 1.5 : 0),
      features: [
        ...own.traits.map((trait) => crossed(1, trait)),
        ...[...own.asTop, `top english ${englishHead === 'top'}`].map(hashOf),
      ],
    };
    return [asTop, ...profiles.map((its, headAt) => asHead(profiles, at, headAt, englishHead === its.item))];
  });
}

function asHead(profiles: readonly Profile[], at: number, headAt: number, isInTranslation: boolean): Candidate {
  const [own, its] = [profiles[at]!, profiles[headAt]!];
  const [start, end] = [Math.min(at, headAt), Math.max(at, headAt)];
  const between = end - start - 1;
  if (between < 0 || between >= (its.isEvent ? 2 * REACH : REACH)) return OUT_OF_REACH;
  const [first, last] = [profiles[start]!, profiles[end]!];
  const events = Math.min(last.events - first.events - Number(first.isEvent), 2);
  const pauses = Math.min(last.pauses - first.pauses, 2);
  const distance = Math.min(between, 3) + Number(between > 6);

  const side = Number(headAt < at);
  const pair = crossed(crossed(own.kind, side), its.kind);
  const span = crossed(side, pauses ? 2 : Math.min(between, 1));
  const features: number[] = [];
  // The number of a template only keeps its features apart from those of the others.
  const add = (template: number, context: number, values: readonly number[]): void => {
    const key = crossed(template, context);
    for (const value of values) features.push(crossed(key, value));
  };
  add(2, pair, [distance, 10 + 3 * events + pauses, 100 + 9 * distance + 3 * events + pauses]);
  add(3, own.kind, [Number(isInTranslation)]);
  add(4, pair, own.traits);
  add(5, pair, its.traits);
  add(6, crossed(span, its.kind), own.traits);
  add(7, crossed(span, own.kind), its.traits);
  own.classes.forEach((each) => add(8, crossed(span, each), its.classes));
  add(9, crossed(pair, own.before), [its.before, its.after]);
  add(10, crossed(pair, own.after), [its.before, its.after]);
  add(11, pair, [...new Set(profiles.slice(start, end).flatMap(({ gap }) => gap))]);
  add(12, 0, [crossed(own.traits[0]!, its.traits[0]!)]);

  const isModifier = ['modifier', 'number'].includes(own.item.word.wordClass);
  const suits = its.isEvent
    ? 1 - Number(isModifier) / 2
    : its.item.kind === 'number'
      ? -2
      : isModifier && !between
        ? 1.2
        : -1;
  return { merit: suits - 0.15 * Math.min(between, 10) - 0.7 * events + (isInTranslation ? 1.5 : 0), features };
}

function profilesOf({ words }: Evidence, items: readonly Item[]): Profile[] {
  const clauses = items.map(({ word }) => words.slice(0, word.position).filter(isPause).length);
  const eventsIn = (start: number, end: number, clause?: number): number =>
    items
      .slice(start, end)
      .filter(({ kind }, at) => kind === 'event' && (clause ?? clauses[start + at]) === clauses[start + at]).length;
  const standsAt = (position: number): string | undefined =>
    items.find(({ word, end }) => word.position <= position && position < end)?.kind ?? words[position]?.form;
  return items.map((item, at) => {
    const { word, kind, end } = item;
    const known = usually(word, (node) => (node && (node.role ?? 'top')) || NONE);
    const [events, pauses] = [eventsIn(0, at), clauses[at]!];
    const place = `${Math.min(events, 2)} ${Math.min(eventsIn(at + 1, items.length), 2)}`;
    const placeInClause = `${Math.min(eventsIn(0, at, pauses), 1)} ${Math.min(eventsIn(at + 1, items.length, pauses), 1)}`;
    const [before, after] = [standsAt(word.position - 1), standsAt(end)];
    const type = `${kind} ${word.category || word.wordClass}`;
    return {
      item,
      isEvent: kind === 'event',
      events,
      pauses,
      kind: hashOf(kind),
      classes: [type, `${kind} known ${known}`, `${kind} in clause ${placeInClause}`].map(hashOf),
      traits: [
        `stem ${word.stem}`,
        `known ${known}`,
        `last ${word.form.at(-1)}`,
        `-1 ${words[word.position - 1]?.form}`,
        `1 ${words[end]?.form}`,
        `before ${before}`,
        `after ${after}`,
        `around ${before} ${after}`,
        `next ${after} ${standsAt(end + 1)}`,
        ...word.abbreviations,
      ].map(hashOf),
      gap: words.slice(end, items[at + 1]?.word.position).map(({ form }) => hashOf(form)),
      before: hashOf(`before ${before}`),
      after: hashOf(`after ${after}`),
      asTop: [`top ${type} ${place}`, `top ${kind} clause ${Math.min(pauses, 2)} ${place[0]} ${placeInClause}`],
    };
  });
}
