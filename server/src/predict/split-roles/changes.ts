import type { Sentence } from '../../graph/sentence';
import { baseRole, invert, isInverse } from '../../graph/triples';
import { renameConcept, renameRole } from '../../rewrite/branches';
import { Revision, type Change } from '../../rewrite/change';
import type { TextEdit } from '../../text/edits';
import { collapse, collapsibleCause } from './collapse';
import { record, tripleText } from './decided';
import { findDecisions, tailArgument, type EdgeDecision, type NodeDecision, type RoleDecision } from './decisions';
import { linksFrom } from '../../graph/neighbours';

export interface ChangeOptions {
  /** Whether another sentence's document graph mentions a variable. Its node is then never removed. */
  readonly isMentionedElsewhere?: (variable: string) => boolean;
  /** Set this when the whole sentence is about to become UMR, which needs no `::decided` lines. */
  readonly converting?: boolean;
}

export interface Choice {
  readonly decision: RoleDecision;
  /** One of the decision's `roles`. */
  readonly role: string;
}

/** The change that settles a decision. It has no edits when an unflagged role, such as `:mod`, is kept. */
export function changeFor(decision: RoleDecision, role: string, options: ChangeOptions = {}): Change {
  if (!decision.roles.includes(role)) throw new RangeError(`${decision.label} cannot become ${role}.`);
  return decision.shape === 'edge' ? changeEdge(decision, role, options) : changeNode(decision, role, options);
}

/** Settles several decisions of one sentence in a single change, even where one lies inside another. */
export function changeForAll(sentence: Sentence, choices: readonly Choice[], options: ChangeOptions = {}): Change {
  const draft = new Revision(sentence);
  for (const { decision, role } of choices) {
    if (role === decision.label && !decision.flagged) continue;
    const current = findDecisions(draft.sentence).find((open) => identityOf(open) === identityOf(decision));
    if (current) draft.apply(changeFor(current, role, options).edits);
  }
  return review(choices.length === 1 ? 'Accept 1 role' : `Accept ${choices.length} roles`, draft.edits);
}

function changeEdge(decision: EdgeDecision, role: string, options: ChangeOptions): Change {
  const { edge } = decision;
  const note = noteOfChoice(decision, role, tripleText(edge, role), options);
  if (role === edge.role) return review(`Keep ${role}`, note);
  return review(`Change ${edge.role} to ${role}`, [...note, renameRole(edge, role)]);
}

function changeNode(decision: NodeDecision, role: string, options: ChangeOptions): Change {
  const { sentence, node, split } = decision;
  const cause = options.isMentionedElsewhere?.(node.variable) ? undefined : collapsibleCause(sentence, node);
  if (cause) {
    const { outer, inner } = cause;
    const written = inner.role === ':ARG0' ? role : invert(role);
    const note = noteOfChoice(decision, role, tripleText({ ...inner, source: outer.source }, written), options);
    return review(`Change ${node.concept} to ${written}`, [...note, ...collapse(sentence, cause, written)]);
  }
  const concept = split.candidates.find((candidate) => candidate.role === role)?.reification ?? node.concept;
  const renumbered = linksFrom(node)
    .filter((link) => link.role === tailArgument(node) && link.role !== ':ARG2')
    .map(({ edge }) => renameRole(edge, isInverse(edge.role) ? ':ARG2-of' : ':ARG2'));
  return review(`Change ${node.concept} to ${concept}`, [renameConcept(node, concept), ...renumbered]);
}

/** A chosen role that is also the AMR role would be asked about again, unless the choice is written down. */
function noteOfChoice(decision: RoleDecision, role: string, triple: string, options: ChangeOptions): TextEdit[] {
  const { sentence, split, flagged } = decision;
  const looksOpen = flagged && sentence.dialect === 'amr' && baseRole(role) === split.amrRole;
  return looksOpen && !options.converting ? [record(sentence, triple)] : [];
}

/** Tells a decision from the others of its sentence, however they are settled. */
export function identityOf(decision: RoleDecision): string {
  return decision.shape === 'edge' ? tripleText(decision.edge) : `${decision.node.variable} / ${decision.label}`;
}

function review(title: string, edits: readonly TextEdit[]): Change {
  return { title, safety: 'review', edits };
}
