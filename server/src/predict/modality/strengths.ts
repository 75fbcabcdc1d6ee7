import type { Strength } from '../../language/english/lexicon-schema';

const LEVELS = ['full', 'partial', 'neutral'] as const;
export type Level = (typeof LEVELS)[number];

export const ALL_STRENGTHS = [false, true].flatMap((negative) => LEVELS.map((level) => strength(level, negative)));

export function strength(level: Level, negative: boolean): Strength {
  return `${level}-${negative ? 'negative' : 'affirmative'}`;
}

export function levelOf(value: Strength): Level {
  return value.split('-')[0] as Level;
}

export function isNegative(value: Strength): boolean {
  return value.endsWith('-negative');
}

export function opposite(value: Strength): Strength {
  return strength(levelOf(value), !isNegative(value));
}

export function weaker(a: Level, b: Level): Level {
  return LEVELS.indexOf(a) < LEVELS.indexOf(b) ? b : a;
}
