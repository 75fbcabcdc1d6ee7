import { straightenQuotes } from './pieces';

/**
 * A lemma rule is `case|ending|replacement`: `lower|ies|y` takes "Parties" to "party", and `keep||` leaves "Paris".
 * It names the ending that it removes, so that it can never apply to a word of another kind.
 */
export function lemmaRule(form: string, lemma: string): string {
  const from = straightenQuotes(form).toLowerCase();
  const to = straightenQuotes(lemma).toLowerCase();
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [lemma === lemma.toLowerCase() ? 'lower' : 'keep', from.slice(shared), to.slice(shared)].join('|');
}

/** The lemma, or undefined where the word lacks the rule's ending. */
export function applyLemmaRule(form: string, rule: string): string | undefined {
  const [casing, ending = '', replacement = ''] = rule.split('|');
  const word = straightenQuotes(form);
  if (!word.toLowerCase().endsWith(ending)) return undefined;
  const stem = word.slice(0, word.length - ending.length);
  return (casing === 'lower' ? stem.toLowerCase() : stem) + replacement || undefined;
}
