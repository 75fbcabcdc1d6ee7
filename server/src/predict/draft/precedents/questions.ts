// Each decision of a draft, as its features and as what a rule would answer. Learning and drafting ask the same ones.
import { valueOf, type PrecedentNode } from '../../../project/precedent';
import { byFrequency } from '../../../project/precedents';
import { unnumbered } from './anchors';
import { closestUses, isNegator, type Evidence, type WordEvidence } from './evidence';
import { aspectIn, grammaticalNumberIn } from './glosses';
import { NAME_PART, NONE, type Bearer, type Item, type Slot } from './items';
import type { Candidate, Question } from './learners';
import { attributeByRule, headInTranslation, linkByRule, slotByRule, subjectInTranslation } from './rules';

const CORE_ROLE = /^:(?:ARG\d|actor|undergoer|theme|experiencer|stimulus|recipient|causer|affectee|possessor|part)$/;
/** How many items away a head is looked for; twice as many for an event. */
const REACH = 8;
const OUT_OF_REACH = -100;

export function kindQuestion({ words }: Evidence, word: WordEvidence, previous: string): Question {
  const near = (step: number): WordEvidence | undefined => words[word.position + step];
  const [known, knownBefore, knownAfter] = [word, near(-1), near(1)].map((each) => each && usually(each, kindOfNode));
  const guesses = { verb: 'event', number: 'number', pronoun: NONE, grammar: NONE, punctuation: NONE } as const;
  const isName = /^(?:n?prop|pn)/i.test(word.category) || word.english?.upos === 'PROPN';
  const byRule = isName
    ? 'name'
    : (guesses[word.wordClass as keyof typeof guesses] ?? (isNegator(word) ? NONE : 'entity'));
  const guess = known ?? byRule;
  const letters = [...word.form];
  return {
    guess: guess === 'name' && isName && previous.startsWith('name') ? NAME_PART : guess,
    features: [
      ...traitsOf(word),
      ...[
        '',
        `known ${known} ${Math.min(closestUses(word).length, 3)}`,
        `rule ${byRule} ${!known}`,
        `after ${previous} ${known}`,
      ],
      ...[-1, 1].flatMap((step) => [
        `${step} ${near(step)?.form}`,
        `${step} class ${near(step)?.wordClass} ${word.wordClass}`,
      ]),
      `known before ${knownBefore} ${!known}`,
      `known after ${knownAfter} ${!known}`,
      `length ${Math.min(letters.length, 5)} ${!known}`,
      `capital ${/^\p{Lu}/u.test(word.word.form)} ${word.position > 0}`,
      ...(/\p{Lo}/u.test(word.form) ? letters.map((letter) => `has ${letter}`) : []),
    ],
  };
}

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

/** The role of the slot's participant, if it has one. `taken` are the roles that the host has so far. */
export function slotQuestion(
  evidence: Evidence,
  slot: Slot,
  taken: readonly string[],
  earlier: readonly Slot[],
): Question {
  const { host, source, mark, place } = slot;
  const { english } = host.word;
  const isFree = source !== host.word;
  const isEcho = mark && earlier.some((other) => other.source !== source && other.mark?.person === mark.person);
  const roles = [...new Set(taken)].sort();
  const known = usually(host.word, (node) => {
    const open = node?.branches.filter(
      ({ role, target }) => typeof target !== 'string' && CORE_ROLE.test(role) && !taken.includes(role),
    );
    return node && (open![0]?.role ?? NONE);
  });
  const marker = mark
    ? `${isFree} ${mark.place} ${mark.person === '3rd'}`
    : `unmarked ${earlier.filter((other) => !other.mark).length}`;
  const guess =
    isEcho || slot.wrapper
      ? NONE
      : ((mark && host.kind === 'event' ? known : undefined) ?? slotByRule(evidence, slot, taken));
  return {
    guess,
    features: prefixed(slot.wrapper ?? host.kind, [
      ...['', `has ${roles.join()}`, `known ${known}`, `category ${host.word.category}`, `stem ${host.word.stem}`]
        .concat(
          `echo ${isEcho}`,
          `place ${Math.min(place, 2)}`,
          `link ${host.link}`,
          `rule ${guess}`,
          `valency ${host.word.valency.name}`,
        )
        .concat(roles.map((role) => `with ${role}`))
        .map((feature) => `${marker} ${feature}`),
      ...(mark
        ? [
            `gloss ${mark.gloss} ${mark.place} ${isFree}`,
            'marked',
            `marked ${isFree} ${mark.place}`,
            `known ${known}`,
            ...roles.map((role) => `marked with ${role}`),
          ]
        : [
            ...host.word.word.morphemes.map(({ gloss }) => `morpheme ${gloss}`),
            ...(english ? evidence.translation!.children(english) : []).map(({ relation }) => `english ${relation}`),
          ]),
      ...(isFree ? [`side ${source.position < host.word.position}`] : []),
    ]),
  };
}

/** The participant's concept, or that it is the one that the host's head has. */
export function fillerQuestion({ host, wrapper, source, mark }: Slot, role: string): Question {
  const marker = `${mark?.person} ${role} ${wrapper}`;
  return {
    guess: 'person',
    features: [
      '',
      marker,
      `${!mark} link ${host.link}`,
      `gloss ${mark?.gloss}`,
      `${role} ${source.stem}`,
      `${role} ${host.word.category}`,
    ],
  };
}

export function nameTypeQuestion({ words }: Evidence, item: Item): Question {
  const last = words[item.end - 1]!;
  const known = usually(item.word, (node) => node?.name && node.concept);
  return {
    guess: known ?? (item.word.english?.entity === 'place' ? 'place' : 'person'),
    features: [
      ...traitsOf(last),
      ...['', `known ${known}`, `before ${words[item.word.position - 1]?.form}`, `after ${words[item.end]?.form}`],
      `parts ${Math.min(item.end - item.word.position, 3)}`,
    ],
  };
}

/** Whether the entity has the words, and whether its `name` node has. */
export const NAME_ALIGNMENT_QUESTION: Question = { guess: `entity ${NONE}`, features: ['name'] };

/** Whether a wrapper has the word of the node inside it. */
export function wrapperAlignmentQuestion(concept: string): Question {
  return { guess: NONE, features: ['wrapper', `wrapper ${concept}`] };
}

export function slotAlignmentQuestion({ source, host, mark }: Slot): Question {
  const isPronoun = source !== host.word;
  return {
    guess: isPronoun ? 'entity' : NONE,
    features: [`slot ${isPronoun} ${!mark}`, `slot ${isPronoun} ${!mark} ${host.kind}`],
  };
}

export const ATTRIBUTES = [
  ':refer-person',
  ':refer-number',
  ':polarity',
  ':mode',
  ':degree',
  ':aspect',
  ':modal-strength',
];

/** @param decided The node's attributes so far, as `:mode imperative`. */
export function attributeQuestion(
  evidence: Evidence,
  items: readonly Item[],
  bearer: Bearer,
  role: string,
  decided: readonly string[],
): Question {
  if ('slot' in bearer) {
    const { host } = bearer.slot;
    const english = subjectInTranslation(evidence, bearer.slot);
    const mark = bearer.slot.mark ?? english;
    const marked =
      role === ':refer-person'
        ? mark?.person
        : role === ':refer-number' &&
          (mark?.number ??
            (mark && grammaticalNumberIn(bearer.slot.source.abbreviations)) ??
            (english?.person === mark?.person ? english?.number : undefined));
    const features = [
      '',
      `gloss ${mark?.gloss} ${mark?.place}`,
      `marked ${marked} ${!mark}`,
      `person ${mark?.person}`,
      `host ${host.kind}`,
      ...decided,
    ];
    const marks = bearer.slot.source.abbreviations.map((each) => `mark ${each}`);
    return {
      guess: marked || NONE,
      features: [...features, ...marks].map((feature) => `slot ${bearer.concept} ${bearer.slot.wrapper} ${feature}`),
    };
  }
  const { item, wrapper } = bearer;
  const { word } = item;
  const known = usually(word, (node) => {
    const same = wrapper ? [node?.parent, node?.parent?.parent].find((outer) => outer?.concept === wrapper) : node;
    return same && (valueOf(same, role) ?? NONE);
  });
  const byRule = (wrapper ? undefined : attributeByRule(evidence, items, item, role)) ?? NONE;
  // A stem tends to keep its aspect, unless a gloss says otherwise.
  const guess = (role === ':aspect' && !aspectIn(word.abbreviations) && known !== NONE ? known : undefined) ?? byRule;
  const near = [-2, -1, 1].map((step) => `${step} ${evidence.words[step < 0 ? word.position + step : item.end]?.form}`);
  const features = [
    ...traitsOf(word),
    ...near,
    `known ${known}`,
    `link ${item.link}`,
    `rule ${byRule}`,
    `english ${word.english?.xpos}`,
    `english ${word.english?.event?.aspects[0]?.value}`,
    `valency ${word.valency.name}`,
    ...decided,
    `ends ${evidence.words.findLast(({ form }) => !/["\p{Pf}]/u.test(form))?.form} ${!item.head}`,
    ...word.persons.map(({ person, place }) => `person ${person} ${place}`),
  ];
  return { guess, features: ['', ...features].map((feature) => `${wrapper ?? item.kind} ${feature}`) };
}

function kindOfNode(node: PrecedentNode | undefined, position: number): string {
  if (!node) return NONE;
  if (node.name) return node.name.words.indexOf(position) > 0 ? NAME_PART : 'name';
  return (valueOf(node, ':aspect') ?? valueOf(node, ':modal-strength')) ? 'event' : 'entity';
}

/** The commonest answer among the closest uses of the word. */
function usually(
  word: WordEvidence,
  answerOf: (node: PrecedentNode | undefined, position: number) => string | undefined,
): string | undefined {
  const answers = closestUses(word).flatMap(({ node, position }) => answerOf(node, position) ?? []);
  return byFrequency(answers.map(unnumbered))[0]?.[0];
}

function traitsOf({ form, stem, meaning, category, wordClass, abbreviations, english, word }: WordEvidence): string[] {
  const letters = [...form];
  // In a script of whole syllables, one character says as much as three letters do elsewhere.
  const size = /\p{Lo}/u.test(form) ? 1 : 3;
  return [
    `stem ${stem}`,
    `class ${wordClass}`,
    `begins ${letters.slice(0, size).join('')}`,
    `ends ${letters.slice(-size).join('')}`,
    ...(category ? [`category ${category}`] : []),
    ...(english ? [`english ${english.upos} ${english.relation}`] : []),
    ...(meaning ? meaning.split(' ').map((part) => `means ${part}`) : []),
    ...abbreviations.map((mark) => `mark ${mark}`),
    ...(word.morphemes.length > 1 ? word.morphemes.map((morpheme) => `morpheme ${morpheme.form}`) : []),
  ];
}

function typeOf({ kind, word }: Item): string {
  return `${kind} ${word.category || word.wordClass}`;
}

function prefixed(prefix: string, features: readonly string[]): string[] {
  return ['', ...features].map((feature) => `${prefix} ${feature}`);
}

function pausesBetween(words: readonly WordEvidence[], start: number, end: number): number {
  return words.slice(start, end).filter(({ word }) => /[\p{Terminal_Punctuation}]$/u.test(word.form)).length;
}
