// What a word stands for.
import { valueOf, type PrecedentNode } from '../../../../project/precedent';
import { closestUses, isNegator, type Evidence, type WordEvidence } from '../evidence';
import { NAME_PART, NONE, type Item } from '../items';
import type { Question } from '../learners';
import { traitsOf, usually } from './traits';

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

function kindOfNode(node: PrecedentNode | undefined, position: number): string {
  if (!node) return NONE;
  if (node.name) return node.name.words.indexOf(position) > 0 ? NAME_PART : 'name';
  return (valueOf(node, ':aspect') ?? valueOf(node, ':modal-strength')) ? 'event' : 'entity';
}
