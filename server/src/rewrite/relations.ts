import type { Relation, Sentence } from '../graph/sentence';
import type { Triple } from '../graph/triples';
import { INDENT } from '../syntax/print';
import { hasConflict, type RelationGroup } from '../syntax/tree';
import { insert, remove, type TextEdit } from '../text/edits';
import { indentationAt, lineBreakOf, startsLine } from '../text/lines';
import { textOf } from '../text/span';
import { removeAroundComments, runsOf } from './layout';
import { appendToSection } from './sections';
import { variablePrefix } from './variables';

export type RelationGroupName = ':temporal' | ':modal' | ':coref';

export function hasSoundDocumentGraph({ syntax }: Sentence): boolean {
  return !hasConflict(syntax) && !syntax.problems.some((problem) => problem.section === 'document');
}

/** Adds the triples that the document graph lacks, and the graph or the group itself if need be. */
export function addRelations(sentence: Sentence, name: RelationGroupName, triples: readonly Triple[]): TextEdit[] {
  const present = new Set(sentence.relations.map(({ source, role, target }) => `(${source} ${role} ${target})`));
  const added = [...new Set(triples.map((triple) => `(${triple.join(' ')})`))].filter((text) => !present.has(text));
  if (!added.length) return [];

  const { source, syntax } = sentence;
  const lineBreak = lineBreakOf(source);
  const group = syntax.document?.groups.find((each) => each.role.text === name);
  const last = group?.triples.at(-1);
  if (last) {
    const indentation = indentationAt(source, last.start) + (startsLine(source, last.start) ? '' : INDENT);
    return [insert(last.end, added.map((text) => lineBreak + indentation + text).join(''))];
  }
  const list = added.join(lineBreak + INDENT + INDENT);
  if (group) return [insert(group.end - 1, list)];
  const newGroup = `${lineBreak}${INDENT}${name} (${list})`;
  if (syntax.document) return [insert(syntax.document.groups.at(-1)?.end ?? syntax.document.concept!.end, newGroup)];
  return [appendToSection(sentence, 'document', [`(${variablePrefix(sentence)}s0 / sentence${newGroup})`])];
}

/** Removes each relation that mentions one of the variables, and a group that is left empty. */
export function removeRelations(sentence: Sentence, variables: ReadonlySet<string>): readonly TextEdit[] {
  return removeRelationsWhere(sentence, ({ source, target }) => variables.has(source) || variables.has(target));
}

export function removeRelationsWhere(sentence: Sentence, goes: (relation: Relation) => boolean): readonly TextEdit[] {
  const doomed = new Set(sentence.relations.filter(goes).map(({ triple }) => triple));
  const isEmptied = ({ triples }: RelationGroup): boolean =>
    triples.length > 0 && triples.every((triple) => doomed.has(triple));
  const groups = sentence.syntax.document?.groups ?? [];
  const fromGroup = ({ triples }: RelationGroup): TextEdit[] =>
    runsOf(triples, (triple) => doomed.has(triple)).map((run) => {
      // The first relation that is left moves up to the bracket of its group.
      const next = run.start === triples[0]!.start ? triples.find(({ start }) => start >= run.end) : undefined;
      const upToNext = next && { start: run.start, end: next.start };
      return upToNext && !textOf(sentence.source, upToNext).includes('#')
        ? remove(upToNext)
        : removeAroundComments(sentence, run);
    });
  return [
    ...runsOf(groups, isEmptied).map((run) => removeAroundComments(sentence, run)),
    ...groups.filter((group) => !isEmptied(group)).flatMap(fromGroup),
  ];
}
