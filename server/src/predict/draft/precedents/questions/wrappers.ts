// The nodes without a word that stand around a word's own.
import { unnumbered } from '../anchors';
import type { Evidence } from '../evidence';
import { NONE, type Item } from '../items';
import type { Question } from '../learners';
import { prefixed, traitsOf, usually } from './traits';

/** The next wrapper that holds nothing but this item, as `concept role`. `inner` is the concept of the one before. */
export function wrapperQuestion(
  evidence: Evidence,
  items: readonly Item[],
  item: Item,
  inner: string | undefined,
): Question {
  const known = usually(item.word, (node, position) => {
    const core = inner ? [node?.parent, node?.parent?.parent].find((outer) => outer?.concept === inner) : node;
    const isWrapped = core?.parent?.words.every((at) => at === position);
    return core && (isWrapped ? `${core.parent!.concept} ${unnumbered(core.role!)}` : NONE);
  });
  const dependents = items.filter(({ head }) => head === item);
  const isJoined = !inner && dependents.some(({ link }) => link?.includes(' '));
  const place = item.head ? `under ${item.head.kind}` : `top ${isJoined}`;
  const holdsAll = !item.head && (!inner || dependents.some(({ link }) => link?.startsWith(`${inner} `)));
  return {
    guess: NONE,
    hints: { known: [known] },
    features: [
      ...prefixed(inner ?? item.kind, [
        ...traitsOf(item.word),
        `${place} ${dependents.length > 0}`,
        `${place} ${item.word.wordClass}`,
        `after ${evidence.words[item.end]?.form}`,
      ]),
      `known ${known}`,
      ...(holdsAll ? sentenceTraits(evidence, place, inner ?? item.kind) : []),
    ],
  };
}

/** Whether a wrapper has the word of the node inside it. */
export function wrapperAlignmentQuestion(concept: string): Question {
  return { guess: NONE, features: ['wrapper', `wrapper ${concept}`] };
}

function sentenceTraits({ words, translation }: Evidence, place: string, inside: string): string[] {
  const english = translation?.words ?? [];
  const isQuoted = [english[0], english.at(-1)].some((each) => /\p{Quotation_Mark}/u.test(each?.form ?? ''));
  return [
    `${place} begins ${words[0]!.form}`,
    `${place} ends ${words.at(-1)!.form}`,
    `quoted ${isQuoted} ${place}`,
    `english top ${inside} ${english.find(({ head }) => head < 0)?.upos}`,
  ];
}
