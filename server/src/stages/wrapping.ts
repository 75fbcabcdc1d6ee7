import type { Edge, Node } from '../graph/sentence';
import { HEDGES, MODALS } from '../language/english/modality';
import { dissolve } from '../rewrite/dissolve';
import { canMove, moveBranch } from '../rewrite/move';
import { variableMaker } from '../rewrite/variables';
import { wrapNode } from '../rewrite/wrap';
import type { Conversion } from './conversion';
import { RULES } from './rules';

const CLAUSE_LINK = /^(?:cause-01|have-(?:cause|reason|substitute)-91|request-confirmation-91)$/;

/** Puts a new predicate in the node's place, and gives its variable. Without `words` the aligner finds them. */
export function wrap(
  conversion: Conversion,
  node: Node,
  concept: string,
  role: string,
  words?: readonly number[],
): string {
  const variable = variableMaker(conversion.sentence)(concept);
  conversion.apply(wrapNode(conversion.sentence, node, concept, role));
  conversion.successors.set(node.variable, variable);
  if (words) conversion.align(conversion.node(variable), words);
  return variable;
}

/** The target of the edge takes the place of its source. */
export function unwrap(conversion: Conversion, toHeir: Edge): void {
  conversion.successors.set(toHeir.source.variable, toHeir.target!.variable);
  conversion.apply(dissolve(conversion.sentence, toHeir.source, toHeir));
}

/** In AMR a noun or an adjective stood for its whole clause. What belongs to the clause moves to the new predicate. */
export function moveClauseBranches(conversion: Conversion, from: string, to: string): void {
  const next = (): Edge | undefined =>
    conversion.node(from).edges.find((edge) => isOfClause(edge) && canMove(edge, conversion.node(to)));
  for (let edge = next(); edge; edge = next())
    conversion.apply(moveBranch(conversion.sentence, edge, conversion.node(to)));
}

function isOfClause({ role, target }: Edge): boolean {
  const concept = target?.concept ?? '';
  if (role === ':mod') return RULES.clauseAdverbs.includes(concept) || HEDGES.has(concept);
  if (role === ':ARG1-of') return CLAUSE_LINK.test(concept) || MODALS.has(concept);
  return RULES.clauseRoles.includes(role.replace(/-of$/, ''));
}
