import { alignment } from '../../checks/alignment';
import type { Checker } from '../../checks/checker';
import type { Finding } from '../../checks/finding';
import { sentenceSpan } from '../../checks/places';
import type { Document } from '../../document/document';
import { pause } from '../../project/pause';
import { LAYERS, layerStates, type Layer } from '../../proposals/layers';
import { placeOf, type ReportedPlace } from './place';

export const STATES = ['empty', 'drafted', 'accepted', 'errors'] as const;
export type State = (typeof STATES)[number];

/** Each sentence counts once in each layer, and an error outweighs its state. */
export type Counts = Record<State, number>;

export interface OpenPlace extends ReportedPlace {
  readonly layer: Layer;
  readonly state: State;
  /** The error, or else the sentence. */
  readonly text: string;
}

export interface Tally {
  readonly sentences: number;
  readonly layers: Record<Layer, Counts>;
}

export interface FileProgress extends Tally {
  readonly file: string;
  /** The first places of each layer that are not accepted. */
  readonly open: readonly OpenPlace[];
}

const MOST_PLACES = 100;
const SLICE_MILLISECONDS = 8;

export async function progressOf(file: string, document: Document, checker: Checker): Promise<FileProgress> {
  while (!checker.work(SLICE_MILLISECONDS)) await pause();
  const { layers } = totalOf([]);
  const open: OpenPlace[] = [];
  let sentences = 0;
  for (const block of document.blocks) {
    await pause();
    const { sentence } = block;
    if (!sentence.isSentence) continue;
    sentences++;
    const states = layerStates(sentence);
    const errors = checker.findings(block).filter(({ severity }) => severity === 'error');
    for (const layer of LAYERS) {
      const error = errors.find((finding) => layerOf(finding) === layer);
      const state = error ? 'errors' : states[layer];
      if (++layers[layer][state] > MOST_PLACES || state === 'accepted') continue;
      const heading = layer === 'words' ? undefined : sentence.syntax.sections[layer]?.heading;
      const place = placeOf(file, document, block, error?.span ?? heading ?? sentenceSpan(sentence));
      open.push({ ...place, layer, state, text: error?.message ?? sentence.text ?? '' });
    }
  }
  return { file, sentences, layers, open };
}

export function totalOf(files: readonly Tally[]): Tally {
  const sum = (count: (file: Tally) => number): number => files.reduce((total, file) => total + count(file), 0);
  const countsIn = (layer: Layer): Counts =>
    Object.fromEntries(STATES.map((state) => [state, sum(({ layers }) => layers[layer][state])])) as Counts;
  return {
    sentences: sum(({ sentences }) => sentences),
    layers: Object.fromEntries(LAYERS.map((layer) => [layer, countsIn(layer)])) as Tally['layers'],
  };
}

function layerOf({ code, block, span }: Finding): Layer {
  // A missing alignment is shown at its node.
  if (alignment.checks.some((check) => check.code === code)) return 'alignment';
  const { sections } = block.sentence.syntax;
  return LAYERS.findLast((layer) => layer !== 'words' && (sections[layer]?.start ?? Infinity) <= span.start) ?? 'words';
}
