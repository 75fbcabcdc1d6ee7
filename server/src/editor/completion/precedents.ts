import type { Precedents } from '../../project/precedents';
import type { Cursor } from '../cursor';
import { conceptPrecedents, describePrecedent, stemConcept } from '../precedents';
import type { ConceptOption } from './item';

/** A word's concepts: those that the project has given it, then its stem, and then the guesses. */
export function withPrecedents(
  cursor: Cursor,
  precedents: Precedents | undefined,
  position: number,
  guesses: readonly ConceptOption[],
): ConceptOption[] {
  const word = `“${cursor.sentence.words[position]}”, word ${position + 1}`;
  const known = conceptPrecedents(cursor, precedents, position).flatMap((precedent): ConceptOption[] => {
    const { concept, name, uses } = precedent;
    const { node, position: place } = uses[0]!;
    // A name is offered once, at its first word.
    if (name && node!.name!.words.indexOf(place) > 0) return [];
    const words = (name ?? [concept]).map((_, at) => position + at).filter((at) => at < cursor.sentence.words.length);
    const documentation = guesses.find((guess) => guess.concept === concept)?.documentation;
    return [{ concept, words, name, description: `${word}: ${describePrecedent(precedent)}`, documentation }];
  });
  const stem = stemConcept(cursor, position);
  const all = [
    ...known,
    ...(stem ? [{ concept: stem.concept, words: [position], description: `${word}: ${stem.gloss}` }] : []),
    ...guesses,
  ];
  const keys = all.map(({ concept, name = [] }) => [concept, ...name].join(' '));
  return all.filter((_, at) => keys.indexOf(keys[at]!) === at);
}
