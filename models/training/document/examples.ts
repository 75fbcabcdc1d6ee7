import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode, type Question } from '../../../server/src/predict/discourse/network';

/** A question, with a bit for each right label of each pairing. */
export interface Example extends Question {
  readonly right: readonly number[];
}

/** Writes one file for each text, in the form that `train.py` reads, and the names of the features. */
export class ExampleWriter {
  private readonly ids = new Map<string, number>();

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  write(name: string, examples: readonly Example[]): void {
    if (!examples.length) return;
    const idOf = (feature: string): number => this.ids.get(feature) ?? this.ids.set(feature, this.ids.size).size - 1;
    const { vectors, traits, tokens, others, features, size } = encode(examples, idOf);
    const asked = examples.flatMap(({ pairings }, at) => pairings.map(() => at));
    const sizes = [size, vectors.length / size, traits.length / size, tokens.length, features.length / tokens.length];
    const numbers = [sizes, traits, tokens, others, features, asked, examples.flatMap(({ right }) => right)];
    const parts = [...numbers.map((part) => Int32Array.from(part)), vectors];
    writeFileSync(join(this.folder, `${name}.bin`), Buffer.concat(parts.map(({ buffer }) => Buffer.from(buffer))));
  }

  close(): void {
    writeFileSync(join(this.folder, 'features.json'), JSON.stringify([...this.ids.keys()]));
  }
}
