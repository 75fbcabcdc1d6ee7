import { MEASURES, type Agreement, type SentenceAgreement } from './agreement';
import { RELATION_LAYERS } from './comparable';
import type { LayerScore } from './tally';

/** The agreement as plain text. It reads as a diff: `-` lines are only in A, `+` lines only in B. */
export function printAgreement(agreement: Agreement, nameA: string, nameB: string): string {
  const differing = agreement.sentences.filter(({ onlyInA, onlyInB }) => onlyInA.length + onlyInB.length > 0);
  const lines = [
    `--- A: ${nameA}`,
    `+++ B: ${nameB}`,
    '',
    ...titledScores(agreement).map(([title, score]) => title.padEnd(19) + printScore(score)),
    '',
    ...agreement.warnings,
    `${differing.length} of ${agreement.sentences.length} sentences differ.`,
    ...differing.flatMap(sentenceLines),
  ];
  return `${lines.join('\n')}\n`;
}

/** The scores that have anything to count. The title of a layer is indented. */
export function titledScores(agreement: Agreement): [string, LayerScore][] {
  const layered = (name: keyof typeof MEASURES): [string, LayerScore][] => {
    const score = agreement[name];
    if (!score) return [];
    const hasRelations = RELATION_LAYERS.some((layer) => score[layer].inA + score[layer].inB > 0);
    const layers = hasRelations ? (['sentence', ...RELATION_LAYERS] as const) : [];
    return [
      [MEASURES[name].title, score],
      ...layers.map((layer): [string, LayerScore] => [`  ${layer}`, score[layer]]),
    ];
  };
  const rows: [string, LayerScore][] = [
    ['Smatch', agreement.smatch],
    ...layered('jumatch'),
    ...layered('ancast'),
    ['Aspect', agreement.aspect],
    ['Alignment', agreement.alignment],
    ['Document relations', agreement.documentRelations],
  ];
  return rows.filter(([, { inA, inB }]) => inA + inB > 0);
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
