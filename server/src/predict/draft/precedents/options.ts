import type { Choice, Option } from '../../../graph/draft';
import { NONE } from './items';

/** Deleting a node costs an annotator less than typing one, so a node or attribute is left out only if this probable. */
const SURELY_NONE = 0.65;
/** Unless it is anyone's guess what should stand there. */
const WORTH_A_TRY = 0.18;
export const MOST_OPTIONS = 4;

export function preferSomething(options: readonly Option[]): Option[] {
  const [first, ...others] = options;
  const isClose = first?.value === NONE && first.probability! < SURELY_NONE;
  return isClose && (others[0]?.probability ?? 0) > WORTH_A_TRY ? others : [...options];
}

/** The whole draft awaits the annotator's acceptance, and a note on each of its guesses would only bury it. */
export function quietChoice(options: readonly Option[]): Choice | undefined {
  const real = options.filter(({ value }) => value !== NONE).slice(0, MOST_OPTIONS);
  return real.length > 1 ? { options: real, reason: "by the project's precedents", needsReview: false } : undefined;
}
