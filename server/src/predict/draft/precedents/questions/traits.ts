// What the questions share.
import { valueOf, type PrecedentNode } from '../../../../project/precedent';
import { byFrequency } from '../../../../project/precedents';
import { memoised } from '../../../../text/memo';
import { unnumbered } from '../anchors';
import { closestUses, type WordEvidence } from '../evidence';
import { NONE } from '../items';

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

/** The edges that the closest uses of the word have had, each with the position of that word. */
export const edgesOf = memoised((word: WordEvidence) =>
  closestUses(word).flatMap(({ node, position }) =>
    (node?.branches ?? []).flatMap(({ role, target }) =>
      typeof target === 'string' || /^:(?:name|quote)$/.test(role) ? [] : { role: unnumbered(role), target, position },
    ),
  ),
);

export const traitsOf = memoised(
  ({
    form,
    stem,
    meaning,
    category,
    wordClass,
    abbreviations,
    english,
    word,
    rendering,
    field,
  }: WordEvidence): readonly string[] => {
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
      ...(field ? [`field ${field}`] : []),
      ...renderingOf({ rendering }),
      ...abbreviations.map((mark) => `mark ${mark}`),
      ...(word.morphemes.length > 1 ? word.morphemes.map((morpheme) => `morpheme ${morpheme.form}`) : []),
    ];
  },
);

/** The words of its gloss and their endings, which may tell tense and person. */
export function renderingOf({ rendering }: Pick<WordEvidence, 'rendering'>): string[] {
  return rendering.flatMap((part) => [`says ${part}`, `says -${part.slice(-2)}`]);
}

export function prefixed(prefix: string, features: readonly string[]): string[] {
  return ['', ...features].map((feature) => `${prefix} ${feature}`);
}

export function isPause({ word }: WordEvidence): boolean {
  return /\p{Terminal_Punctuation}$/u.test(word.form);
}

export function pausesBetween(words: readonly WordEvidence[], start: number, end: number): number {
  return words.slice(start, end).filter(isPause).length;
}

/** In a script of whole syllables, where each has a meaning. */
export function charactersOf({ form }: WordEvidence): string[] {
  return /\p{Lo}/u.test(form) ? [...form].map((character) => `has ${character}`) : [];
}

const usualKind = memoised((word: WordEvidence) => usually(word, kindOfNode));

/** What words like this one have mostly stood for. */
export function knownKind(word: WordEvidence | undefined): string | undefined {
  return word && usualKind(word);
}

export function kindOfNode(node: PrecedentNode | undefined): string {
  if (!node) return NONE;
  if (node.name) return 'name';
  return (valueOf(node, ':aspect') ?? valueOf(node, ':modal-strength')) ? 'event' : 'entity';
}
