// A node's attributes.
import { valueOf } from '../../../../project/precedent';
import type { Evidence } from '../evidence';
import { aspectIn, grammaticalNumberIn } from '../glosses';
import { NONE, type Bearer, type Item } from '../items';
import type { Question } from '../learners';
import { attributeByRule, subjectInTranslation } from '../rules';
import { traitsOf, usually } from './traits';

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
