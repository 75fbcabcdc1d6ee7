import { isRoleset, nameWords } from '../../../server/src/graph/nodes';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { invert, linksAround } from '../../../server/src/graph/triples';
import { candidatesOf, type RolesetTable } from '../../../server/src/language/rolesets';
import type { Word } from '../../../server/src/language/word';
import { aspectOf } from '../aspect/labels';
import { surePairs } from './alignment';
import { labelEach, type Annotation, type LabelledPredicate, type Labels } from './annotation';
import type { StoredParse } from './parses';

const AMR_ROLES: Readonly<Record<string, string>> = {
  ':place': ':location',
  ':temporal': ':time',
  ':possessor': ':poss',
  ':start': ':source',
  ':goal': ':destination',
  ':affectee': ':beneficiary',
  ':companion': ':accompanier',
  ':theme': ':topic',
};

/** Types of name that AMR lacks. */
const UMR_TYPES =
  /^(?:.*settlement|country-partition|celestial-body|legislation|social-program|(?:academic|armed|international|political|religious)-organization)$/;

/** Only manual texts follow the guidelines in making an event noun a process. */
export function fromGraph(
  graph: Sentence,
  parse: StoredParse,
  table: RolesetTable,
  isManual: boolean,
): Omit<Annotation, 'source'> {
  const { words } = parse;
  const pairs = surePairs(graph, words, table);
  const nodes = new Map([...pairs].map(([node, word]) => [word, node]));
  const label = (read: (node: Node, word: Word) => string | undefined | false): Labels =>
    labelEach(words, (word) => nodes.has(word) && read(nodes.get(word)!, word));
  const isName = (node: Node): boolean => nameWords(node).length > 0;
  return {
    ...parse,
    predicates: [...pairs].filter(([node]) => isRoleset(node.concept)).map(([node]) => predicateOf(node, pairs)),
    labels: {
      frame: label(
        (node, word) =>
          !isName(node) && candidatesOf(table, words, word).length > 0 && (isRoleset(node.concept) ? 'yes' : 'no'),
      ),
      nameType: label(
        (node) => isName(node) && !isRoleset(node.concept) && !UMR_TYPES.test(node.concept) && node.concept,
      ),
      graphRole: label((node, word) => roleBetween(nodes.get(words[word.head]!), node)),
      aspect: label((node, word) => (isManual || word.upos !== 'NOUN') && aspectOf(node)),
    },
  };
}

function predicateOf(node: Node, pairs: ReadonlyMap<Node, Word>): LabelledPredicate {
  const roles = linksAround(node).flatMap(({ head, role, tail }): [number, string][] => {
    const word = head === node && tail && /^:ARG\d$/.test(role) ? pairs.get(tail) : undefined;
    return word ? [[word.index, role.slice(1)]] : [];
  });
  return { word: pairs.get(node)!, roleset: node.concept, roles: new Map(roles), isComplete: false };
}

function roleBetween(above: Node | undefined, node: Node): string | undefined {
  const link = above && linksAround(node).find(({ head, tail }) => head === above || tail === above);
  if (!link) return undefined;
  const role = AMR_ROLES[link.role] ?? link.role.replace(/^:op\d+/, ':op');
  return link.head === above ? role : invert(role);
}
