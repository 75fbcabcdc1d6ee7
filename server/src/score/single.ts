import { comparable } from './comparable';
import { counterpartsOf, warningsAbout } from './counterparts';
import { Measurements, type LayeredScore, type MeasureName } from './measurements';
import { pairSentences, type Annotated } from './pairing';
import { smatch } from './smatch';
import { scoreOf, type Score, type Tally } from './tally';

export const SCORE_NAMES = ['smatch', 'jumatch', 'ancast'] as const;

/** As in an `Agreement`, but with only the score that was asked for. */
export interface Scores {
  readonly smatch?: Score;
  readonly jumatch?: LayeredScore | null;
  readonly ancast?: LayeredScore | null;
  readonly warnings: readonly string[];
}

/** One score over several documents. Without the others and the list of differences, it takes a part of the time. */
export class SingleScore {
  readonly warnings: string[] = [];
  hasGraph = false;
  private readonly tallies: Tally[] = [];
  private readonly measurements: Measurements;

  constructor(
    private readonly name: 'smatch' | MeasureName,
    private readonly ignoredRoles: readonly string[] = [],
  ) {
    this.measurements = new Measurements(name === 'smatch' ? [] : [name], this.warnings);
  }

  addDocument(inA: readonly Annotated[], inB: readonly Annotated[], file?: string): void {
    const { name, ignoredRoles } = this;
    for (const pair of pairSentences(inA, inB)) {
      const both = counterpartsOf(pair);
      const { a, b } = both;
      const match = name === 'smatch' ? smatch(a, b, ignoredRoles) : undefined;
      this.hasGraph ||= Boolean(a.top ?? b.top);
      this.warnings.push(...warningsAbout(both, file, match?.isBest));
      if (match) this.tallies.push(scoreOf([match]));
      else this.measurements.add(comparable(a, ignoredRoles), comparable(b, ignoredRoles));
    }
    this.measurements.endDocument();
  }

  result(): Scores {
    const { name, warnings } = this;
    return { [name]: name === 'smatch' ? scoreOf(this.tallies) : this.measurements.scoreBy(name), warnings };
  }
}
