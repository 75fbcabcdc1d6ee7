import { conjunctsOf, isCoordination, wholesOf } from '../graph/neighbours';
import { edgeOf, isRoleset, isWithin } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import type { Word } from '../language/word';
import { moveBranch } from '../rewrite/move';
import type { Conversion } from './conversion';
import { oneByOne } from './stage';
import { moveClauseBranches, wrap } from './wrapping';

/** "There is a lake" is just the lake in AMR, and `exist-91` in UMR. */
export const addExistence = oneByOne({
  id: 'Existence',
  title: 'Put “there is” under exist-91',
  isAdding: true,
  wantsModels: () => true,
  applies: (node, conversion) => existentialVerbOf(node, conversion) !== undefined,
  convert(node, conversion) {
    const position = conversion.insight.analysis!.positions[existentialVerbOf(node, conversion)!.index]!;
    const variable = wrap(conversion, node, 'exist-91', ':ARG2', [position]);
    const place = edgeOf(conversion.node(node.variable), ':place');
    if (place) conversion.apply(moveBranch(conversion.sentence, place, conversion.node(variable), ':ARG1'));
    moveClauseBranches(conversion, node.variable, variable);
  },
});

function existentialVerbOf(node: Node, conversion: Conversion): Word | undefined {
  const verb = verbOver(node, conversion);
  const whole = wholesOf(node).find((each) => each !== node && isCoordination(each));
  if (!verb || (whole && verbOver(whole, conversion) === verb) || node.parent?.role.endsWith('-of')) return undefined;
  // What is mentioned again is a participant there, and an event that there is just happens.
  const isEvent = isRoleset(node.concept) && conversion.grammar.wordOf(node)?.entity === 'event';
  if (isEvent || (node.parent && node.references.some(({ source }) => !isWithin(source, node)))) return undefined;
  const position = conversion.insight.analysis!.positions[verb.index]!;
  const isExpressed = conversion.sentence.nodes.some((each) => conversion.positionsOf(each).includes(position));
  return isExpressed || /^(?:exist|have-place)-91$/.test(node.parent?.source.concept ?? '') ? undefined : verb;
}

/** The "be" of "there is", if the node is what there is: for a list, if all of it is. */
function verbOver(node: Node, { grammar }: Conversion): Word | undefined {
  const { tree } = grammar;
  const verbs = conjunctsOf(node).map((member) => {
    let word = grammar.wordOf(member);
    if (word?.relation === 'conj') word = tree?.head(word);
    return word?.relation === 'nsubj' ? tree?.head(word) : undefined;
  });
  const [verb] = verbs;
  // In "there used to be", it belongs to the verb above.
  const hosts = verb?.relation === 'xcomp' ? [verb, tree?.head(verb)] : [verb];
  const hasThere = hosts.some((host) => grammar.dependentsOf(host, 'expl').some(({ lemma }) => lemma === 'there'));
  return verb?.lemma === 'be' && hasThere && verbs.every((each) => each === verb) ? verb : undefined;
}
