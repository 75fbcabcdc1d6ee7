export interface Example {
  readonly text: string;
  readonly matrix: string | undefined;
  readonly subordinate: string | undefined;
}

/** Reads a dictionary example such as "We [1 left] because it [2 rained]." */
export function readExample(marked: string): Example {
  return {
    text: marked.replace(/\[[12] (.*?)\]/g, '$1'),
    matrix: /\[1 (.*?)\]/.exec(marked)?.[1],
    subordinate: /\[2 (.*?)\]/.exec(marked)?.[1],
  };
}
