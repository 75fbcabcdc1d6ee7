import type { Atom } from './tree';

/** An alignment mark, as in `mail-01~e.1`. */
export const MARK = '~(?:[A-Za-z]+\\.?)?\\d+(?:,\\d+)*';
const TRAILING_MARK = new RegExp(`${MARK}$`);

export function atomOf(image: string, start: number): Atom {
  const end = start + image.length;
  const markAt = image.includes('~') ? image.search(TRAILING_MARK) : -1;
  if (markAt <= 0) return { kind: 'atom', start, end, text: image, mark: undefined };
  const mark = { start: start + markAt, end, text: image.slice(markAt) };
  return { kind: 'atom', start, end: mark.start, text: image.slice(0, markAt), mark };
}
