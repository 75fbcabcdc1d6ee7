// The participants that have no noun of their own.
import type { Evidence } from '../evidence';
import { NONE, type Slot } from '../items';
import type { Question } from '../learners';
import { slotByRule } from '../rules';
import { CORE_ROLE, edgesOf, prefixed, usually } from './traits';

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
  const cores = roles.filter((role) => CORE_ROLE.test(role)).length;
  const known = usually(host.word, (node) => {
    const open = node?.branches.filter(
      ({ role, target }) => typeof target !== 'string' && CORE_ROLE.test(role) && !taken.includes(role),
    );
    return node && (open![0]?.role ?? NONE);
  });
  const wordless = edgesOf(host.word).flatMap(({ role, target, position }) =>
    target.words.some((at) => at !== position) || taken.includes(role) ? [] : role,
  );
  const marker = mark
    ? `${isFree} ${mark.place} ${mark.person === '3rd'}`
    : `unmarked ${earlier.filter((other) => !other.mark).length}`;
  const guess = isEcho || slot.wrapper ? NONE : slotByRule(evidence, slot, taken);
  return {
    guess,
    usual: mark && host.kind === 'event' && !isEcho && !slot.wrapper ? known : undefined,
    hints: slot.wrapper ? {} : { [`known ${!mark}`]: [known], [`had ${!mark}`]: wordless },
    features: prefixed(slot.wrapper ?? host.kind, [
      ...['', `has ${roles.join()}`, `known ${known}`, `category ${host.word.category}`, `stem ${host.word.stem}`]
        .concat(
          `echo ${isEcho}`,
          `cores ${cores} ${host.word.category}`,
          `cores ${cores} of ${host.word.persons.length}`,
          `place ${Math.min(place, 2)}`,
          `link ${host.link}`,
          `rule ${guess}`,
          `valency ${host.word.valency.name}`,
          `field ${host.word.field}`,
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
            ...host.word.rendering.map((part) => `says ${part}`),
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

export function slotAlignmentQuestion({ source, host, wrapper, mark }: Slot, concept: string): Question {
  const isPronoun = source !== host.word;
  return {
    guess: isPronoun ? 'entity' : NONE,
    features: ['slot', ...prefixed(`slot ${isPronoun} ${!mark}`, [wrapper ?? host.kind, `is ${concept}`])],
  };
}
