// Where a node hangs, in what, and by which role.
import { byFrequency } from '../../../../project/precedents';
import { unnumbered } from '../anchors';
import { closestUses, type Evidence, type WordEvidence } from '../evidence';
import { NONE, type Item } from '../items';
import type { Candidate, Question } from '../learners';
import { headInTranslation, linkByRule } from '../rules';
import { CORE_ROLE, prefixed, traitsOf, usually } from './traits';

/** How many items away a head is looked for; twice as many for an event. */
const REACH = 8;
const OUT_OF_REACH = -100;

/** Each other item as its head, after the choice of no head at all. */
export function headCandidates(evidence: Evidence, items: readonly Item[], item: Item): Candidate[] {
  const { words } = evidence;
  const at = items.indexOf(item);
  const own = typeOf(item);
  const known = usually(item.word, (node) => (node && (node.role ?? 'top')) || NONE);
  const [before, after] = [words[item.word.position - 1]?.form, words[item.end]?.form];
  const isEvent = (other: Item): boolean => other.kind === 'event';
  const place = `${Math.min(items.slice(0, at).filter(isEvent).length, 2)} ${Math.min(items.slice(at + 1).filter(isEvent).length, 2)}`;
  const englishHead = headInTranslation(evidence, items, item);
  const asTop: Candidate = {
    merit: (isEvent(item) ? 1 + Number(place.startsWith('0')) / 2 : -2) + (englishHead === 'top' ? 1.5 : 0),
    features: [
      `${own} ${place}`,
      `known ${known}`,
      item.word.stem,
      `-1 ${before}`,
      `1 ${after}`,
      `english ${englishHead === 'top'}`,
    ]
      .concat(
        item.word.abbreviations,
        `clause ${Math.min(pausesBetween(words, 0, item.word.position), 2)} ${item.kind} ${place[0]}`,
      )
      .map((feature) => `top ${feature}`),
  };

  return [
    asTop,
    ...items.map((head, headAt): Candidate => {
      const reach = isEvent(head) ? 2 * REACH : REACH;
      if (head === item || Math.abs(headAt - at) > reach) return { merit: OUT_OF_REACH, features: [] };
      const side = headAt < at ? '<' : '>';
      const [first, last] = headAt < at ? [head, item] : [item, head];
      const between = items.slice(Math.min(at, headAt) + 1, Math.max(at, headAt));
      const distance = Math.min(between.length, 3) + Number(between.length > 6);
      const events = Math.min(between.filter(isEvent).length, 2);
      const pauses = Math.min(pausesBetween(words, first.end, last.word.position), 2);
      const pair = `${item.kind}${side}${head.kind}`;
      const isModifier = ['modifier', 'number'].includes(item.word.wordClass);
      const suits = isEvent(head)
        ? 1 - Number(isModifier) / 2
        : head.kind === 'number'
          ? -2
          : isModifier && !between.length
            ? 1.2
            : -1;
      return {
        merit: suits - 0.15 * Math.min(between.length, 10) - 0.7 * events + (englishHead === head ? 1.5 : 0),
        features: [
          `${pair} ${distance}`,
          `${pair} events ${events} pauses ${pauses}`,
          `${own}${side}${typeOf(head)} ${Math.min(distance, 1)}`,
          `${pair} own ${item.word.stem}`,
          `${pair} its ${head.word.stem}`,
          `${pair} known ${known} ${Math.min(distance, 1)}`,
          `${pair} before ${before} ${events}`,
          `${pair} after ${after} ${events}`,
          `${pair} before it ${words[head.word.position - 1]?.form} ${Math.min(distance, 1)}`,
          `${pair} after it ${words[head.end]?.form} ${Math.min(distance, 1)}`,
          `${pair} next to it ${items[headAt + 1]?.word.position === head.end && items[headAt + 1]?.kind} ${Math.min(distance, 2)}`,
          `${pair} next ${items[at + 1]?.word.position === item.end && items[at + 1]?.kind} ${Math.min(distance, 2)}`,
          `${pair} last ${item.word.form.at(-1)}`,
          `${item.word.stem} ${head.word.stem}`,
          `english ${englishHead === head} ${item.kind}`,
          ...item.word.abbreviations.map((mark) => `${pair} mark ${mark}`),
        ],
      };
    }),
  ];
}

/** The next wrapper that holds nothing but this item, as `concept role`. `inner` is the concept of the one before. */
export function wrapperQuestion(
  { words }: Evidence,
  items: readonly Item[],
  item: Item,
  inner: string | undefined,
): Question {
  const known = usually(item.word, (node) => {
    const core = inner ? [node?.parent, node?.parent?.parent].find((outer) => outer?.concept === inner) : node;
    return core && (core.parent && !core.parent.words.length ? `${core.parent.concept} ${core.role}` : NONE);
  });
  const dependents = items.filter(({ head }) => head === item);
  const isJoined = !inner && dependents.some(({ link }) => link?.includes(' '));
  const place = item.head ? `under ${item.head.kind}` : `top ${isJoined}`;
  return {
    guess: NONE,
    features: [
      ...prefixed(inner ?? item.kind, [
        ...traitsOf(item.word),
        `${place} ${dependents.length > 0}`,
        `${place} ${item.word.wordClass}`,
        `after ${words[item.end]?.form}`,
      ]),
      `known ${known}`,
      ...(item.head || (inner && !dependents.some(({ link }) => link?.startsWith(`${inner} `)))
        ? []
        : [`${place} begins ${words[0]!.form}`, `${place} ends ${words.at(-1)!.form}`]),
    ],
  };
}

export function linkQuestion(evidence: Evidence, items: readonly Item[], item: Item): Question {
  const { words } = evidence;
  const head = item.head!;
  const side = head.word.position < item.word.position ? '<' : '>';
  const pair = `${item.outer ?? item.kind}${side}${head.kind}`;
  const [first, last] = side === '<' ? [head, item] : [item, head];
  const sisters = items.filter((other) => other.head === head && other !== item && other.kind !== 'event');
  const nearer = sisters.filter(
    ({ word }) => word.position > first.word.position && word.position < last.word.position,
  );
  const known = usually(item.word, (node) => node && (node.role ?? 'top'));
  const frame = usually(head.word, (node) =>
    node?.branches
      .map(({ role }) => role)
      .filter((role) => CORE_ROLE.test(role))
      .sort()
      .join(),
  );
  const start = Math.min(
    ...items.filter((other) => other === item || other.head === item).map(({ word }) => word.position),
  );
  const guess = linkByRule(evidence, item, side);
  const [together] = byFrequency(
    closestUses(item.word).flatMap(({ node }) =>
      node?.role && closestUses(head.word).some((use) => use.node === node.parent) ? [unnumbered(node.role)] : [],
    ),
  );
  return {
    guess,
    features: [
      ...[
        '',
        `nearer ${Math.min(nearer.length, 2)} of ${Math.min(sisters.length, 2)}`,
        `frame ${frame}`,
        `its ${head.word.stem}`,
      ]
        .concat(
          `its category ${head.word.category}`,
          `its persons ${head.word.persons.length}`,
          `rule ${guess}`,
          `valency ${head.word.valency.name}`,
        )
        .concat(
          `before ${words[start - 1]?.form}`,
          `after ${words[item.end]?.form}`,
          `after it ${words[head.end]?.form}`,
        )
        .concat(
          `pauses ${Math.min(pausesBetween(words, first.end, last.word.position), 1)} ${last.word.position === first.end}`,
        )
        .map((feature) => `${pair} ${feature}`),
      ...traitsOf(item.word).map((trait) => `${head.kind} ${trait}`),
      `known ${known} ${head.kind}`,
      `together ${together?.[0]}`,
      `kinds ${item.kind} ${head.kind}`,
    ],
  };
}

/** Whether a wrapper has the word of the node inside it. */
export function wrapperAlignmentQuestion(concept: string): Question {
  return { guess: NONE, features: ['wrapper', `wrapper ${concept}`] };
}

function typeOf({ kind, word }: Item): string {
  return `${kind} ${word.category || word.wordClass}`;
}

function pausesBetween(words: readonly WordEvidence[], start: number, end: number): number {
  return words.slice(start, end).filter(({ word }) => /[\p{Terminal_Punctuation}]$/u.test(word.form)).length;
}
