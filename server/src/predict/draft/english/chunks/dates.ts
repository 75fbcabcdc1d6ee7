import { branchOf, choiceOf, draftNode, type DraftBranch } from '../../../../graph/draft';
import { monthOf, valueOfOrdinal, valueOfWord } from '../../../../language/english/numbers';
import { WORDS } from '../../../../language/english/words';
import { formAt, phraseAt } from '../../../../language/phrases';
import type { Word } from '../../../../language/word';
import { quote } from '../../../../syntax/print';
import { unitOf } from './amounts';
import { indicesOf, type Chunk } from './chunk';

/** A part of a date, and how many words it takes. */
type Part = readonly [length: number, ...branches: DraftBranch[]];
type PartReader = (words: readonly Word[], at: number, isInDate: boolean) => Part | undefined;

const YEAR = /^(?:1\d|20)\d\d$/;
const JOINERS = [',', 'of', 'on', 'at', 'in the'];
const PARTS: readonly PartReader[] = [numericDate, dayAndMonth, clockTime, namedPeriod, year];

/** One `date-entity` for a run such as "Friday, 3 May 2020" or "5:30 pm GMT". */
export function readDate(words: readonly Word[], start: number): Chunk | undefined {
  const node = draftNode('date-entity');
  let end = start;
  for (let at = start; at < words.length; at = end + (phraseAt(words, end, JOINERS)?.split(' ').length ?? 0)) {
    const [length, ...branches] = PARTS.map((read) => read(words, at, at > start)).find(Boolean) ?? [0];
    if (!length || branches.some(({ role }) => branchOf(node, role))) break;
    node.branches.push(...branches);
    end = at + length;
  }
  const own = words.slice(start, end);
  const below = new Set(node.branches.flatMap(({ target }) => (typeof target === 'string' ? [] : target.words)));
  node.words = indicesOf(own).filter((index) => !below.has(index));
  const head = own.findLast(({ upos }) => upos === 'PROPN' || upos === 'NOUN') ?? own[0];
  return head && { kind: 'date', words: own, head, value: node };
}

/** "From 5 to 9 June" and "between 9 and 11 am", whose first number borrows the rest of the second. */
export function readInterval(words: readonly Word[], start: number): Chunk | undefined {
  const opener = phraseAt(words, start, ['from', 'between']);
  const at = start + Number(Boolean(opener));
  const isJoined =
    opener === 'between' ? formAt(words, at + 1) === 'and' : /^(?:to|till|until|[-–])$/.test(formAt(words, at + 1));
  const last =
    /^\d\d?$/.test(formAt(words, at)) && isJoined && /^\d/.test(formAt(words, at + 2)) && readDate(words, at + 2);
  if (!last || typeof last.value === 'string') return undefined;
  const own = branchOf(last.value, ':day') ?? branchOf(last.value, ':time');
  if (typeof own?.target !== 'string') return undefined;

  const number = Number(formAt(words, at));
  // "9 to 5 pm" begins in the morning, and "2 to 5 pm" does not.
  const hour = number + 12 <= parseInt(own.target.slice(1)) ? number + 12 : number;
  const changed = own.role === ':day' ? constant(':day', number) : { role: ':time', target: quote(`${hour}:00`) };
  const first = draftNode(
    'date-entity',
    [at],
    ...last.value.branches.map((each) => (each === own ? changed : { ...each })),
  );
  const ends = [first, last.value].map((target, place) => ({ role: `:op${place + 1}`, target }));
  const value = draftNode('date-interval', [at + 1], ...ends);
  return { ...last, words: words.slice(start, last.words.at(-1)!.index + 1), value };
}

/** "1992–99". */
export function readYears(words: readonly Word[], start: number): Chunk | undefined {
  const [first, dash, last] = [0, 1, 2].map((step) => formAt(words, start + step)) as [string, string, string];
  const years = [first, first.slice(0, 4 - last.length) + last];
  if (!/^[-–]$/.test(dash) || last.length < 2 || !years.every((each) => YEAR.test(each)) || years[1]! <= first)
    return undefined;
  if (!year(words, start, false) || (!year(words, start + 2, false) && last.length === 4)) return undefined;
  const ends = years.map((each, at) => ({
    role: `:op${at + 1}`,
    target: draftNode('date-entity', [start + 2 * at], constant(':year', each)),
  }));
  const value = draftNode('date-interval', [start + 1], ...ends);
  return { kind: 'date', words: words.slice(start, start + 3), head: words[start]!, value };
}

function constant(role: string, value: number | string): DraftBranch {
  return { role, target: String(Number(value)) };
}

function dayAndMonth(words: readonly Word[], at: number): Part | undefined {
  const monthAt = (index: number): number | undefined =>
    /^\p{Lu}/u.test(words[index]?.form ?? '') ? monthOf(words[index]!.form) : undefined;
  const dayAt = (index: number): number | undefined => {
    const day = /^\d\d?$/.test(formAt(words, index))
      ? Number(formAt(words, index))
      : valueOfOrdinal(formAt(words, index));
    return day && day <= 31 ? day : undefined;
  };
  const gap = Number(formAt(words, at + 1) === 'of');
  const [dayFirst, monthSecond] = [dayAt(at), monthAt(at + 1 + gap)];
  if (dayFirst && monthSecond) return [2 + gap, constant(':month', monthSecond), constant(':day', dayFirst)];

  const month = monthAt(at);
  const day =
    words[at + 1]?.relation === 'nummod' && words[at + 1]!.head > at + 1 && !YEAR.test(formAt(words, at + 3))
      ? undefined
      : dayAt(at + 1);
  if (month && day) return [2, constant(':month', month), constant(':day', day)];
  // "May" and "April" are also a verb and a person.
  const isMonth = (words[at]!.upos === 'PROPN' && words[at]!.entity !== 'person') || YEAR.test(formAt(words, at + 1));
  return month && isMonth ? [1, constant(':month', month)] : undefined;
}

function numericDate(words: readonly Word[], at: number): Part | undefined {
  if (!/^\d/.test(formAt(words, at))) return undefined;
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec([0, 1, 2, 3, 4].map((step) => formAt(words, at + step)).join(''));
  if (iso) return [5, constant(':year', iso[1]!), constant(':month', iso[2]!), constant(':day', iso[3]!)];
  const [, a, b, fullYear] = (/^(\d\d?)[/.](\d\d?)[/.](\d{4})$/.exec(formAt(words, at)) ?? []).map(Number);
  if (!a || !b || Math.min(a, b) > 12 || Math.max(a, b) > 31) return undefined;
  const [month, day] = a > 12 ? [b, a] : [a, b];
  const either = (role: string, value: number, other: number): DraftBranch => ({
    ...constant(role, value),
    choice: day > 12 ? undefined : choiceOf([value, other].map(String), { reason: 'the day may come first' }),
  });
  return [1, either(':month', month, day), either(':day', day, month), constant(':year', fullYear!)];
}

function clockTime(words: readonly Word[], at: number, isInDate: boolean): Part | undefined {
  const form = formAt(words, at);
  const time = (text: string): DraftBranch => ({ role: ':time', target: quote(text) });
  if (isInDate && WORDS.timeZones.includes(words[at]!.form))
    return [1, { role: ':timezone', target: draftNode(form, [at]) }];
  if (form === 'noon' || form === 'midnight') return [1, time(form === 'noon' ? '12:00' : '0:00')];

  const [, hours = form, minutes] = /^(\d\d?)[:.]([0-5]\d)$/.exec(form) ?? [];
  const hour = valueOfWord(hours);
  const suffix = phraseAt(words, at + 1, ['am', 'pm', 'a.m.', 'p.m.', 'a.m', 'p.m', "o'clock", 'o’clock']);
  if (hour === undefined || !Number.isInteger(hour) || hour < 0 || hour > 24 || !(suffix ?? form.includes(':')))
    return undefined;
  const shifted = /^[ap]/.test(suffix ?? '') && hour <= 12 ? (hour % 12) + (suffix!.startsWith('p') ? 12 : 0) : hour;
  return [suffix ? 2 : 1, time(`${shifted}:${minutes ?? '00'}`)];
}

function namedPeriod(words: readonly Word[], at: number): Part | undefined {
  const word = words[at]!;
  const lemma = word.lemma.toLowerCase();
  const century = /^century$/.test(formAt(words, at + 1)) ? valueOfOrdinal(word.form) : undefined;
  if (century) return [2, constant(':century', century)];
  if (/^(?:1\d|20)\d0s$/.test(word.form)) return [1, constant(':decade', parseInt(word.form))];
  if (!/^(?:NOUN|PROPN)$/.test(word.upos) || (words[at - 1]?.upos === 'NUM' && words[at - 1]?.head === at))
    return undefined;
  const lists = {
    ':weekday': WORDS.weekdays,
    ':dayperiod': WORDS.dayPeriods,
    ':season': word.entity === 'time' ? WORDS.seasons : [],
  };
  const [role] = Object.entries(lists).find(([, names]) => names.includes(lemma)) ?? [];
  return role ? [1, { role, target: draftNode(lemma, [at]) }] : undefined;
}

function year(words: readonly Word[], at: number, isInDate: boolean): Part | undefined {
  const word = words[at]!;
  const [counted, next] = [words[word.head], words[at + 1]];
  const isCount =
    (word.relation === 'nummod' &&
      word.head > at &&
      (counted?.features.Number === 'Plur' || counted?.upos === 'SYM')) ||
    (next !== undefined && next.upos !== 'ADJ' && unitOf(next) !== undefined) ||
    /\p{Sc}/u.test(formAt(words, at - 1));
  return YEAR.test(word.form) && (isInDate || !isCount) ? [1, constant(':year', word.form)] : undefined;
}
