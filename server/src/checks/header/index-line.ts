import { rebuildIndex } from '../../format/index-line';
import type { Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import { followWords, MAX_WORD, wordReferences, type WordMoves } from '../../rewrite/move-words';
import { itemsOf } from '../../syntax/header';
import type { LabelledLine } from '../../syntax/tree';
import { listed } from '../../text/wording';
import { review, safe } from '../check';
import { countItems } from './labels';
import { guessMoves } from './moved-words';

/**
 * An Index that does not fit the words is often the only sign that they have changed under their alignments or
 * glosses. Rebuilding it is safe only where it shows nothing of the kind.
 */
export function indexFixes(sentence: Sentence, index: LabelledLine): Change[] {
  const rebuild = rebuildIndex(sentence, index);
  const numbers = itemsOf(index.value).map(({ text }) => Number(text));
  const aligned = wordReferences(sentence).flatMap(({ words }) => words);
  const hasEachWord = numbers.length === sentence.words.length;
  const isGlossed = sentence.syntax.header.lines.some(
    (line) => line !== index && line.label.text !== 'Sentence' && countItems(line.value) === numbers.length,
  );
  const hidesNothing = hasEachWord
    ? aligned.every((word) => numbers[word] === word + 1)
    : !aligned.length && !isGlossed;
  if (hidesNothing || !numbers.length) return [safe('Rebuild the Index line', rebuild)];

  const moves = hasEachWord ? movesByIndex(numbers) : guessMoves(sentence, index);
  const shifts = moves ? followWords(sentence, moves) : [];
  const alone = review('Rebuild the Index line, and keep the alignments as they are', rebuild);
  if (!moves || !shifts.length) return [alone];
  const cause = hasEachWord ? 'to the words that this line gives them' : describe(sentence, moves);
  return [review(`Shift the alignments ${cause}`, rebuild, ...shifts), alone];
}

/** Each word has kept the number that it had. */
function movesByIndex(numbers: readonly number[]): WordMoves | undefined {
  if (new Set(numbers).size < numbers.length || !numbers.every((number) => number < MAX_WORD)) return undefined;
  const positions = new Map(numbers.map((number, position) => [number - 1, [position]]));
  return Array.from({ length: Math.max(...numbers) }, (_, word) => positions.get(word) ?? []);
}

function describe({ words }: Sentence, moves: WordMoves): string {
  const deleted = moves.flatMap((now, word) => (now.length ? [] : [`${word + 1}`]));
  if (deleted.length) return `for the deleted ${deleted.length > 1 ? 'words' : 'word'} ${listed(deleted)}`;
  const kept = new Set(moves.flat());
  return `for the added ${listed(words.flatMap((word, at) => (kept.has(at) ? [] : [`“${word}”`])))}`;
}
