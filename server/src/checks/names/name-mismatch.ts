import type { Edge, Node, Sentence } from '../../graph/sentence';
import { ENTITY_TYPES } from '../../schema/concepts';
import { quote, unquote } from '../../syntax/print';
import type { Check, Report } from '../check';
import { targetSpan } from '../places';
import { closest, replacements } from '../suggestions';
import { isWord, nameNodes } from './name-nodes';

/** These are often named by an adjective or an abbreviation, and annotated under their full name. */
const RENAMED_TYPES = /country|continent|region|language|nationality|group/;

export const nameMismatch: Check = {
  code: 'name-mismatch',
  summary: 'A name is not in the sentence.',
  reason:
    'It is mistyped, or was pasted from another sentence. Inflected forms pass, and so do countries, peoples and biomedical entities, which go under their usual names.',
  level: 'info',
  needsSoundGraph: true,
  fix: 'Offers the similar word of the sentence.',
  example: {
    wrong: 'Words: Lindsay left\n(s1p / person :name (s1n / name :op1 "Linsday"))',
    right: 'Words: Lindsay left\n(s1p / person :name (s1n / name :op1 "Lindsay"))',
  },
  forConcepts: (concept) => concept === 'name',
  inSentence({ sentence }, report) {
    for (const name of nameNodes(sentence, false)) {
      const words = name.edges.filter((edge) => edge.value !== undefined && isWord(edge));
      const header = sentence.source.slice(0, sentence.syntax.header.end);
      const absent = words.filter((edge) => !header.includes(unquote(edge.value!)));
      if (absent.length && sentence.text) checkAbsent(sentence, name, absent, absent.length === words.length, report);
    }
  },
};

function checkAbsent(
  sentence: Sentence,
  name: Node,
  absent: readonly Edge[],
  isWholeName: boolean,
  report: Report,
): void {
  const text = folded(sentence.source.slice(0, sentence.syntax.header.end));
  const missing = absent.filter((edge) => !text.includes(stemOf(folded(unquote(edge.value!)))));
  const tokens = sentence.text!.split(/[^\p{L}\p{M}\d]+/u);
  let hasGuess = false;
  for (const edge of missing) {
    const word = unquote(edge.value!);
    const guesses = word.length > 3 ? closest(word, tokens).filter((token) => isMisspelling(word, token)) : [];
    if (!guesses.length) continue;
    hasGuess = true;
    report(targetSpan(edge), `The sentence has "${guesses[0]}", not "${word}".`, {
      fixes: () => replacements(targetSpan(edge), guesses.map(quote)),
    });
  }
  const isUnrelated = missing.every((edge) => !text.includes(folded(unquote(edge.value!)).slice(0, 3)));
  if (hasGuess || !isWholeName || missing.length < absent.length || !isUnrelated) return;
  const category = ENTITY_TYPES.get(name.parent?.source.concept ?? '')?.category;
  if (RENAMED_TYPES.test(name.parent?.source.concept ?? '') || category === 'biomedical entity') return;
  report(targetSpan(missing[0]!), 'No word of this name is in the sentence.');
}

function folded(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

/** Without what may be an ending. */
function stemOf(word: string): string {
  return word.slice(0, Math.max(3, word.length - 2));
}

/** A word with another ending is taken as inflected, as in Czech "Karel" and "Karla". */
function isMisspelling(word: string, token: string): boolean {
  return word.at(-1) === token.at(-1) && word[0]!.toLowerCase() === token[0]?.toLowerCase();
}
