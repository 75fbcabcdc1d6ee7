import type { Unshared } from './side';

/**
 * Puts together what A and B say of the same thing: two triples with the same ends, or with one end and the role in common.
 * @param namesInB For each variable of A's sentence, that of its partner, if it has one.
 */
export function rivals(
  a: readonly Unshared[],
  b: readonly Unshared[],
  namesInB: ReadonlyMap<string, string | undefined>,
): (readonly [Unshared | undefined, Unshared | undefined])[] {
  const inB = ({ triple, isLink }: Unshared): (string | undefined)[] =>
    triple.map((name, part) => ((part === 0 || isLink) && namesInB.has(name) ? namesInB.get(name) : name));
  const likenesses = [
    (x: Unshared, y: Unshared) => inB(x)[0] === y.triple[0] && inB(x)[2] === y.triple[2],
    (x: Unshared, y: Unshared) => x.isLink && inB(x)[0] === y.triple[2] && inB(x)[2] === y.triple[0],
    (x: Unshared, y: Unshared) => inB(x)[0] === y.triple[0] && x.triple[1] === y.triple[1],
    (x: Unshared, y: Unshared) => x.isLink && inB(x)[2] === y.triple[2] && x.triple[1] === y.triple[1],
  ];
  const chosen = new Map<Unshared, Unshared>();
  const left = new Set(b);
  for (const isAlike of likenesses) {
    for (const x of a.filter((each) => !chosen.has(each))) {
      const rival = [...left].find((y) => !x.node === !y.node && isAlike(x, y));
      if (rival && left.delete(rival)) chosen.set(x, rival);
    }
  }
  return [...a.map((x) => [x, chosen.get(x)] as const), ...Array.from(left, (y) => [undefined, y] as const)];
}
