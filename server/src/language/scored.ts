/** One answer of a model. Lists of them are sorted with the likeliest first. */
export interface Scored<Value = string> {
  readonly value: Value;
  readonly probability: number;
}
