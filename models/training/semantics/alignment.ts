import { lemmaOf, nameWords } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { candidatesOf, type RolesetTable } from '../../../server/src/language/rolesets';
import type { Word } from '../../../server/src/language/word';
import { spanHead } from '../data/propbank';

const PRONOUNS: Readonly<Record<string, string>> = {
  my: 'i',
  your: 'you',
  his: 'he',
  her: 'she',
  its: 'it',
  our: 'we',
  their: 'they',
};

/** Pairs nodes with words only where there is no doubt, since a wrong label costs more than a missing one. */
export function surePairs(graph: Sentence, words: readonly Word[], table: RolesetTable): Map<Node, Word> {
  const concepts = words.map((word) => {
    const lemma = word.lemma.toLowerCase();
    const rolesets = candidatesOf(table, words, word).map(({ roleset }) => table.rolesets[roleset]![0]);
    return [word.upos === 'PRON' ? (PRONOUNS[lemma] ?? lemma) : lemma, ...rolesets];
  });
  const spells = (word: Word, { concept }: Node): boolean =>
    !/^(?:AUX|ADP|PART|SCONJ)$/.test(word.upos) &&
    [concept, lemmaOf(concept)].some((name) => concepts[word.index]!.includes(name));
  const options = graph.nodes
    .filter(({ concept }) => concept !== 'name')
    .map((node) => ({
      node,
      found: nameWords(node).length ? nameHeads(nameWords(node), words) : words.filter((word) => spells(word, node)),
    }));
  const isOwn = (word: Word): boolean => options.filter(({ found }) => found.includes(word)).length === 1;
  return new Map(
    options.flatMap(({ node, found }) => (found.length === 1 && isOwn(found[0]!) ? [[node, found[0]!]] : [])),
  );
}

function nameHeads(name: readonly string[], words: readonly Word[]): Word[] {
  return words
    .filter(({ index }) => name.every((part, at) => words[index + at]?.form.toLowerCase() === part.toLowerCase()))
    .map(({ index }) => words[spanHead(words, { start: index, end: index + name.length - 1 })!]!);
}
