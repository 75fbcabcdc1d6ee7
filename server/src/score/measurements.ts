import { Ancast } from './ancast';
import type { Comparable } from './comparable';
import { Jumatch } from './jumatch';
import { BeyondLimit, type Layer, type Measure } from './measure';
import { layerScoreOf, scoreOf, type LayerScore, type Score, type Tally } from './tally';

/** A score of all layers together, and of each apart. */
export type LayeredScore = Score & Readonly<Record<Layer, LayerScore>>;

export const MEASURES = {
  jumatch: { title: 'juːmæʧ', start: (): Measure => new Jumatch() },
  ancast: { title: 'AnCast++', start: (): Measure => new Ancast() },
};
export type MeasureName = keyof typeof MEASURES;

/** UMR's own scores over several documents. One that meets its limit is dropped with a warning, and the others go on. */
export class Measurements {
  private readonly running = new Map<MeasureName, { current: Measure; done: Record<Layer, readonly Tally[]>[] }>();

  constructor(
    names: readonly MeasureName[],
    private readonly warnings: string[],
  ) {
    for (const name of names) this.running.set(name, { current: MEASURES[name].start(), done: [] });
  }

  add(a: Comparable, b: Comparable): void {
    for (const [name, { current }] of this.running) this.withinLimit(name, () => current.add(a, b));
  }

  endDocument(): void {
    for (const [name, state] of this.running) {
      this.withinLimit(name, () => state.done.push(state.current.tallies()));
      state.current = MEASURES[name].start();
    }
  }

  dropAll(): void {
    this.running.clear();
  }

  scoreBy(name: MeasureName): LayeredScore | null {
    const documents = this.running.get(name)?.done;
    if (!documents) return null;
    const scoreIn = (layer: Layer): LayerScore => layerScoreOf(documents.flatMap((tallies) => tallies[layer]));
    return {
      ...scoreOf(documents.flatMap((tallies) => Object.values(tallies).flat())),
      sentence: scoreIn('sentence'),
      modal: scoreIn('modal'),
      temporal: scoreIn('temporal'),
      coreference: scoreIn('coreference'),
    };
  }

  private withinLimit(name: MeasureName, step: () => unknown): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof BeyondLimit)) throw error;
      this.running.delete(name);
      this.warnings.push(`${MEASURES[name].title} is left out, because ${error.message}.`);
    }
  }
}
