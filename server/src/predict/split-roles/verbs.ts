import { linksFrom } from '../../graph/neighbours';
import { lemmaOf } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import { Wording } from './words';

/** These frames stand in for a role, except where the sentence uses their own word. */
const OWN_WORDS = new Map([
  ['cause', /^caus(?:e|es|ed|ing|al|ally|ation|ative)$/],
  ['consist', /^consist(?:s|ed|ing)?$/],
]);
const CLAUSE_OPENER = /^(?:i|he|she|we|they|there|if|when)$/;
const CONTRACTED_VERB = /^['’](?:s|re|ll|ve|d)$/;
const BEFORE_VERB_OR_NOUN = /^(?:the|a|to|can|could|may|might|will|would|not|n't)$/;

/** The `cause-01` and `consist-01` nodes that a word of the sentence accounts for. They stay as they are. */
export function nodesOfOwnVerb(sentence: Sentence, nodes: readonly Node[]): Set<Node> {
  const claimed = new Set<Node>();
  if (!nodes.some((node) => OWN_WORDS.has(lemmaOf(node.concept)))) return claimed;
  const wording = new Wording(sentence);
  for (const [position, word] of wording.lowerCase.entries()) {
    const rivals = nodes.filter((node) => !claimed.has(node) && OWN_WORDS.get(lemmaOf(node.concept))?.test(word));
    if (rivals.length === 0 || meansBecause(wording.lowerCase, position)) continue;
    const [nearest] = rivals.toSorted((a, b) => distance(wording, a, position) - distance(wording, b, position));
    if (nearest) claimed.add(nearest);
  }
  return claimed;
}

/** As in "I left 'cause it rained" and "cause I was tired". */
function meansBecause(words: readonly string[], position: number): boolean {
  const [before = '', next = '', afterNext = ''] = [words[position - 1], words[position + 1], words[position + 2]];
  if (words[position] !== 'cause' || BEFORE_VERB_OR_NOUN.test(before)) return false;
  return /^['’]$/.test(before) || CLAUSE_OPENER.test(next) || CONTRACTED_VERB.test(afterNext);
}

/** How far from a word the node's arguments stand, on average. An alignment settles it. */
function distance(wording: Wording, node: Node, position: number): number {
  const own = wording.given.get(node.variable);
  if (own) return own.includes(position) ? 0 : wording.words.length;
  const gaps = linksFrom(node).flatMap(({ tail }) => {
    const found = tail && wording.positionsOf(tail)[0];
    return found === undefined ? [] : [Math.abs(found - position)];
  });
  return gaps.length > 0 ? gaps.reduce((sum, gap) => sum + gap) / gaps.length : wording.words.length;
}
