import type { Sentence } from '../../../server/src/graph/sentence';
import { findDecisions } from '../../../server/src/predict/split-roles/decisions';
import { readAmr, readParallelTexts, readSentences, readUmr, type UmrFile } from '../data/graphs';
import type { Split } from '../data/splits';
import { readTable } from '../data/tables';
import { littlePrinceExamples, recoverableAnswersIn, releaseExamples } from './converted';
import type { Example } from './example';
import { paperExamples } from './paper-rows';

/** Every example, labelled or silver. */
export function allExamples(data: string): Example[] {
  const release = readUmr(data, 'train');
  const written = readSentences(new URL('../labels/split-roles.amr', import.meta.url), 'amr');
  const bio = readAmr(data, 'train').filter(({ genre }) => genre === 'science');
  return [
    ...paperExamples(data),
    ...(['train', 'dev', 'test'] as const).flatMap((share) => convertedExamples(data, share)),
    ...written.flatMap((sentence) => recoverableAnswersIn(sentence, 'model-labelled')),
    ...labelledCauses(release),
    ...silverExamples([...bio, ...release].flatMap(({ sentences }) => sentences)),
  ];
}

function convertedExamples(data: string, share: Split): Example[] {
  const isChapter = ({ name }: { name: string }): boolean => name.startsWith('prince');
  const others = readUmr(data, share).filter((text) => !isChapter(text));
  return [
    ...releaseExamples(others.flatMap(({ sentences }) => sentences)),
    ...readParallelTexts(data, share).filter(isChapter).flatMap(littlePrinceExamples),
  ].map((example) => ({ ...example, share }));
}

/** The release leaves many `cause-01` nodes unconverted; the table gives them model-labelled roles. */
function labelledCauses(release: readonly UmrFile[]): Example[] {
  const table = readTable<'document' | 'variable' | 'role'>(new URL('../labels/causes.tsv', import.meta.url), '\t');
  return table.flatMap(({ document, variable, role }) =>
    (release.find(({ number }) => document.endsWith(number))?.sentences ?? [])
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
