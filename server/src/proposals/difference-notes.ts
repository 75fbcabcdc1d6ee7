import type { Sentence } from '../graph/sentence';
import { removeAlignments } from '../rewrite/alignment';
import { Revision, type Change } from '../rewrite/change';
import { CONCEPT, readDifference, TOP, WORDS, type Sides, type Statement } from '../rewrite/difference-lines';
import { removeItem } from '../rewrite/layout';
import { commentsOf, NOTE_LABEL } from '../rewrite/note-lines';
import { removeRelationsWhere } from '../rewrite/relations';
import type { Lexeme } from '../syntax/tree';
import type { Span } from '../text/span';
import { positionsIn, restate, restated } from './restate';
import { spanOf, type ReviewNote } from './review-note';
import { conceptsOf, graphOf, isBranch, isFullyStated, keyOf, statementOf, statementsOf } from './statements';

/** The notes on a whole sentence of a merge. */
export const SENTENCE_NOTES = {
  A: `${NOTE_LABEL} only A has annotated this sentence`,
  B: `${NOTE_LABEL} only B has annotated this sentence`,
  quoted: `${NOTE_LABEL} B's annotation is quoted here, to be merged by hand`,
};

interface Difference {
  readonly comment: Lexeme;
  readonly sides: Sides;
}

/** The decisions that a merge has left in a sentence. */
export function differenceNotes(sentence: Sentence): ReviewNote[] {
  if (!/review:\s*(?:A:|only|B's)/.test(sentence.source)) return [];
  const comments = commentsOf(sentence);
  const all = comments.flatMap((comment): Difference[] => {
    const [a, b] = (readDifference(comment) ?? []).map((side) =>
      side.map(({ group, source, role, target }) => ({
        group: group?.text,
        source: sentence.nameOf(source),
        role: role.text,
        target: sentence.nameOf(target),
      })),
    );
    return a && b ? [{ comment, sides: [a, b] }] : [];
  });
  const stated = new Set(statementsOf(sentence).map(keyOf));
  const intact = isFullyStated(sentence)
    ? all.filter(({ sides }) => sides[0].every((each) => stated.has(keyOf(each))))
    : [];
  return [
    ...comments.flatMap((comment) => sentenceNote(sentence, comment) ?? []),
    ...all.map((difference) => differenceNote(sentence, difference, intact)),
  ];
}

function differenceNote(sentence: Sentence, difference: Difference, intact: readonly Difference[]): ReviewNote {
  const { comment, sides } = difference;
  const taken = intact.includes(difference) ? takenWith(sentence, difference, intact) : [];
  const needed = taken.filter((each) => each !== difference).map((each) => worded(sentence, each.sides, 1));
  const a = `A: ${worded(sentence, sides, 0)}`;
  const b = `B: ${[worded(sentence, sides, 1), ...needed].join(', and so also ')}`;
  const statements = sides.flat();
  const mentioned = statements.flatMap(({ source, target }) => [target, source]);
  const variable = mentioned.find((name) => sentence.variables.has(name)) ?? '';
  const group = statements.every((each) => each.group) ? statements[0]?.group : undefined;
  const reason = taken.length ? undefined : `the graph has changed, so write this by hand if you want it. ${b}`;
  const take = (): Change => settling(sentence, `Take ${b}`, taken, (revision) => restate(revision, joined(taken)));
  return {
    span: spanOf(siteOf(sentence, sides[0]) ?? sentence.variables.get(variable)?.tree.concept ?? comment),
    comment: spanOf(comment),
    label: a,
    proposal: { variable, options: [{ value: a }, { value: b }], reason, ...(group && { group }) },
    alternatives: taken.length ? [b] : [],
    isStale: false,
    isDifference: true,
    mentioned,
    changes: () => [settling(sentence, `Keep ${a}`, [difference]), ...(taken.length ? [take()] : [])],
  };
}

/** The difference, and the others without whose B side the graph would fall apart. None if it would anyway. */
function takenWith(sentence: Sentence, difference: Difference, intact: readonly Difference[]): Difference[] {
  const { variables } = sentence;
  const shapes = ({ sides }: Difference): boolean => {
    const isNode = (name: string): boolean => variables.has(name) || conceptsOf(sides[1]).has(name);
    return sides.flat().some((each) => each.role === TOP || (isBranch(each) && isNode(each.target)));
  };
  if (!shapes(difference))
    return difference.sides[1].every(({ group, source }) => group ?? variables.has(source)) ? [difference] : [];
  const statements = statementsOf(sentence);
  const holds = (taken: readonly Difference[]): boolean => Boolean(graphOf(restated(statements, joined(taken))));
  if (holds([difference])) return [difference];
  let taken = intact.filter(shapes);
  if (!holds(taken)) return [];
  for (const other of taken.filter((each) => each !== difference)) {
    const fewer = taken.filter((each) => each !== other);
    if (holds(fewer)) taken = fewer;
  }
  return taken;
}

function joined(differences: readonly Difference[]): Sides {
  return [differences.flatMap(({ sides }) => sides[0]), differences.flatMap(({ sides }) => sides[1])];
}

function siteOf({ relations, edges }: Sentence, side: readonly Statement[]): Span | undefined {
  const keys = new Set(side.map(keyOf));
  const edge = edges.find(({ source, role, target, value = '' }) =>
    keys.has(keyOf({ source: source.variable, role, target: target?.variable ?? value })),
  );
  return edge?.branch.role ?? relations.find((relation) => keys.has(keyOf(statementOf(relation))))?.triple;
}

/** One side with concepts for variables. A concept that the sentence has twice keeps its variable. */
function worded(sentence: Sentence, sides: Sides, at: 0 | 1): string {
  const side = sides[at];
  const concepts = new Map([
    ...sentence.nodes.map(({ variable, concept }) => [variable, concept] as const),
    ...conceptsOf(side),
  ]);
  const name = (variable: string): string => {
    const concept = concepts.get(variable);
    const isShared = [...concepts.values()].filter((each) => each === concept).length > 1;
    return concept && isShared ? `${concept}(${variable})` : (concept ?? variable);
  };
  const linked = new Set(side.flatMap(({ source, role, target }) => (role === CONCEPT ? [] : [source, target])));
  const parts = side.flatMap(({ source, role, target }) => {
    if (role === CONCEPT) return linked.has(source) ? [] : [target];
    if (role === TOP) return [`${name(target)} is the top`];
    if (role !== WORDS) return [`${name(source)} ${role} ${name(target)}`];
    return [
      `${name(source)} is “${positionsIn(sentence, target)
        .map((word) => sentence.words[word])
        .join(' ')}”`,
    ];
  });
  if (parts.length) return parts.join('; ');
  const [first] = sides[1 - at]!;
  if (first?.role === WORDS) return `${name(first.source)} has no words`;
  if (first?.group) return `no such ${first.group} relation`;
  const branch = sides[1 - at]!.find((each) => isBranch(each) && sentence.variables.has(each.source));
  return branch ? `${name(branch.source)} without this ${branch.role}` : 'nothing';
}

function sentenceNote(sentence: Sentence, comment: Lexeme): ReviewNote | undefined {
  const [kind] = Object.entries(SENTENCE_NOTES).find(([, text]) => text === comment.text.trimEnd()) ?? [];
  if (!kind) return undefined;
  const label = comment.text.slice(NOTE_LABEL.length).trim();
  const kept = kind === 'quoted' ? 'the graph as it stands' : `${kind}'s annotation`;
  const others = kind !== 'quoted' && isFullyStated(sentence) ? ['no annotation'] : [];
  const reason = kind === 'quoted' ? 'one side has other words, or a slip in its notation' : undefined;
  return {
    span: spanOf(comment),
    comment: spanOf(comment),
    label,
    proposal: { variable: '', options: [kept, ...others].map((value) => ({ value })), reason },
    alternatives: others,
    isStale: false,
    isDifference: true,
    changes: () => [
      settling(sentence, `Keep ${kept}`, [{ comment }]),
      ...others.map(() => settling(sentence, `Remove ${kept}`, [{ comment }], removeAnnotation)),
    ],
  };
}

function removeAnnotation(revision: Revision): void {
  revision.apply(removeAlignments(revision.sentence, new Set(revision.sentence.variables.keys())));
  revision.apply(removeRelationsWhere(revision.sentence, () => true));
  const { top, document } = revision.sentence.syntax;
  revision.apply([top, document].flatMap((tree) => (tree ? [removeItem(revision.sentence, tree)] : [])));
}

function settling(
  sentence: Sentence,
  title: string,
  notes: readonly { comment: Lexeme }[],
  edit?: (revision: Revision) => void,
): Change {
  const revision = new Revision(sentence).apply(notes.map(({ comment }) => removeItem(sentence, comment)));
  edit?.(revision);
  return { title, safety: 'review', edits: revision.edits };
}
