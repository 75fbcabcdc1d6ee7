import type { Agreement, SentenceAgreement } from './agreement';
import { RELATION_LAYERS } from './comparable';
import { MEASURES, type MeasureName } from './measurements';
import type { Scores } from './single';
import type { LayerScore } from './tally';

/** The agreement as plain text. It reads as a diff: `-` lines are only in A, `+` lines only in B. */
export function printAgreement(agreement: Agreement, nameA: string, nameB: string): string {
  const differing = agreement.sentences.filter(({ onlyInA, onlyInB }) => onlyInA.length + onlyInB.length > 0);
  const lines = [
    `--- A: ${nameA}`,
    `+++ B: ${nameB}`,
    '',
    ...scoreLines(agreement),
    '',
    ...agreement.warnings,
    `${differing.length} of ${agreement.sentences.length} sentences differ.`,
    ...differing.flatMap(sentenceLines),
  ];
  return `${lines.join('\n')}\n`;
}

export function printScores(scores: Scores): string {
  return [...scoreLines(scores), ...scores.warnings].map((line) => `${line}\n`).join('');
}

function scoreLines(scores: Partial<Agreement>): string[] {
  return titledScores(scores).map(([title, score]) => title.padEnd(19) + printScore(score));
}

/** The scores that have anything to count. The title of a layer is indented. */
export function titledScores(agreement: Partial<Agreement>): [string, LayerScore][] {
  const layered = (name: MeasureName): [string, LayerScore][] => {
    const score = agreement[name];
    if (!score) return [];
    const hasRelations = RELATION_LAYERS.some((layer) => score[layer].inA + score[layer].inB > 0);
    const layers = hasRelations ? (['sentence', ...RELATION_LAYERS] as const) : [];
    return [
      [MEASURES[name].title, score],
      ...layers.map((layer): [string, LayerScore] => [`  ${layer}`, score[layer]]),
    ];
  };
  const rows: [string, LayerScore | undefined][] = [
    ['Smatch', agreement.smatch],
    ...layered('jumatch'),
    ...layered('ancast'),
    ['Aspect', agreement.aspect],
    ['Alignment', agreement.alignment],
    ['Document relations', agreement.documentRelations],
  ];
  return rows.flatMap(([title, score]) => (score && score.inA + score.inB > 0 ? [[title, score]] : []));
}

function sentenceLines(sentence: SentenceAgreement): string[] {
  return [
    '',
    `@@ ${sentence.file ? `${sentence.file}, ` : ''}sentence ${sentence.sentence}: F1 ${sentence.f1.toFixed(3)} @@ ${sentence.text ?? ''}`.trimEnd(),
    ...sentence.onlyInA.map((triple, at) => `- ${sentence.wordedA[at]}  (${triple.join(' ')})`),
    ...sentence.onlyInB.map((triple, at) => `+ ${sentence.wordedB[at]}  (${triple.join(' ')})`),
  ];
}

function printScore(score: LayerScore): string {
  if (score.f1 === null) return `absent from ${score.absentFrom}`;
  const { f1, precision, recall, matched, inA, inB } = score;
  const shares = `F1 ${f1.toFixed(3)}  precision ${precision.toFixed(3)}  recall ${recall.toFixed(3)}`;
  return `${shares}  (${Number(matched.toFixed(1))} shared, ${inA} in A, ${inB} in B)`;
}
