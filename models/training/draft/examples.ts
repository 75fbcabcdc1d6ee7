import { isNegated } from '../../../server/src/graph/attributes';
import { edgeOf, isRoleset } from '../../../server/src/graph/nodes';
import { printPath } from '../../../server/src/graph/paths';
import type { Node, Sentence } from '../../../server/src/graph/sentence';
import { baseRole, invert, isInverse, linksAround } from '../../../server/src/graph/triples';
import { analyse, type Analysis } from '../../../server/src/language/analysis';
import { unlessRefused } from '../../../server/src/language/parser';
import type { Word } from '../../../server/src/language/word';
import { alignGraph } from '../../../server/src/predict/alignment/aligner';
import { givenAlignment } from '../../../server/src/predict/alignment/given';
import { Grammar } from '../../../server/src/predict/grammar';
import { wordsOf } from '../../../server/src/predict/words';
import { counterparts } from '../../../server/src/schema/roles';
import { readAmr, readUmr } from '../data/graphs';
import type { Split } from '../data/splits';
import { inference } from './drafts';

/** A sentence's analysis, and the node that its corpus has for each word. */
export interface Aligned {
  readonly analysis: Analysis;
  readonly nodes: ReadonlyMap<number, Node>;
}

/** Each text once: as AMR where it has one, else as the UMR that was converted from it. The block-building dialogues are too alike. */
export async function* alignedSentences(data: string, split: Split): AsyncGenerator<Aligned> {
  const amr = readAmr(data, split);
  const others = readUmr(data, split).filter(
    ({ name }) => name !== 'blocks' && !amr.some((text) => text.name === name),
  );
  for (const sentence of [...amr, ...others].flatMap(({ sentences }) => sentences)) {
    const aligned = sentence.top && (await align(sentence));
    if (aligned) yield aligned;
  }
}

async function align(sentence: Sentence): Promise<Aligned | undefined> {
  const words = wordsOf(sentence);
  const analysis = await unlessRefused(analyse(words, inference));
  if (!analysis) return undefined;
  const alignment = alignGraph(sentence, words, givenAlignment(sentence));
  const grammar = new Grammar(analysis, ({ variable }) => alignment.get(variable) ?? []);
  const pairs = sentence.nodes.toReversed().flatMap((node) => {
    const word = grammar.wordOf(node);
    return word ? [[word.index, node] as const] : [];
  });
  return { analysis, nodes: new Map(pairs) };
}

/** What the word adds to its graph, unless a builder of its own would draft it, as it does a name or a date. */
export function fragmentOf(word: Word, { nodes }: Aligned): string | undefined {
  const node = nodes.get(word.index);
  if (
    !node ||
    !/^(?:NOUN|VERB|ADJ|ADV)$/.test(word.upos) ||
    /-9\d$|-(?:entity|quantity)$|^[au]mr-|^name$/.test(node.concept)
  )
    return undefined;
  if (edgeOf(node, ':name') ?? edgeOf(node, ':refer-person') ?? /^have-.*role/.test(node.parent?.source.concept ?? ''))
    return undefined;
  const isWordless = (other: Node): boolean => ![...nodes.values()].includes(other);
  const isHolder = (other: Node): boolean =>
    /^(?:person|thing|government-organization)$/.test(other.concept) &&
    !edgeOf(other, ':name') &&
    !edgeOf(other, ':refer-person');
  const describes = ({ role, target }: Node['edges'][number]): boolean =>
    /^:ARG\d-of$/.test(role) && !/-9\d$/.test(target?.concept ?? '-91');

  const below =
    word.upos === 'NOUN' && isHolder(node) && !/^(?:person|people|thing)$/.test(word.lemma)
      ? node.edges.find((edge) => describes(edge) && isWordless(edge.target!))
      : undefined;
  const above =
    word.upos === 'NOUN' &&
    node.parent &&
    describes(node.parent) &&
    isHolder(node.parent.source) &&
    isWordless(node.parent.source)
      ? node.parent
      : undefined;
  const edge = below ?? above;
  if (edge) return `${edge.source.concept} ${edge.role} ${edge.target!.concept}`;
  const hasPrefix =
    /^(?:un|in|im|il|ir|non|dis)|less$/.test(word.lemma) && !node.concept.startsWith(word.lemma.slice(0, 5));
  return isNegated(node) && hasPrefix ? `${node.concept} :polarity -` : node.concept;
}

/** The concept that takes the head's arguments, and the paths in AMR's words by which the dependent hangs from it. */
export function roleOf(head: Word, word: Word, { nodes }: Aligned): { concept: string; paths: string[] } | undefined {
  const [from, own] = [nodes.get(head.index), nodes.get(word.index)];
  if (!from || !own || /-9\d$/.test(from.concept)) return undefined;
  const isWordless = (node: Node): boolean => ![...nodes.values()].includes(node);
  // The edge may lead to a list that the dependent begins, or to a person that it describes.
  const ends = [own];
  for (let edge = own.parent; edge && edge.source !== from; edge = edge.source.parent) {
    if (!(isWordless(edge.source) || (edge.role === ':op1' && /^(?:and|or)$/.test(edge.source.concept)))) break;
    ends.push(edge.source);
  }
  const direct = linksAround(from).flatMap(({ head: top, role, tail }) => {
    if (top === from) return tail && ends.includes(tail) && !/^:ARG\d-of$/.test(role) ? rolesInAmr(role) : [];
    return ends.includes(top) && role === ':part' ? [':part-of'] : [];
  });
  const through = from.edges.flatMap((first) =>
    (first.target?.edges ?? []).flatMap((second) => {
      const isPath =
        second.target &&
        ends.includes(second.target) &&
        (second.role === ':op1' || (isInverse(first.role) && isRoleset(first.target!.concept)));
      const roles = isInverse(first.role) ? rolesInAmr(baseRole(first.role)).map(invert) : rolesInAmr(first.role);
      return isPath
        ? roles.map((role) =>
            printPath([first, second]).replace(first.role, role).replace('resemble-91', 'resemble-01'),
          )
        : [];
    }),
  );
  const paths = [...direct, ...through];
  return paths.length ? { concept: from.concept, paths } : undefined;
}

function rolesInAmr(role: string): string[] {
  return /^:(?:cause|reason)$/.test(role) ? [':ARG1-of cause-01 :ARG0'] : [role, ...counterparts(role, 'umr')];
}
