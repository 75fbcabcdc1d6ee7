// What the questions share.
import type { PrecedentNode } from '../../../../project/precedent';
import { byFrequency } from '../../../../project/precedents';
import { unnumbered } from '../anchors';
import { closestUses, type WordEvidence } from '../evidence';

export const CORE_ROLE =
  /^:(?:ARG\d|actor|undergoer|theme|experiencer|stimulus|recipient|causer|affectee|possessor|part)$/;

/** The commonest answer among the closest uses of the word. */
export function usually(
  word: WordEvidence,
  answerOf: (node: PrecedentNode | undefined, position: number) => string | undefined,
): string | undefined {
  const answers = closestUses(word).flatMap(({ node, position }) => answerOf(node, position) ?? []);
  return byFrequency(answers.map(unnumbered))[0]?.[0];
}

export function traitsOf({
  form,
  stem,
  meaning,
  category,
  wordClass,
  abbreviations,
  english,
  word,
}: WordEvidence): string[] {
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

export function prefixed(prefix: string, features: readonly string[]): string[] {
  return ['', ...features].map((feature) => `${prefix} ${feature}`);
}
