import type { Precedent } from './precedent';
import { byFrequency, nodeOfWord, perVersion } from './precedents';
import { bare } from './spelling';

/** How many words away from a negator the word that it denies may stand. */
const REACH = 3;
/** One sentence may have a word beside a negation by chance. */
const LEAST_EXAMPLES = 2;
const MOST_READ = 1000;

/** A word without a node, and where it stands from one that is denied. */
interface Suspect {
  readonly form: string;
  readonly side: number;
}

/**
 * The project's negators, each with the side on which it denies a word: -1 or 1. They have no nodes, and mostly stand
 * by a denied one. The commonest comes first to claim its negations, so that a word that only goes with it is left out.
 */
export const negatorsOf = perVersion(({ all }): ReadonlyMap<string, number> => {
  const telling = [...all].filter(({ denied }) => denied).slice(-MOST_READ);
  const counts = new Map(byFrequency(telling.flatMap(({ words }) => words.map(({ form }) => bare(form)))));
  let negations = telling.flatMap((precedent) => precedent.denied!.map((position) => suspectsAt(precedent, position)));
  const negators = new Map<string, number>();
  for (const [form] of byFrequency(negations.flat().map((suspect) => suspect.form))) {
    const sides = negations.flatMap((suspects) => suspects.find((each) => each.form === form)?.side ?? []);
    if (sides.length < LEAST_EXAMPLES || 2 * sides.length <= counts.get(form)!) continue;
    negators.set(form, byFrequency(sides)[0]![0]);
    negations = negations.filter((suspects) => !suspects.some((each) => each.form === form));
  }
  return negators;
});

function suspectsAt(precedent: Precedent, denied: number): Suspect[] {
  return precedent.words.flatMap(({ form }, at) =>
    Math.abs(denied - at) <= REACH && /\p{L}/u.test(form) && !nodeOfWord(precedent, at)
      ? { form: bare(form), side: Math.sign(denied - at) }
      : [],
  );
}
