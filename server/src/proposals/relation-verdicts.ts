import { printRelation } from '../graph/relations';
import type { Relation, Sentence } from '../graph/sentence';
import type { Triple } from '../graph/triples';
import { Revision } from '../rewrite/change';
import { removeItem } from '../rewrite/layout';
import { commentAboveGraph } from '../rewrite/note-lines';
import { addRelations, removeRelationsWhere, type RelationGroupName } from '../rewrite/relations';
import { replace, type TextEdit } from '../text/edits';
import { readRelationNotes } from './relation-proposal';
import {
  confirmations,
  draftedRelations,
  hasDraftedRelations,
  relationStatusLine,
  setRelationStatus,
} from './relation-status';

type Ends = Pick<Relation, 'source' | 'role' | 'target'>;

/** Makes a drafted document graph the annotator's own. */
export function acceptRelations(sentence: Sentence): readonly TextEdit[] {
  if (!hasDraftedRelations(sentence)) return [];
  const revision = new Revision(sentence).apply(removeComments(sentence, () => true));
  return revision.apply(setRelationStatus(revision.sentence, 'accepted')).edits;
}

/** Takes out what is still a draft. The status keeps it from being drafted again. */
export function rejectRelations(sentence: Sentence): readonly TextEdit[] {
  return removeLinks(sentence, draftedRelations(sentence));
}

/** For a sentence whose graph is going: a new graph may have its relations drafted afresh. */
export function forgetRelationStatus(sentence: Sentence): TextEdit[] {
  const line = relationStatusLine(sentence);
  return [...removeComments(sentence, () => true), ...(line ? [removeItem(sentence, line.comment)] : [])];
}

/** With the last of them, the whole document graph is accepted. */
export function confirmLinks(sentence: Sentence, relations: readonly Ends[]): readonly TextEdit[] {
  const open = new Set(draftedRelations(sentence).map(printRelation));
  const texts = new Set(relations.map(printRelation));
  const revision = new Revision(sentence).apply(removeComments(sentence, (relation) => texts.has(relation), false));
  const lines = [...texts].filter((text) => open.has(text)).map((text) => `# confirmed: ${text}`);
  return conclude(revision.apply(commentAboveGraph(revision.sentence, lines)));
}

export function removeLinks(sentence: Sentence, relations: readonly Ends[]): readonly TextEdit[] {
  const texts = new Set(relations.map(printRelation));
  const revision = new Revision(sentence).apply(removeComments(sentence, (relation) => texts.has(relation)));
  revision.apply(removeRelationsWhere(revision.sentence, (relation) => texts.has(printRelation(relation))));
  if (!hasDraftedRelations(sentence)) return revision.edits;
  if (revision.sentence.relations.some(({ role }) => role !== ':modal')) return conclude(revision);
  revision.apply(removeRelationsWhere(revision.sentence, () => true));
  revision.apply(removeComments(revision.sentence, () => true));
  return revision.apply(setRelationStatus(revision.sentence, 'rejected')).edits;
}

/** Writes a relation that the annotator has chosen, in the place of another if one is given. */
export function writeLink(
  sentence: Sentence,
  group: RelationGroupName,
  [source, role, target]: Triple,
  replaced?: Relation,
): readonly TextEdit[] {
  const [revision, text] = [new Revision(sentence), printRelation({ source, role, target })];
  const old = replaced && printRelation(replaced);
  const isThere = sentence.relations.some((relation) => printRelation(relation) === text);
  if (!replaced) revision.apply(addRelations(sentence, group, [[source, role, target]]));
  else if (!isThere) revision.apply([replace(replaced.triple, text)]);
  else if (old !== text) revision.apply(removeRelationsWhere(sentence, (relation) => printRelation(relation) === old));
  revision.apply(removeComments(revision.sentence, (relation) => relation === old));
  return revision.apply(confirmLinks(revision.sentence, [{ source, role, target }])).edits;
}

function conclude(revision: Revision): readonly TextEdit[] {
  return revision.apply(draftedRelations(revision.sentence).length ? [] : acceptRelations(revision.sentence)).edits;
}

function removeComments(sentence: Sentence, isAbout: (relation: string) => boolean, isAll = true): TextEdit[] {
  return [...readRelationNotes(sentence), ...(isAll ? confirmations(sentence) : [])]
    .filter(({ relation }) => isAbout(relation))
    .map(({ comment }) => removeItem(sentence, comment));
}
