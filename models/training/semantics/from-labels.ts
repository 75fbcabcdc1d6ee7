import { Tree } from '../../../server/src/language/tree';
import type { Word } from '../../../server/src/language/word';
import { CONSTRUCTIONS } from '../../../server/src/predict/clause-links/patterns/dictionary';
import { matchConstructions } from '../../../server/src/predict/clause-links/patterns/matcher';
import { readModelLabels, readWrittenLinks } from '../labels/read';
import { labelEach, type Annotation, type Labels } from './annotation';
import type { ParseStore } from './parses';

/** What the model-labelled files say. */
export async function annotateFromLabels(data: string, store: ParseStore): Promise<Annotation[]> {
  const { events, clauseRelations, names } = readModelLabels(data);
  const annotations: Annotation[] = [];
  const addLink = async (forms: readonly string[], label: (words: readonly Word[]) => Labels): Promise<void> => {
    const parse = await store.parse(forms);
    annotations.push({ ...parse, source: 'links', labels: { clauseRelation: label(parse.words) } });
  };
  for (const { forms, labels: aspect } of events) {
    const parse = await store.parse(forms);
    const event = labelEach(
      parse.words,
      ({ index, upos }) => /^(?:VERB|NOUN|ADJ)$/.test(upos) && (aspect.has(index) ? 'yes' : 'no'),
    );
    const nameType = names.find((other) => other.forms === forms)?.labels ?? new Map<number, string>();
    annotations.push({ ...parse, source: 'events', labels: { aspect, event, nameType } });
  }
  for (const { forms, labels } of clauseRelations) await addLink(forms, () => labels);
  for (const { forms, relation } of readWrittenLinks()) await addLink(forms, (words) => ambiguousLink(words, relation));
  return annotations;
}

function ambiguousLink(words: readonly Word[], relation: string): Labels {
  const match = matchConstructions(new Tree(words), CONSTRUCTIONS).find(
    ({ construction }) => construction.senses.length > 1,
  );
  return new Map(match ? [[match.subordinate.index, relation]] : []);
}
