// A concept may be its stem without a fused affix, or with another sound at its edge, which no hyphen shows.
import { byFrequency } from '../../../project/precedents';

/** What one end of a stem loses, and what it gets for that. */
export interface Respelling {
  readonly isAtEnd: boolean;
  readonly from: string;
  readonly to: string;
}

const LONGEST_CHANGE = 4;
const LEAST_EXAMPLES = 2;
const MOST_RESPELLINGS = 40;

/** The changes that have made lemmas of stems more than once. */
export function respellingsIn(pairs: readonly (readonly [stem: string, lemma: string])[]): Respelling[] {
  const found = pairs.flatMap(([stem, lemma]) => {
    if (lemma.includes(stem)) return [];
    return [false, true].flatMap((isAtEnd) => {
      const at = (text: string, step: number): string | undefined => text.at(isAtEnd ? step : -1 - step);
      let kept = 0;
      while (at(stem, kept) && at(stem, kept) === at(lemma, kept)) kept++;
      const [from, to] = [stem, lemma].map((text) => (isAtEnd ? text.slice(kept) : text.slice(0, text.length - kept)));
      const isSlight = kept > to!.length && from!.length <= LONGEST_CHANGE;
      return isSlight ? [JSON.stringify({ isAtEnd, from, to })] : [];
    });
  });
  return byFrequency(found)
    .filter(([, count]) => count >= LEAST_EXAMPLES)
    .slice(0, MOST_RESPELLINGS)
    .map(([text]) => JSON.parse(text) as Respelling);
}

/** Undefined where the change does not apply, or would leave nothing of the stem. */
export function respell(stem: string, { isAtEnd, from, to }: Respelling): string | undefined {
  if (stem.length <= from.length) return undefined;
  if (isAtEnd) return stem.endsWith(from) ? stem.slice(0, -from.length) + to : undefined;
  return stem.startsWith(from) ? to + stem.slice(from.length) : undefined;
}
