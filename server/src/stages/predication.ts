import { edgeOf, isRoleset, nameWords } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import { isInverse } from '../graph/triples';
import type { Option } from '../proposals/doubt';
import { canMove, moveBranch } from '../rewrite/move';
import { reify } from '../rewrite/reify';
import { variableMaker } from '../rewrite/variables';
import { wrapNode } from '../rewrite/wrap';
import { firstConjunct, isUnknown } from '../graph/neighbours';
import { isPluralOf } from '../predict/alignment/spelling';
import type { Conversion } from './conversion';
import { PRONOUNS, RULES } from './rules';
import { oneByOne } from './stage';

type Kind = keyof typeof RULES.predication;

/** The weight of each kind of predication, by the shape of what is said of the subject. */
const WEIGHTS = {
  definite: { identity: 0.72, category: 0.2, property: 0.08 },
  indefinite: { category: 0.8, identity: 0.14, property: 0.06 },
  bare: { property: 0.6, category: 0.23, identity: 0.17 },
  unknown: { property: 0.4, category: 0.35, identity: 0.25 },
} satisfies Record<string, Record<Kind, number>>;

const DEFINITE = /^(?:the|my|your|his|her|its|our|their|this|these|those)$|'s$/;
const INDEFINITE = /^(?:an?|no|some|another|one)$/;
const COPULA = /^(?:is|are|was|were|am|be|been|being|'re|'m|seems?|seemed|becomes?|became)$|^(?:it|that|he|she)'s$/;
const LONGEST_PHRASE = 6;

/** `(x :domain y)` becomes a -91 roleset with the two as its arguments. */
export const convertDomains = oneByOne({
  id: 'Domain',
  title: 'Change :domain to a -91 roleset',
  applies: (node) => domainOf(node) !== undefined && !isModalAdverb(node),
  convert(node, conversion) {
    const weights = Object.entries(WEIGHTS[shapeOf(firstConjunct(node), conversion)]) as [Kind, number][];
    const options = weights.map(([kind, probability]): Option => ({
      value: RULES.predication[kind].concept,
      probability,
    }));
    const { concept, argument } = RULES.predication[weights[0]![0]];
    const variable = variableMaker(conversion.sentence)(concept);
    conversion.decide({ variable }, options);

    // Under an inverse role the node itself is the one that is spoken of, so it stays where it is.
    if (node.parent && isInverse(node.parent.role) && !RULES.clauseRoles.includes(node.parent.role.slice(0, -3))) {
      const reified = { role: ':domain', concept, headArgument: argument, tailArgument: ':ARG1' };
      return void conversion.apply(reify(conversion.sentence, domainOf(node)!, reified));
    }
    conversion.apply(wrapNode(conversion.sentence, node, concept, argument));
    const move = (edge: Edge, role?: string): void =>
      void conversion.apply(moveBranch(conversion.sentence, edge, conversion.node(variable), role));
    move(domainOf(conversion.node(node.variable))!, ':ARG1');
    // The subject reads better first.
    move(conversion.node(node.variable).parent!);
    const next = (): Edge | undefined =>
      conversion.node(node.variable).edges.find((edge) => isOfClause(edge) && canMove(edge, conversion.node(variable)));
    for (let edge = next(); edge; edge = next()) move(edge);
  },
});

function domainOf(node: Node): Edge | undefined {
  return node.edges.find(({ role, target }) => role === ':domain' && target !== node);
}

/** "It is probable that" is left to the modals. */
function isModalAdverb(node: Node): boolean {
  return (
    Object.hasOwn(RULES.modalAdverbs, node.concept) &&
    node.edges.length === 1 &&
    isRoleset(node.edges[0]!.target?.concept ?? '')
  );
}

function isOfClause({ role, target }: Edge): boolean {
  const concept = target?.concept ?? '';
  if (role === ':mod') return RULES.clauseAdverbs.includes(concept);
  if (role === ':ARG1-of')
    return /^(?:cause-01|have-(?:cause|reason)-91)$/.test(concept) || Object.hasOwn(RULES.modals, concept);
  return RULES.clauseRoles.includes(role.replace(/-of$/, ''));
}

function shapeOf(node: Node, conversion: Conversion): keyof typeof WEIGHTS {
  const isOwned = edgeOf(node, ':possessor') ?? edgeOf(node, ':poss');
  const isPronoun = PRONOUNS.has(node.concept) || edgeOf(node, ':refer-person') || /^(?:this|that)$/.test(node.concept);
  if (isOwned || isPronoun || isUnknown(node) || nameWords(node).length) return 'definite';
  const [position] = conversion.positionsOf(node);
  if (position === undefined) return /^(?:person|thing)$/.test(node.concept) ? 'indefinite' : 'unknown';

  const before = conversion.plainWords.slice(Math.max(0, position - LONGEST_PHRASE), position);
  const opener = before.findLast((word) => COPULA.test(word) || DEFINITE.test(word) || INDEFINITE.test(word)) ?? '';
  if (INDEFINITE.test(opener)) return 'indefinite';
  if (DEFINITE.test(opener) && !COPULA.test(opener) && opener !== "'s") return 'definite';
  if (isPluralOf(conversion.plainWords[position] ?? '', node.concept)) return 'indefinite';
  return opener && !isRoleset(node.concept) ? 'bare' : 'unknown';
}
