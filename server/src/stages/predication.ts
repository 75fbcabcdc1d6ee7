import { choiceOf } from '../graph/draft';
import { firstConjunct, isUnknown } from '../graph/neighbours';
import { edgeOf, isRoleset, nameWords } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import { isInverse } from '../graph/triples';
import { MODALITY } from '../language/english/modality';
import { isPluralOf, PRONOUNS } from '../language/english/words';
import { moveBranch } from '../rewrite/move';
import { reify } from '../rewrite/reify';
import { variableMaker } from '../rewrite/variables';
import type { Conversion } from './conversion';
import { RULES } from './rules';
import { oneByOne } from './stage';
import { moveClauseBranches, wrap } from './wrapping';

type Kind = keyof typeof RULES.predication;

/** The kinds of predication, the likeliest first, by the shape of what is said of the subject. */
const KINDS = {
  definite: ['identity', 'category', 'property'],
  indefinite: ['category', 'identity', 'property'],
  adjective: ['property', 'category', 'identity'],
  unclear: ['property', 'category', 'identity'],
} satisfies Record<string, Kind[]>;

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
    const shape = shapeOf(firstConjunct(node), conversion);
    const predicates = KINDS[shape].map((kind) => RULES.predication[kind]);
    const { concept, argument } = predicates[0]!;
    const variable = variableMaker(conversion.sentence)(concept);
    const concepts = predicates.map((each) => each.concept);
    conversion.propose({ variable }, choiceOf(concepts, { needsReview: shape === 'unclear' }));

    // Under an inverse role the node itself is the one that is spoken of, so it stays where it is.
    if (node.parent && isInverse(node.parent.role) && !RULES.clauseRoles.includes(node.parent.role.slice(0, -3))) {
      const reified = { role: ':domain', concept, headArgument: argument, tailArgument: ':ARG1' };
      return void conversion.apply(reify(conversion.sentence, domainOf(node)!, reified));
    }
    wrap(conversion, node, concept, argument, copulaOf(node, conversion));
    const move = (edge: Edge, role?: string): void =>
      void conversion.apply(moveBranch(conversion.sentence, edge, conversion.node(variable), role));
    move(domainOf(conversion.node(node.variable))!, ':ARG1');
    // The subject reads better first.
    move(conversion.node(node.variable).parent!);
    moveClauseBranches(conversion, node.variable, variable);
  },
});

function domainOf(node: Node): Edge | undefined {
  return node.edges.find(({ role, target }) => role === ':domain' && target !== node);
}

function copulaOf(node: Node, { grammar }: Conversion): number[] | undefined {
  const [copula] = grammar.dependentsOf(grammar.wordOf(firstConjunct(node)), 'cop');
  return copula && [grammar.analysis!.positions[copula.index]!];
}

/** "It is probable that" is left to the modals. */
function isModalAdverb({ concept, edges }: Node): boolean {
  return MODALITY.mereHedges.includes(concept) && edges.length === 1 && isRoleset(edges[0]!.target?.concept ?? '');
}

function shapeOf(node: Node, conversion: Conversion): keyof typeof KINDS {
  const isOwned = edgeOf(node, ':possessor') ?? edgeOf(node, ':poss');
  const isPronoun = PRONOUNS.has(node.concept) || edgeOf(node, ':refer-person') || /^(?:this|that)$/.test(node.concept);
  if (isOwned || isPronoun || isUnknown(node) || nameWords(node).length) return 'definite';
  const [position] = conversion.positionsOf(node);
  if (position === undefined) return /^(?:person|thing)$/.test(node.concept) ? 'indefinite' : 'unclear';
  if (/^AD[JV]$/.test(conversion.grammar.wordOf(node)?.upos ?? '')) return 'adjective';

  const before = conversion.plainWords.slice(Math.max(0, position - LONGEST_PHRASE), position);
  const opener = before.findLast((word) => COPULA.test(word) || DEFINITE.test(word) || INDEFINITE.test(word)) ?? '';
  if (INDEFINITE.test(opener)) return 'indefinite';
  if (DEFINITE.test(opener) && !COPULA.test(opener) && opener !== "'s") return 'definite';
  return isPluralOf(conversion.plainWords[position] ?? '', node.concept) ? 'indefinite' : 'unclear';
}
