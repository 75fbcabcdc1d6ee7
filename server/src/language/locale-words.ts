/** The few words of a language that Unicode's locale data has, in lower case. It covers some hundreds of languages. */
export interface LocaleWords {
  /** January is 1. */
  readonly months: ReadonlyMap<string, number>;
  readonly weekdays: ReadonlySet<string>;
  readonly timeUnits: ReadonlySet<string>;
  /** Such as "yesterday" and "now". */
  readonly timeAdverbs: ReadonlySet<string>;
  readonly countries: ReadonlySet<string>;
  /** To `and` or `or`. */
  readonly conjunctions: ReadonlyMap<string, string>;
}

const TIME_UNITS = ['year', 'month', 'week', 'day', 'hour', 'minute', 'second'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const known = new Map<string, LocaleWords | undefined>();

export function localeWords(language: string): LocaleWords | undefined {
  if (!known.has(language)) {
    known.set(language, Intl.DateTimeFormat.supportedLocalesOf(language).length ? collect(language) : undefined);
  }
  return known.get(language);
}

function collect(language: string): LocaleWords {
  const plain = (text = ''): string => text.trim().toLowerCase().normalize();
  const dates = (count: number, options: Intl.DateTimeFormatOptions, dateOf: (at: number) => Date): string[] => {
    const format = new Intl.DateTimeFormat(language, { ...options, calendar: 'gregory' });
    return Array.from({ length: count }, (_, at) => plain(format.format(dateOf(at))));
  };
  const unitIn = (unit: string, count: number): string => {
    const parts = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).formatToParts(count);
    return plain(parts.find(({ type }) => type === 'unit')?.value);
  };
  const joiner = (type: Intl.ListFormatType): string =>
    plain(new Intl.ListFormat(language, { type }).formatToParts(['b', 'c'])[1]?.value);
  const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  const regions = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  const months = dates(12, { month: 'long' }, (at) => new Date(2001, at, 15));
  const adverbs = [...[-2, -1, 0, 1, 2].map((days) => relative.format(days, 'day')), relative.format(0, 'second')];
  return {
    months: new Map(months.map((month, at) => [month, at + 1])),
    weekdays: new Set(dates(7, { weekday: 'long' }, (at) => new Date(2001, 0, at + 1))),
    timeUnits: new Set(TIME_UNITS.flatMap((unit) => [1, 2, 5].map((count) => unitIn(unit, count)))),
    timeAdverbs: new Set(adverbs.map(plain)),
    countries: new Set(LETTERS.flatMap((first) => LETTERS.map((second) => plain(regions.of(first + second))))),
    conjunctions: new Map([
      [joiner('disjunction'), 'or'],
      [joiner('conjunction'), 'and'],
    ]),
  };
}
