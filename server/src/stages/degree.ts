import type { Edge, Node } from '../graph/sentence';
import { removeAlignments } from '../rewrite/alignment';
import { replace } from '../text/edits';
import { encloses } from '../text/span';
import type { Conversion } from './conversion';
import { RULES } from './rules';
import { allAtOnce } from './stage';

const VALUES = new Map(
  Object.entries(RULES.degrees).flatMap(([value, concepts]) => concepts.map((each) => [each, value])),
);

export const convertDegrees = allAtOnce({
  id: 'Degree',
  title: 'Change degree words to intensifier or downtoner',
  applies: (node, conversion) => degreeWords(node, conversion).length > 0,
  convert: (node, conversion) =>
    degreeWords(node, conversion).flatMap(({ target }) => [
      replace(target!.tree, VALUES.get(target!.concept)!),
      ...removeAlignments(conversion.sentence, new Set([target!.variable])),
    ]),
});

/** A word that has relations of its own stays a node. So does the second of two that would give the same value. */
function degreeWords(node: Node, conversion: Conversion): Edge[] {
  const taken = new Set(node.edges.map(({ value }) => value));
  return node.edges.filter(({ role, target }) => {
    const value = role === ':degree' && target ? VALUES.get(target.concept) : undefined;
    if (!value || !target || taken.has(value) || target.edges.length || target.references.length) return false;
    if (conversion.isLinked(target)) return false;
    if (conversion.sentence.syntax.comments.some((comment) => encloses(target.tree, comment))) return false;
    taken.add(value);
    return true;
  });
}
