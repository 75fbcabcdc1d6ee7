import { choiceOf, draftNode, type DraftNode } from '../../../../graph/draft';
import type { Word } from '../../../../language/word';
import { own } from '../../../../text/tables';
import type { ConceptTables } from '../lexicon';
import { indicesOf, type Chunk } from './chunk';
import { namedEntity } from './names';

/** "Peruvian" and "South African" are their countries. "Peruvians" are people of Peru, and have no name of their own. */
export function readNationality(words: readonly Word[], start: number, lexicon: ConceptTables): Chunk | undefined {
  if (!/^\p{Lu}/u.test(words[start]!.form)) return undefined;
  for (const parts of [words.slice(start, start + 2), [words[start]!]]) {
    const head = parts.at(-1)!;
    const adjective = parts.map(({ form }) => form.toLowerCase()).join(' ');
    const isPlural = /^NNP?S$/.test(head.xpos);
    const name = own(lexicon.pertainyms, isPlural ? adjective.replace(/s$/, '') : adjective);
    const type = name && /^\p{Lu}/u.test(name) ? own(lexicon.nameTypes, name.toLowerCase()) : undefined;
    if (!name || !type) continue;
    const entity = (spelling: readonly Word[]): DraftNode =>
      namedEntity(name.split(' '), indicesOf(spelling), choiceOf([type]));
    if (head.upos === 'ADJ' || (head.relation === 'compound' && !isPlural))
      return { kind: 'name', words: parts, head, value: entity(parts) };
    const isCounted =
      isPlural || words.some((each) => each.head === head.index && /^(?:det|nummod)$/.test(each.relation));
    if (!isCounted || !/^(?:NOUN|PROPN)$/.test(head.upos) || (!isPlural && head.entity !== 'person')) continue;
    const value = draftNode('person', indicesOf(parts), { role: ':mod', target: entity([]) });
    return { kind: 'phrase', words: parts, head, value };
  }
  return undefined;
}
