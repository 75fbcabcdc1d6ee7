// Which runs of words are names, and of what.
import type { PrecedentNode } from '../../../../project/precedent';
import { bare } from '../../../../project/spelling';
import { closestUses, type Evidence, type WordEvidence } from '../evidence';
import { NONE, type Item } from '../items';
import { crossed, hashOf, type Candidate, type Question } from '../learners';
import { charactersOf, isPause, knownKind, traitsOf, usually } from './traits';

const LONGEST_NAME = 6;
/** How a word begins. */
const SHAPES = [/^\p{Lu}/u, /^\p{Ll}/u, /^\p{Lo}/u, /^\p{N}/u, /^[\p{Ps}\p{Pi}]/u, /^[\p{Pe}\p{Pf}]/u];

/** For each word, that no name begins with it, and then each that may, from the shortest. */
export function nameCandidates({ words }: Evidence): Candidate[][] {
  const profiles = words.map((word) => {
    const known = `${knownKind(word)} ${Math.min(closestUses(word).length, 2)}`;
    const shape = SHAPES.findIndex((each) => each.test(word.word.form));
    return {
      shape,
      own: [
        ...traitsOf(word),
        `known ${known}`,
        `shape ${shape} ${word.position > 0}`,
        `length ${word.form.length} ${known}`,
      ].map(hashOf),
      inner: [`word ${word.form}`, `known ${known}`, `shape ${shape}`, ...charactersOf(word)].map(hashOf),
      outer: [`word ${word.form}`, `known ${known}`, `shape ${shape}`, `ends ${word.form.at(-1)}`].map(hashOf),
    };
  });
  const marked = (mark: number, features: readonly number[] = [0]): number[] =>
    features.map((feature) => crossed(mark, feature));
  return words.map((first, start) => {
    const candidates: Candidate[] = [{ merit: 0, features: [] }];
    const inside: number[] = [];
    for (let end = start + 1; end <= Math.min(start + LONGEST_NAME, words.length); end++) {
      const run = words.slice(start, end);
      if (run.length > 1 && isPause(words[end - 2]!)) break;
      inside.push(...marked(1, profiles[end - 1]!.inner));
      const isKnown = namesakesOf(run).length > 0;
      const isByRule =
        run.every(isProper) && !isProper(words[start - 1]) && (isPause(run.at(-1)!) || !isProper(words[end]));
      candidates.push({
        merit: isKnown ? 2 + 0.1 * run.length : isByRule ? 1.5 : -2 - 0.5 * run.length,
        features: [
          ...[
            `${run.length}`,
            `known ${isKnown} ${run.length > 1}`,
            `rule ${isByRule}`,
            `shapes ${profiles[start]!.shape} ${profiles[end - 1]!.shape}`,
            `kinds ${run.slice(-3).map(knownKind).join()}`,
          ].map(hashOf),
          ...inside,
          ...(run.length > 1 ? marked(2, profiles[start]!.own) : []),
          ...marked(3, profiles[end - 1]!.own),
          ...marked(4, profiles[start - 1]?.outer),
          ...marked(5, profiles[end]?.outer),
        ],
      });
    }
    return candidates;
  });
}

/** The entities that other sentences have named with these words. */
export function namesakesOf(run: readonly WordEvidence[]): PrecedentNode[] {
  const { form, stem } = run[0]!.uses;
  return [
    ...form.filter(
      ({ node, precedent }) =>
        node?.name?.words.length === run.length &&
        node.name.words.every((position, at) => bare(precedent.words[position]!.form) === run[at]!.form),
    ),
    ...stem.filter(({ node }) => run.length === 1 && node?.name?.words.length === 1),
  ].map(({ node }) => node!);
}

export function nameTypeQuestion({ words }: Evidence, item: Item): Question {
  const run = words.slice(item.word.position, item.end);
  const last = run.findLast(({ wordClass }) => wordClass !== 'punctuation') ?? item.word;
  const known = usually(last, (node) => node?.name && node.concept);
  return {
    guess: item.word.english?.entity === 'place' ? 'place' : 'person',
    usual: known,
    features: [
      ...traitsOf(last),
      ...run.flatMap(charactersOf),
      ...['', `known ${known}`, `before ${words[item.word.position - 1]?.form}`, `after ${words[item.end]?.form}`],
      `first ${item.word.form}`,
      `parts ${Math.min(run.length, 3)}`,
      `length ${run.length > 1 || last.form.length}`,
    ],
  };
}

/** Whether the entity has the words, and whether its `name` node has. */
export const NAME_ALIGNMENT_QUESTION: Question = { guess: `entity ${NONE}`, features: ['name'] };

function isProper(word: WordEvidence | undefined): boolean {
  return word !== undefined && (/^(?:n?prop|pn)/i.test(word.category) || word.english?.upos === 'PROPN');
}
