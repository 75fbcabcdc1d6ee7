import type { Dialect } from '../graph/sentence';

/** By the file's extension; a `.txt` file or standard input is UMR if it has UMR's own blocks. */
export function dialectOf(path: string, text: string): Dialect {
  const extension = /\.(amr|umr)(?:\.txt)?$/i.exec(path)?.[1];
  if (extension) return extension.toLowerCase() as Dialect;
  return /^(?:# *(?:alignment:|document level annotation:|meta-info)|Words:)/m.test(text) ? 'umr' : 'amr';
}
