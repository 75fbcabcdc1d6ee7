// A node's attributes.
import { valueOf } from '../../../../project/precedent';
import type { Evidence } from '../evidence';
import { aspectIn, grammaticalNumberIn, personsOfEnglish, type PersonMark } from '../glosses';
import { NONE, type Bearer, type Item, type Slot } from '../items';
import type { Question } from '../learners';
import { attributeByRule, subjectInTranslation } from '../rules';
import { prefixed, renderingOf, traitsOf, usually } from './traits';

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
  if ('slot' in bearer) return participantQuestion(evidence, bearer, role, decided);
  const { item, wrapper } = bearer;
  const { word } = item;
  const known = usually(word, (node) => {
    const same = wrapper ? [node?.parent, node?.parent?.parent].find((outer) => outer?.concept === wrapper) : node;
    return same && (valueOf(same, role) ?? NONE);
  });
  const byRule = (wrapper ? undefined : attributeByRule(evidence, items, item, role)) ?? NONE;
  // A stem tends to keep its aspect, unless a gloss says otherwise.
  const usual = role === ':aspect' && !aspectIn(word.abbreviations) && known !== NONE ? known : undefined;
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
  return {
    guess: byRule,
    usual,
    hints: {
      known: [known],
      english: [role === ':aspect' && !wrapper ? word.english?.event?.aspects[0]?.value : undefined],
    },
    features: prefixed(wrapper ?? item.kind, features),
  };
}

function participantQuestion(
  evidence: Evidence,
  { slot, role: link, concept }: Extract<Bearer, { slot: Slot }>,
  role: string,
  decided: readonly string[],
): Question {
  const { host, source, wrapper } = slot;
  const english = subjectInTranslation(evidence, slot);
  const mark = slot.mark ?? english;
  const number =
    mark?.number ??
    (mark && grammaticalNumberIn(source.abbreviations)) ??
    (english?.person === mark?.person ? english?.number : undefined);
  const valueIn = (each: Partial<PersonMark>): string | undefined =>
    role === ':refer-person' ? each.person : role === ':refer-number' ? each.number : undefined;
  const marked = mark && valueIn({ ...mark, number });
  const pronouns = (evidence.translation?.words ?? [])
    .flatMap(({ form, upos }) => (upos === 'PRON' && concept === 'person' ? personsOfEnglish(form) : []))
    .filter(({ person }) => !mark || person === mark.person);
  return {
    guess: marked ?? NONE,
    hints: { [`english ${!mark}`]: pronouns.map(valueIn) },
    features: prefixed(`slot ${concept} ${wrapper}`, [
      `gloss ${mark?.gloss} ${mark?.place}`,
      `marked ${marked} ${!mark}`,
      `person ${mark?.person}`,
      `host ${host.kind}`,
      `role ${link} ${!mark}`,
      ...decided,
      ...source.abbreviations.map((each) => `mark ${each}`),
      ...renderingOf(source),
    ]),
  };
}
