/** A guess is never shown as certain, nor as impossible. */
export function percent(probability: number): string {
  if (probability < 0.005) return '<1%';
  return probability >= 0.995 && probability < 1 ? '>99%' : `${Math.round(100 * probability)}%`;
}

/** `title (60%)`, or just the title of an option that a rule gave. */
export function withShare(title: string, probability: number | undefined): string {
  return probability === undefined ? title : `${title} (${percent(probability)})`;
}
