import type { Agreement, SentenceAgreement } from './agreement';
import type { Score } from './tally';

/** The agreement as plain text. It reads as a diff: `-` lines are only in A, `+` lines only in B. */
export function printAgreement(agreement: Agreement, nameA: string, nameB: string): string {
  const measures = {
    Smatch: agreement.smatch,
    Aspect: agreement.aspect,
    Alignment: agreement.alignment,
    'Document relations': agreement.documentRelations,
  };
  const differing = agreement.sentences.filter(({ onlyInA, onlyInB }) => onlyInA.length + onlyInB.length > 0);
  const lines = [
    `--- A: ${nameA}`,
    `+++ B: ${nameB}`,
    '',
    ...Object.entries(measures)
      .filter(([name, score]) => name === 'Smatch' || score.inA + score.inB > 0)
      .map(([name, score]) => `${name.padEnd(19)}${printScore(score)}`),
    '',
    ...agreement.warnings,
    `${differing.length} of ${agreement.sentences.length} sentences differ.`,
    ...differing.flatMap(sentenceLines),
  ];
  return `${lines.join('\n')}\n`;
}

function sentenceLines(sentence: SentenceAgreement): string[] {
  return [
    '',
    `@@ sentence ${sentence.sentence}: F1 ${sentence.f1.toFixed(3)} @@ ${sentence.text ?? ''}`.trimEnd(),
    ...sentence.onlyInA.map((triple) => `- ${triple.join(' ')}`),
    ...sentence.onlyInB.map((triple) => `+ ${triple.join(' ')}`),
  ];
}

function printScore({ f1, precision, recall, matched, inA, inB }: Score): string {
  const shares = `F1 ${f1.toFixed(3)}  precision ${precision.toFixed(3)}  recall ${recall.toFixed(3)}`;
  return `${shares}  (${matched} shared, ${inA} in A, ${inB} in B)`;
}
