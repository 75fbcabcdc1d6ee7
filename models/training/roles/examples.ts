import { join } from 'node:path';
import type { Sentence } from '../../../server/src/graph/sentence';
import { findDecisions } from '../../../server/src/predict/split-roles/decisions';
import { littlePrinceExamples, recoverableAnswersIn, releaseExamples } from './converted';
import { isLittlePrince, readRelease, readSentences, readTable, type Example } from './corpus';
import { paperExamples } from './paper-rows';

/** Every example, labelled or silver. */
export function allExamples(data: string): Example[] {
  const documents = readRelease(data);
  const release = [...documents.values()].flat();
  const written = readSentences(new URL('model-labelled.amr', import.meta.url), 'amr');
  const bio = readSentences(join(data, 'AMR-World', 'data', 'reference_amrs', 'amr-release-dev-bio.txt'), 'amr');
  return [
    ...paperExamples(data),
    ...releaseExamples(release),
    ...littlePrinceExamples(data, release),
    ...written.flatMap((sentence) => recoverableAnswersIn(sentence, 'model-labelled')),
    ...labelledCauses(documents),
    ...silverExamples([...bio, ...release.filter((sentence) => !isLittlePrince(sentence))]),
  ];
}

/** The release leaves many `cause-01` nodes unconverted; the table gives them model-labelled roles. */
function labelledCauses(documents: ReadonlyMap<string, readonly Sentence[]>): Example[] {
  const table = readTable<'document' | 'variable' | 'role'>(
    new URL('model-labelled-causes.tsv', import.meta.url),
    '\t',
  );
  return table.flatMap(({ document, variable, role }) =>
    (documents.get(document) ?? [])
      .filter((sentence) => sentence.variables.has(variable))
      .flatMap(findDecisions)
      .filter((decision) => decision.shape === 'node' && decision.node.variable === variable)
      .map((decision): Example => ({ origin: 'model-labelled', decision, label: role })),
  );
}

/** As in the paper, `:mod` is left out. */
function silverExamples(sentences: readonly Sentence[]): Example[] {
  return sentences
    .flatMap(findDecisions)
    .filter((decision) => decision.split.amrRole !== ':mod')
    .map((decision) => ({ origin: 'silver', decision }));
}
