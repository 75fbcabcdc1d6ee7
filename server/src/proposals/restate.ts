import type { Sentence } from '../graph/sentence';
import { alignNodes, listAsUnaligned, removeAlignments } from '../rewrite/alignment';
import type { Revision } from '../rewrite/change';
import { variablesLost } from '../rewrite/delete';
import { CONCEPT, TOP, WORDS, type Sides } from '../rewrite/difference-lines';
import { indentStep } from '../rewrite/layout';
import { commentAboveGraph } from '../rewrite/note-lines';
import { addRelations, removeRelationsWhere, type RelationGroupName } from '../rewrite/relations';
import { INDENT, printNode } from '../syntax/print';
import { replace, type TextEdit } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { Refusal } from '../text/refusal';
import { encloses } from '../text/span';
import { graphOf, isBranch, keyOf, statementOf, statementsOf, type Written } from './statements';

/** The statements with B's side in the place of A's. */
export function restated(statements: readonly Written[], [a, b]: Sides): Written[] {
  const gone = new Set([...a, ...b].map(keyOf));
  const isGone = statements.map((statement) => gone.has(keyOf(statement)));
  const first = statements.findIndex((statement, at) => isGone[at] && isBranch(statement));
  return statements.filter((_, at) => !isGone[at]).toSpliced(placeOf(first, isGone), 0, ...b);
}

/** Where an item stands among those that stay; after them if there is no such item. */
function placeOf(index: number, isGone: readonly boolean[]): number {
  return isGone.slice(0, index < 0 ? undefined : index).filter((gone) => !gone).length;
}

/** Writes B's side in the place of A's, which must leave a graph. */
export function restate(revision: Revision, sides: Sides): void {
  const before = revision.sentence;
  const [a, b] = sides;
  revision.apply(changeGraph(before, sides));
  revision.apply(removeAlignments(revision.sentence, variablesLost(before, revision.sentence)));
  revision.apply(listAsUnaligned(revision.sentence, [...variablesLost(revision.sentence, before)]));
  const words = new Map([
    ...a.filter(({ role }) => role === WORDS).map(({ source }): [string, number[]] => [source, []]),
    ...b
      .filter(({ role }) => role === WORDS)
      .map(({ source, target }) => [source, positionsIn(before, target)] as const),
  ]);
  const { variables } = revision.sentence;
  revision.apply(
    alignNodes(
      revision.sentence,
      [...words].filter(([variable]) => variables.has(variable)),
    ),
  );

  for (const { group, source, role, target } of b) {
    if (group) revision.apply(addRelations(revision.sentence, group as RelationGroupName, [[source, role, target]]));
  }
  const gone = new Set(a.map(keyOf));
  revision.apply(removeRelationsWhere(revision.sentence, (relation) => gone.has(keyOf(statementOf(relation)))));
}

/** The positions, from 0, of the words in ranges such as `1-2,5-5`. */
export function positionsIn({ words }: Sentence, ranges: string): number[] {
  const bounds = ranges.split(',').map((range) => range.split('-').map(Number));
  return [...words.keys()].filter((word) => bounds.some(([first = 0, last = 0]) => first <= word + 1 && word < last));
}

function changeGraph(sentence: Sentence, sides: Sides): TextEdit[] {
  const [a = [], b = []] = sides.map((side) =>
    side.filter((statement) => isBranch(statement) || [CONCEPT, TOP].includes(statement.role)),
  );
  if (!a.length && !b.length) return [];
  const swap = a.length === 1 && b.length === 1 && swapInPlace(sentence, a[0]!, b[0]!);
  if (swap) return [swap];
  const { tree } = sentence.top!;
  const layout = { step: indentStep(sentence) ?? INDENT, lineBreak: lineBreakOf(sentence.source) };
  const comments = sentence.syntax.comments.filter((comment) => encloses(tree, comment)).map(({ text }) => text);
  const graph = graphOf(restated(statementsOf(sentence), sides));
  if (!graph) throw new Refusal('That option would leave the graph in pieces. Write it by hand.');
  return [...commentAboveGraph(sentence, comments), replace(tree, printNode(graph, layout))];
}

/** Most differences are one word, and need no new layout. */
function swapInPlace({ variables }: Sentence, a: Written, b: Written): TextEdit | undefined {
  const node = a.source === b.source ? variables.get(a.source) : undefined;
  if (a.role === CONCEPT && b.role === CONCEPT) return node && replace(node.tree.concept!, b.target);
  const edge = node?.edges.find(
    ({ role, target, value }) => role === a.role && (target?.variable ?? value) === a.target,
  );
  if (edge && a.target === b.target) return replace(edge.branch.role, b.role);
  return edge && !edge.target && a.role === b.role ? replace(edge.branch.target!, b.target) : undefined;
}
