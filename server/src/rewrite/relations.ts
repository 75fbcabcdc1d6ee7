import type { Sentence } from '../graph/sentence';
import type { Triple } from '../graph/triples';
import { INDENT } from '../syntax/print';
import { hasConflict } from '../syntax/tree';
import { insert, type TextEdit } from '../text/edits';
import { indentationAt, lineBreakOf, startsLine } from '../text/lines';
import { Revision } from './change';
import { removeAroundComments } from './layout';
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
  const revision = new Revision(sentence);
  for (;;) {
    const doomed = revision.sentence.relations.find(
      ({ source, target }) => variables.has(source) || variables.has(target),
    );
    if (!doomed) return revision.edits;
    const { group, triple } = doomed;
    const next = group.triples[0] === triple ? group.triples[1] : undefined;
    const isPlainGap = next && !revision.sentence.source.slice(triple.start, next.start).includes('#');
    if (isPlainGap) revision.apply([{ start: triple.start, end: next.start, text: '' }]);
    else revision.apply([removeAroundComments(revision.sentence, group.triples.length === 1 ? group : triple)]);
  }
}
