import { distance } from 'fastest-levenshtein';
import type { Change } from '../rewrite/change';
import { replace } from '../text/edits';
import type { Span } from '../text/span';
import { review } from './check';

const MAX_SUGGESTIONS = 3;

/** The candidates that the word could be a misspelling or the beginning of, likeliest first. */
export function closest(word: string, candidates: Iterable<string>): string[] {
  const written = word.toLowerCase();
  const tolerance = written.length > 5 ? 2 : 1;
  const scored: { candidate: string; cost: number }[] = [];
  for (const candidate of new Set(candidates)) {
    const cost = costOf(written, candidate.toLowerCase(), tolerance);
    if (cost <= tolerance && candidate !== word) scored.push({ candidate, cost });
  }
  return scored
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ candidate }) => candidate);
}

function costOf(written: string, candidate: string, tolerance: number): number {
  if (written.length > 3 && candidate.startsWith(written))
    return Math.min(candidate.length - written.length, tolerance);
  if (Math.abs(candidate.length - written.length) > tolerance) return Infinity;
  const edits = distance(written, candidate);
  // Two keys hit in the wrong order are one slip, and the likeliest kind.
  return edits === 2 && [...written].sort().join() === [...candidate].sort().join() ? 0.9 : edits;
}

export function didYouMean([best]: readonly string[]): string {
  return best === undefined ? '' : ` Did you mean ${best}?`;
}

export function replacements(span: Span, words: readonly string[]): Change[] {
  return words.map((word) => review(`Change to ${word}`, replace(span, word)));
}
