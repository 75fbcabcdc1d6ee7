/** Precision, recall and F1, summed over texts. */
export class Counts {
  right = 0;
  written = 0;
  found = 0;
  wanted = 0;

  addSets(written: ReadonlySet<string>, wanted: ReadonlySet<string>): void {
    const shared = [...written].filter((item) => wanted.has(item)).length;
    this.right += shared;
    this.found += shared;
    this.written += written.size;
    this.wanted += wanted.size;
  }

  toString(): string {
    const [precision, recall] = [this.right / this.written || 0, this.found / this.wanted || 0];
    const f1 = (2 * precision * recall) / (precision + recall) || 0;
    return `F1 ${f1.toFixed(3)} (precision ${precision.toFixed(2)} of ${this.written}, recall ${recall.toFixed(2)} of ${this.wanted})`;
  }
}
