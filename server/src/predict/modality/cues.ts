import { glossedWords } from '../../graph/interlinear';
import { alignedWords } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import { NEGATORS } from '../../language/english/modality';
import { abbreviationsOf, meaningOf } from '../../project/stems';
import type { Discourse } from '../discourse/discourse';

export const GLOSSED_NEGATION = 'glossed NEG';

/** A particle further from an event than this is not taken to bear on it. */
const REACH = 4;

/**
 * The words and glosses that may deny or hedge each event. Where a project keeps modality in the document graph alone,
 * particles and affixes of negation and mood leave no trace in the sentence graph.
 */
export function cueFinder(sentence: Sentence, { current }: Discourse): (node: Node) => string[] {
  const words = sentence.words.map((word) => word.toLowerCase());
  const glosses = glossedWords(sentence).map((word) =>
    NEGATORS.particles.includes(meaningOf(word)) ? ['NEG'] : abbreviationsOf(word),
  );
  const taken = new Set(sentence.nodes.flatMap((node) => alignedWords(sentence, node)));
  const events = current.flatMap(({ kind, variable }) => (kind === 'event' ? sentence.variables.get(variable)! : []));
  // An abstract predicate stands where the first of its arguments does.
  const placeOf = (node: Node): number | undefined =>
    alignedWords(sentence, node)[0] ??
    node.edges.flatMap(({ target }) => (target ? alignedWords(sentence, target) : [])).sort((a, b) => a - b)[0];

  const cues = new Map<Node, string[]>();
  const placed = events.flatMap((node) => {
    const own = alignedWords(sentence, node);
    const word = words[own[0] ?? -1] ?? '';
    const affixes =
      word.length > 4 ? [`begins ${word.slice(0, 2)}`, `begins ${word.slice(0, 4)}`, `ends ${word.slice(-3)}`] : [];
    cues.set(node, [...affixes, ...own.flatMap((at) => glosses[at]!.map((gloss) => `glossed ${gloss}`))]);
    const place = placeOf(node);
    return place === undefined ? [] : [{ node, place }];
  });
  for (const [at, word] of words.entries()) {
    // A particle more often comes before its event than after it.
    const distance = ({ place }: { place: number }): number => (place >= at ? place - at : 2 * (at - place) + 0.5);
    const [nearest] = taken.has(at) ? [] : placed.toSorted((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) <= REACH)
      cues.get(nearest.node)!.push(`near ${word}`, ...glosses[at]!.map((gloss) => `glossed ${gloss}`));
  }
  return (node) => [...new Set(cues.get(node))];
}
